"""What a score sheet asks, and what each answer enters."""

import pytest

import tablewidgets as tw
from tests.presenter.page import Page
from tests.presenter.transcribing.scribe import DEAL, SheetPage, dealt, follow, keys_of, offered, real_game


@pytest.mark.parametrize(
    ("game_id", "seats", "me", "bot", "options"),
    [
        ("abyss", 3, 1, "easy", {}),
        ("abyss-phases", 2, 1, "random", {}),
        ("abyss-phases", 4, 2, "easy", {}),
        ("karnag", 2, 0, "random", {"rounds": 2, "terrain": "random"}),
        ("karnag", 5, 3, "random", {"rounds": 1}),
    ],
)
def test_a_whole_game_is_entered_from_what_one_seat_saw(game_id, seats, me, bot, options):
    real, page = real_game(game_id, seats, 1, bot, **options), SheetPage(game_id, seats, me=me, **options)

    follow(page, real, me)
    name_the_rest(page, real)

    assert [row["move"] for row in page.game.history()] == [row["move"] for row in real.history()]
    assert page.game.view(me)["players"][me] == real.view(me)["players"][me]
    assert (page.game.scores(), page.view["winners"]) == (real.scores(), real.winners())
    assert tw.loads(page.game.record()).record() == page.game.record()


def name_the_rest(page, real):
    """Only Abyss has hidden pieces that score."""
    for seat, player in enumerate(real.view("all")["players"]):
        if "?" in page.game.view("all")["players"][seat].get("monster_tokens", ()):
            for value in player["monster_tokens"]:
                page.pick(f"token-{value}")
    assert page.sheet["palette"] is None


def test_the_deal_is_asked_for_and_a_card_is_offered_once():
    page = SheetPage()
    assert (page.asks, page.view["moves"], page.view["board"]["court"]) == ("Which lord came?", [], [])

    page.pick("Sage")
    assert ("Sage" in offered(page.sheet), len(offered(page.sheet))) == (False, 34)
    page.type("hun, miller, ?, Elder, Jail")

    assert page.asks == "Which location came?"
    page.pick("Chasm")
    assert page.game.view()["court"] == ["Sage", "Hunter", "Miller", "?", "Elder", "Jailer"]


@pytest.mark.parametrize(
    ("game_id", "answers", "question"),
    [
        ("abyss-phases", [], "Which card did you get?"),
        ("abyss-phases", ["A101", "A102", "A103"], "Which card came from Allies I?"),
        ("karnag", [], "Which creature came?"),
    ],
)
def test_a_question_suits_what_is_drawn_and_a_rivals_cards_are_not_asked_for(game_id, answers, question):
    page = SheetPage(game_id, me=1)
    page.type(*answers)

    assert page.asks == question
    if answers:
        assert [player["hand"] for player in page.game.view("all")["players"]] == [["?"] * 3, answers]


def test_a_card_implies_the_passes_and_the_move_that_turned_it_up():
    page = dealt(["Bo", "Me", "Cy"], me=1)

    page.pick("crab-3")
    assert [(each["seat"], keys_of(each)) for each in page.sheet["deciders"]] == [
        (1, ["buy", "pass"]),
        (2, ["buy"]),
        (0, ["take"]),
    ]
    page.pick("squid-1")
    page.press(1, "buy")
    assert page.asks == "Which card came?"
    page.pick("crab-5")
    page.play("take")

    assert page.lines() == [
        *("explore -> crab-3", "pass", "pass", "continue -> squid-1"),
        *("pass", "buy -> crab-5", "take"),
    ]


def test_only_my_own_token_is_asked_for():
    page = dealt()

    page.type("monster", "fight token")
    assert page.asks == "Which monster token did you get?"
    page.type("4", "monster", "fight token")

    assert page.lines()[1::2] == ["fight token -> token-4", "fight token -> ?"]
    assert page.view["to_move"] == 0


def test_a_rival_pays_with_a_card_that_was_missed():
    page = dealt(["Bo", "Me"], me=1)
    page.type("?", "take", "squid-1", "take", "shellfish-4", "take", "squid-2", "take")

    page.press(0, "recruit Slaver")
    for move in ("pay shellfish-4", "pay shellfish-5", "confirm"):
        page.press(0, move)

    assert page.game.view("all")["players"][0]["affiliated"] == ["shellfish-4"]
    assert "shellfish-5" not in offered(page.sheet)


def test_a_card_that_was_missed_may_have_been_a_monster():
    page = dealt(["Bo", "Me"], me=1)
    page.pick("?")

    page.press(1, "fight pearl")

    assert page.lines() == ["explore -> ?", "fight pearl"]


def test_a_payment_may_show_that_a_missed_card_went_to_a_council_pile():
    page = dealt(["Bo", "Me"], me=1)
    page.type("shellfish-5", "?", "crab-1", "take", "crab-2", "take", "council shellfish", "squid-1", "take")
    before = page.lines()

    page.type("recruit Slaver, pay shellfish-5, pay shellfish-4")
    page.do("cancel")
    assert (page.lines(), page.sheet["away"]) == (before, False)
    page.type("recruit Slaver, pay shellfish-5, pay shellfish-4, confirm")

    assert page.game.view(1)["players"][0]["affiliated"] == ["shellfish-4"]


def test_a_tile_that_was_only_assumed_is_still_offered():
    page = SheetPage("karnag")
    page.type("golem, golem, ghoul, ghoul")
    while page.view["moves"]:
        page.play(page.view["moves"][0])
    assert page.asks == "How many new creatures did the die show?"
    while page.asks != "Which tile was laid next?":
        page.pick(offered(page.sheet)[0])

    page.type("?, T1, T2, T3, T4")

    assert sorted(offered(page.sheet)) == ["T5", "T6"]
    page.pick("T5")
    assert page.game.view()["tiles"] == ["T6", "T1", "T2", "T3", "T4", "T5"]


def test_a_name_settles_whose_move_is_typed():
    page = dealt(["Me", "Bo", "Cy"])

    page.type("explore -> crab-3", "cy: buy -> Squid-1")

    assert page.lines() == ["explore -> crab-3", "pass", "buy -> squid-1"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("crab", "'crab' may be crab 1, crab 2, crab 3, crab 4 or crab 5. Type some more of it."),
        ("crab-5, crab-5", "'crab-5' cannot come from the exploration deck here."),
        ("crab-1, Hunter", "'Hunter' cannot come from the exploration deck here."),
        ("Bo: explore", "'Bo' has no decision to make just now."),
        ("explore, take", "First say what was drawn."),
        ("crab-1," * 100, "That is too much to enter at once. A whole record opens in the Inspect tab."),
    ],
)
def test_what_is_typed_wrongly_enters_nothing(text, said):
    page = dealt()
    record = page.game.record()

    assert page.refusal("entry", do="type", text=text)[1] == said
    assert page.game.record() == record


def test_an_illegal_move_is_refused_with_its_rule():
    page = dealt()
    plain = Page(tw.loads(page.game.record().replace("sheet: 0\n", "")), 0)

    assert page.refusal("play", move="council crab") == plain.refusal("play", move="council crab")
    assert page.sheet["pause"] is None


def test_a_hint_is_for_my_seat_once_the_rivals_before_it_have_passed():
    page = dealt(["Bo", "Cy", "Me"], me=2)
    page.pick("crab-5")
    assert page.fetch("analyse")["rows"] == []

    page.skip_to(page.sheet["mine"])

    assert {tuple(row["steps"]) for row in page.fetch("analyse")["rows"]} == {("buy",), ("pass",)}


def test_the_review_of_a_sheet_judges_only_my_moves():
    page = dealt(["Bo", "Me"], me=1)
    page.type("crab-5", "pass", "monster", "fight token", "crab-1", "take")

    review = tw.review(page.game, viewpoint=page.view["eyes"], iterations=1)

    assert {row["seat"] for row in review.rows if row["cost"] is not None} == {1}


def test_the_past_takes_no_move_and_is_one_click_from_the_present():
    page = dealt()
    page.type("crab-1", "take")
    page.do("step", to=0)

    assert page.refusal("play", move="explore")[1].startswith("This is an earlier moment.")
    page.entry("latest")

    assert (page.sheet["away"], page.game.ply) == (False, 3)


def test_the_menu_starts_a_sheet_on_any_table_and_a_game_on_a_sheet():
    page = Page(tw.new("abyss", ["Ann", tw.bot("easy")]))

    page.do("transcribe", names=["", "Bo", "Me"], me=2, options={"end": "published"})
    assert (page.view["eyes"], page.view["options"]) == (2, {"end": "published"})
    assert page.view["transcript"]["palette"] and "viewpoint" not in page.view["controls"]
    page.do("new", players=[{}, {}], options={}, seed="", lots=False)

    assert "transcript" not in page.view and "viewpoint" in page.view["controls"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"me": 2}, "me must be a whole number from 0 to 1"),
        ({"me": "Boo"}, "Unknown player 'Boo'. Did you mean 'Bo'"),
        ({"players": ["Me", tw.bot("easy")]}, "seat no bot"),
        ({"ennd": "published"}, "Did you mean 'end'"),
    ],
)
def test_a_wrong_call_is_refused(arguments, said):
    with pytest.raises(tw.TableError, match=said):
        tw.transcribe("abyss", **{"players": ["Me", "Bo"]} | arguments)


def test_python_may_play_on_the_sheets_game():
    page = SheetPage(me="Bo")
    page.type(DEAL)

    page.game.play("explore -> crab-3")
    page.press(0, "buy")

    assert page.words(page.sheet["latest"]) == "Bo: Buy"
