"""Every row of the table of intents is guarded as it says, and a player or a spectator gets no more than is theirs."""

from dataclasses import replace
from itertools import product
from typing import get_args, get_type_hints

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter.controls import EVERY_CONTROL, Role
from tablewidgets.presenter.intents import INTENTS
from tablewidgets.presenter.protocol.intents import Intent
from tests.presenter.page import Page
from tests.presenter.payloads import choices_of, fields, required, sample, well_typed

pytestmark = pytest.mark.usefixtures("toy")
every_row = pytest.mark.parametrize("row", INTENTS.values(), ids=list(INTENTS))
LEFT_OFF = "That control is left off this table."


@pytest.fixture
def reached(row, monkeypatch):
    """The payloads that get through to the row's handler."""
    payloads = []
    monkeypatch.setitem(INTENTS, row.name, replace(row, handler=lambda _, payload: payloads.append(payload)))
    return payloads


def toy_page(row=None, **settings):
    """With a row, in the first role that may send it."""
    settings |= {"role": row.roles[0]} if row else {}
    return Page(tw.new("toy", 2, seed=1), 0, **settings)


def post(page, message):
    return page.post({"at": page.view["at"], **message})


def refusal(page, message):
    return page.words(post(page, message)["refusal"]["text"])


def test_the_page_is_told_of_each_row_and_of_no_other():
    declared = []
    for payload in get_args(Intent):
        hints = get_type_hints(payload)
        words = [get_args(hints[key]) for key in ("type", "do") if key in hints]
        declared += [(" ".join(name), payload) for name in product(*words)]

    assert dict(declared) == {name: row.payload for name, row in INTENTS.items()}
    assert len(declared) == len(INTENTS)


@every_row
def test_a_payload_of_the_wrong_type_is_refused_by_the_key_at_fault(row, reached):
    page, good = toy_page(row), well_typed(row)
    for key, kind in fields(row).items():
        fitting = {type(sample(each)) for each in choices_of(kind)} | ({int} if float in choices_of(kind) else set())
        wrong = [value for value in (None, True, 1, 1.5, "x", [], {}) if type(value) not in fitting]
        for value in [] if kind is object else [*wrong, [[]], {"x": []}]:
            assert repr(key) in refusal(page, good | {key: value})
    for key in required(row):
        assert repr(key) in refusal(page, {other: good[other] for other in good if other != key})
    assert reached == []

    assert post(page, good).keys() == {"id", "serial"}
    assert len(reached) == 1


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ({"type": "play", "move": 3}, "The page sent 3 as 'move', which must be text."),
        ({"type": "play"}, "The page left 'move' out of 'play'."),
        ({"type": "run", "steps": ["roll", None]}, "The page sent None as one of 'steps', which must be text."),
        (
            {"type": "step", "to": "first"},
            "The page sent 'first' as 'to', which must be a whole number or 'back' or 'forward' or 'last'.",
        ),
        (
            {"type": "new", "players": [{"bot": 1}], "options": {}, "seed": "", "lots": False},
            "The page sent 1 as 'bot', which must be text or None.",
        ),
        ({"type": "edit", "do": "fly"}, "The page asked for 'edit fly', which a table cannot do."),
        ({"type": "edit open"}, "The page asked for 'edit open', which a table cannot do."),
        ({"do": "book"}, "The page asked for None, which a table cannot do."),
        ({"type": "lesson", "do": "help"}, "This table has no lesson."),
    ],
)
def test_a_refusal_says_what_is_wrong(message, said):
    assert refusal(toy_page(), message) == said


@every_row
def test_only_a_timely_intent_goes_stale(row, reached):
    page = toy_page(row)
    click = {"at": page.view["at"], **well_typed(row)}
    page.presenter.cursor.play("roll")

    assert page.post(click).get("stale", False) == row.timely
    assert len(reached) == (not row.timely)


@every_row
def test_a_doubled_intent_counts_once(row, reached):
    page, message = toy_page(row), well_typed(row) | {"id": "twice"}

    assert [post(page, message).get("stale") for _ in range(2)] == [None, True]
    assert len(reached) == 1


@every_row
def test_an_intent_needs_its_own_control_and_no_other(row, reached):
    if row.control:
        others = EVERY_CONTROL - {row.control, "all"}  # "all" brings the viewpoints with it
        assert refusal(toy_page(controls=others), well_typed(row)) == LEFT_OFF
    assert reached == []

    post(toy_page(row, controls=[row.control] if row.control else []), well_typed(row))

    assert len(reached) == 1


@every_row
def test_an_intent_is_refused_to_each_role_that_it_does_not_list(row, reached):
    for role in [*get_args(Role), "stranger"]:
        reached.clear()
        page = toy_page(role=role)

        reply = post(page, well_typed(row))

        assert len(reached) == (role in row.roles and (not row.control or page.presenter.offers(row.control)))
        assert reached or page.words(reply["refusal"]["text"]) == LEFT_OFF


def test_what_is_open_to_others_than_an_owner():
    spectators, players, learners = (
        {row.name for row in INTENTS.values() if role in row.roles} for role in ("spectator", "player", "learner")
    )
    moves = {"play", "run", "unpick", "repick", "cancel", "suggest"}

    assert spectators == {"ping", "lang", "step", "book", "picture", "example", "explain"}
    assert players == spectators | moves | {"take-back ask", "take-back agree", "take-back refuse"}
    assert learners == spectators | moves | {
        *("bot", "release", "switch", "analyse", "weigh", "line", "begin-review", "review", "point", "try-again"),
        *(f"lesson {do}" for do in ("help", "answer", "retry", "open", "following", "pick")),
    }


def test_a_table_without_controls_only_plays():
    assert {row.name.split()[0] for row in INTENTS.values() if row.control is None} == {
        *("play", "run", "unpick", "repick", "cancel", "suggest", "bot", "release", "ping", "lang"),
        *("reveal", "takings", "hide", "resume", "lesson", "handout", "download", "entry"),
        *("take-back", "switch", "hand-in"),
    }


def test_only_an_exported_file_gives_its_record_whatever_the_controls():
    game = tw.new("toy", 2, seed=1)
    page = Page(game, 0, controls=[])
    assert page.refusal("download")[1] == LEFT_OFF

    page.presenter.in_a_file = True

    assert page.fetch("download") == {"name": "toy.tw", "text": game.record()}


@pytest.mark.parametrize("role", ["player", "spectator"])
def test_no_intent_tells_a_guest_of_a_rivals_hand_or_the_seed_or_changes_the_game(role):
    def all_that_is_sent(rivals_hand, seed):
        players = [{"hand": ["crab-5"]}, {"hand": rivals_hand}]
        position = {"players": players, "court": ["Jailer"], "locations": ["Chasm"], "to_move": 1}
        game = tw.position("abyss", position, seed=seed)
        page, record = Page(game, 0, role=role), game.record()
        for row in INTENTS.values():
            move = {"move": "recruit Jailer", "steps": ["explore"], "viewpoint": "all", "lang": "en", "sure": True}
            post(page, well_typed(row) | move)
        assert page.presenter.cursor is cursor_of(game) and game.record() == record
        assert not [reply for reply in page.replies if "error" in reply]
        return page.views, page.replies, page.presenter.static()

    assert all_that_is_sent(["crab-4", "squid-5"], 1) == all_that_is_sent(["crab-1", "crab-2"], 2)


def test_a_player_plays_for_their_own_seat_only():
    game = tw.new("toy", 2, seed=1)
    first, second = (Page(game, seat, role="player") for seat in (0, 1))
    assert second.refusal("play", move="roll")[1].startswith("It is Player 1’s decision.")

    first.play("roll")

    assert first.refusal("play", move="roll")[1].startswith("It is Player 2’s decision.")
    second.play("roll")
    assert [row["seat"] for row in game.history()] == [0, 1]


def test_a_player_opens_no_variation():
    game = tw.position("toy", {"players": [{"hand": ["sun-1", "sun-1"]}, {}]})
    page = Page(game, 0, role="player")
    game.play("sell", "pick sun-1")
    assert page.refusal("unpick", move="pick sun-1")[1] == LEFT_OFF
    game.goto(0)
    record = game.record()

    assert page.refusal("play", move="roll")[1].startswith("The table takes no move just now.")
    assert (page.view["moves"], game.record()) == ([], record)


@pytest.mark.parametrize(("role", "eyes"), [("player", 1), ("spectator", "spectator")])
def test_a_guest_keeps_their_viewpoint_and_is_offered_nothing_that_is_refused(role, eyes):
    page = Page(tw.new("toy", 2, seed=1), 1, role=role)

    page.presenter.set_viewpoint("all")
    page.presenter.set_game(cursor_of(tw.new("toy", [tw.bot("easy"), "Bo"], seed=1)))

    assert {view["eyes"] for view in page.views} == {eyes}
    assert (page.view["controls"], page.view["bot_due"]) == (["log", "rules", "timeline"], False)


@pytest.mark.parametrize("viewpoint", [None, "all", "turn", 2])
def test_a_player_has_a_seat(viewpoint):
    with pytest.raises(tw.TableError, match="A player's seat must be a whole number from 0 to 1"):
        Page(tw.new("toy", 2), viewpoint, role="player")
