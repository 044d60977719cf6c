"""A table speaks its language throughout, and the game is the same in each."""

import json
import re

import pytest

import tablewidgets as tw
from tablewidgets.text.languages import current_voice, speaking, voice
from tablewidgets.text.messages import msg, plural, sentence
from tests.presenter.page import Page


class Watched(dict):
    """A catalogue that notes what it is asked for and lacks."""

    def __init__(self, entries):
        super().__init__(entries)
        self.missing = set()

    def get(self, key):
        if key not in self and not re.fullmatch(r"(\{\w+\})?", key):
            self.missing.add(key)
        return super().get(key)


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_all_that_a_game_says_is_in_its_catalogue(game_id, monkeypatch):
    game = tw.new(game_id, 3, seed=5)
    persian = voice("fa", game._cursor.rules.display.package)
    entries = Watched(persian.entries)
    monkeypatch.setattr("tablewidgets.core.display.voice", lambda *_: persian._replace(entries=entries))
    page, phases = Page(game, "all", lang="fa"), set()
    page.presenter.static()
    page.fetch("book")

    while not game.is_over:
        if (phase := game.view()["phase"]) not in phases or game.ply % 40 == 0:
            phases.add(phase)
            page.presenter.text()
            for part in ("legal", "odds", "draws", "memory"):
                page.fetch("inspect", part=part)
            page.fetch("moves")
            for move in [move for move in game._cursor.rules.moves if move not in game.moves()][game.ply % 5 :: 5]:
                page.refusal("play", move=move)
            page.do("edit", do="open")
            page.presenter.static()
            page.do("edit", do="cancel")
        game.step(tw.bot("random" if game.ply % 3 else "easy"))

    assert sorted(entries.missing) == []


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_notation_and_records_are_the_same_in_every_language(game_id):
    pages = [Page(tw.new(game_id, [tw.bot("easy"), "Bo"], seed=2), lang=lang) for lang in ("en", "sv", "fr", "fa")]
    for page in pages:
        for _ in range(25):
            page.do("bot") if page.view["bot_due"] else page.play(page.view["moves"][0])

    assert len({page.fetch("export", what="record")["text"] for page in pages}) == 1
    assert len({json.dumps(page.view["moves"]) for page in pages}) == 1
    assert len({json.dumps(page.view["log"]) for page in pages}) == 4


def test_the_language_changes_in_mid_game_and_keeps_the_draft():
    game = tw.position("abyss", {"players": [{"hand": ["crab-5", "crab-4", "crab-3"]}, {}], "court": ["Assassin"]})
    page = Page(game, 0)
    page.play("recruit Assassin", "pay crab-5")
    english = page.view

    page.do("lang", lang="sv")

    assert (page.view["draft"], page.view["at"]) == (english["draft"], english["at"])
    assert page.view["players"][0]["name"] == "Spelare 1"
    assert page.presenter.static()["messages"]["Cancel"] == ["Avbryt"]
    assert page.refusal("play", move="pay crab-55")[1].startswith("Okänt drag 'pay crab-55'")


def test_a_users_own_code_is_not_spoken_to_in_the_tables_language():
    heard = []
    table = tw.play("abyss", 2, seed=1, lang="fr", viewpoint=0)
    table.observe(lambda _: heard.append(current_voice.get().language.name), "ply")

    table._presenter.handle({"type": "play", "move": "explore", "at": table._view["at"]})

    assert heard == ["English"]


@pytest.mark.parametrize(("lang", "words"), [("en", "0 points"), ("fr", "0 point"), ("sv", "0 poäng")])
def test_each_language_has_its_own_plurals(lang, words):
    with speaking(voice(lang)):
        assert sentence(plural("{n} point", "{n} points", 0)) == words


def test_persian_isolates_notation_and_signed_numbers():
    with speaking(voice("fa")):
        assert sentence(msg("{first} and {second}", first="d4", second=-3)) == "\u2068d4\u2069 و \u2068-3\u2069"


@pytest.mark.parametrize(("given", "code"), [("SV", "sv"), ("fr-CA", "fr"), ("Persian", "fa"), ("svenska", "sv")])
def test_a_language_goes_by_its_code_or_its_name(given, code):
    assert tw.play("abyss", lang=given).lang == code


def test_an_unknown_language_is_refused_and_changes_nothing():
    table = tw.play("abyss", lang="sv")

    with pytest.raises(tw.TableError, match=r"Unknown language 'de'. Choose 'en', 'sv', 'fr' or 'fa'"):
        table.lang = "de"

    assert table.lang == table._static.content["lang"] == "sv"
