"""Each game's rulebook for players keeps up with its exact rules, its options and its cards."""

import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.core.marking import places_in_sight
from tablewidgets.core.options import Choice
from tablewidgets.plugins.registry import find_game_type
from tablewidgets.teaching.book import Book, read_book, rule_ids
from tablewidgets.teaching.markdown import cited_rules
from tests.presenter.page import Page

pytestmark = pytest.mark.parametrize("game_id", tw.game_ids())
ROOT = Path(tw.__file__).parent.parent


def entries(game_id):
    return [rule for chapter in read_book(find_game_type(game_id).display) for rule in chapter.rules]


def every_setting(game_id):
    """The rules under each combination of the options that are a choice."""
    game = find_game_type(game_id)
    choices = {name: list(each.choices) for name, each in game.offered_options.items() if isinstance(each, Choice)}
    return [game.rules(2, dict(zip(choices, values, strict=True))) for values in product(*choices.values())]


def test_every_rule_is_explained_once_whatever_the_options(game_id):
    ids = rule_ids(find_game_type(game_id).display)
    # The D items compare the sources, which a player need not read.
    needed = {rule for rule in ids if not rule.startswith("D")}
    for rules in every_setting(game_id):
        explained = Counter(rule for entry in Book(rules, "en").rules for rule in entry.ids)

        assert needed - set(explained) == set()
        assert [rule for rule, count in explained.items() if count > 1 or rule not in ids] == []


def test_every_cited_rule_exists(game_id):
    display = find_game_type(game_id).display
    explained = {rule for entry in Book(find_game_type(game_id).rules(2, {}), "en").rules for rule in entry.ids}
    folders = (ROOT / "tablewidgets/games" / game_id.replace("-", "_"), ROOT / "js/src/boards" / game_id)
    files = [path for folder in folders for end in ("py", "ts", "tsx", "csv") for path in folder.rglob(f"*.{end}")]
    letter = display.turn_rule[0]
    in_code = {rule for path in files for rule in re.findall(rf'[",]({letter}\d\d?)["\n,]', path.read_text("utf-8"))}
    in_text = {rule for entry in entries(game_id) for text in entry.passages() for rule in cited_rules(text)}
    on_cards = {card.rule for _, group in display.reference() for card in group}

    assert in_code and in_text and on_cards
    assert (in_code | in_text | on_cards) - explained == set()


def test_each_of_our_rulings_is_marked(game_id):
    exact = re.findall(r"^- \*\*(\S+?)\*\*(.*(?:\n+  .*)*)", find_game_type(game_id).display.rulebook(), re.MULTILINE)
    ours = {rule for rule, text in exact if re.search(r"\[[^\]]*\bH\b", text)}

    assert ours
    assert [entry.ids for entry in entries(game_id) if ours & set(entry.ids) and not entry.ruling] == []


def nudged(option, value):
    if isinstance(value, tuple):
        return tuple(nudged(option, number) for number in value)
    return value + 1 if value < option.high else value - 1


def test_every_option_changes_the_text(game_id):
    game = find_game_type(game_id)

    def text(options):
        book = Book(game.rules(2, options), "en")
        return [book.words(passage) for rule in book.rules for passage in (rule.text, rule.ruling)]

    usual = text({})
    assert [passage for passage in usual if re.search("[{}]", passage)] == []
    for name, option in game.offered_options.items():
        for value in list(option.choices)[1:] if isinstance(option, Choice) else [nudged(option, option.default(2))]:
            assert text({name: value}) != usual, name


def test_every_picture_and_example_can_be_drawn(game_id):
    wordings = {str(entry.when): entry.when for entry in entries(game_id)}.values()
    drawn = Counter()
    for when in wordings:
        page = Page(tw.new(game_id, options=when))
        for key, rule in enumerate(page.presenter.book.rules):
            for kind, scene in (("picture", rule.picture), ("example", rule.example)):
                if scene and rule.when == when:
                    view = page.fetch(kind, key=key)
                    view = view.get("view", view)
                    assert len(view["excerpt"]["only"] or ()) == len(scene.only), rule.ids
                    assert len(view["marks"]) == len(scene.marks), rule.ids
                    assert (view["last_ply"] > view["ply"]) == (kind == "example"), rule.ids
                    drawn[kind] += 1

    assert drawn["picture"] >= 6 and drawn["example"] >= 8


def test_every_card_is_in_the_reference_and_every_place_has_a_rule(game_id):
    game = tw.new(game_id, 3, seed=4)
    rules = game._cursor.rules
    cards = [card.id for _, group in rules.display.reference() for card in group]
    ids, places = rule_ids(rules.display), set()
    while not game.is_over:
        game.step(tw.bot("easy"))
        if game.ply % 4 == 0:
            places.update(places_in_sight(rules, game._cursor.now.state, game.ply % 3))

    assert len(set(cards)) == len(cards) >= len(tw.cards(game_id))
    assert any(place.card for place in places)
    assert [place for place in places if place.rule not in ids or place.card not in (None, *cards)] == []
