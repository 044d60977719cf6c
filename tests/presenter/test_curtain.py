"""On a shared screen a hand is up only after its owner asked, until the decision passes to anyone else."""

import json
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tablewidgets.sharing.packing import pack, unpack
from tests.presenter.page import Page


@pytest.fixture
def shared():
    players = [{"hand": ["crab-5"]}, {"hand": ["squid-5"]}]
    return Page(tw.position("abyss", {"players": players, "next": ["crab-1", "crab-2"]}, players=["Ann", "Bo"]))


def hands(page):
    return [player["hand"] for player in page.view["board"]["players"]]


def test_the_curtain_hides_every_hand_and_move_until_it_is_lifted(shared):
    assert (shared.view["curtain"], shared.view["moves"], hands(shared)) == (True, [], [1, 1])
    assert shared.refusal("play", move="explore")[0] == "A8"

    shared.do("reveal")

    assert (shared.view["curtain"], shared.view["moves"], hands(shared)) == (False, ["explore"], [["crab-5"], 1])


def test_an_offer_needs_no_curtain_and_shows_no_hand(shared):
    shared.do("reveal")

    shared.play("explore")
    assert (shared.view["curtain"], shared.view["moves"], hands(shared)) == (False, ["buy", "pass"], [1, 1])

    shared.play("pass", "take")
    assert (shared.view["curtain"], shared.view["near"], hands(shared)) == (True, 1, [2, 1])


def test_a_buyer_may_look_at_the_own_hand_first(shared):
    shared.do("reveal")
    shared.play("explore")

    shared.do("reveal")
    assert hands(shared) == [1, ["squid-5"]]

    shared.play("pass")
    assert hands(shared) == [1, 1]


def test_stepping_to_another_persons_decision_takes_the_hand_down(shared):
    game_of(shared.presenter.cursor).play("explore", "pass", "take")
    shared.do("step", to=0)
    shared.do("reveal")
    assert hands(shared) == [["crab-5"], 1]

    shared.do("step", to="last")

    assert (shared.view["curtain"], hands(shared)) == (True, [2, 1])


def test_a_click_on_ones_own_name_lifts_the_curtain_only_for_now(shared):
    shared.do("viewpoint", viewpoint=0)
    assert (shared.view["viewpoint"], hands(shared)) == ("turn", [["crab-5"], 1])

    shared.play("explore", "pass", "take")

    assert (shared.view["curtain"], hands(shared)) == (True, [2, 1])


def test_a_seat_that_python_names_has_the_screen_to_itself(shared):
    own = Page(game_of(shared.presenter.cursor), 1)
    game_of(own.presenter.cursor).play("explore", "pass", "take", "explore")
    assert hands(own) == [2, ["squid-5"]]

    own.do("viewpoint", viewpoint="spectator")
    own.do("viewpoint", viewpoint=1)
    assert (own.view["viewpoint"], hands(own)) == (1, [2, ["squid-5"]])


@pytest.mark.parametrize(
    ("kind", "fields", "question"),
    [
        ("viewpoint", {"viewpoint": "all"}, "Everyone at this screen will see every hand."),
        ("viewpoint", {"viewpoint": 1}, "Everyone at this screen will see Bo’s hand."),
        ("edit", {"do": "open"}, "The editor shows every hand."),
        ("export", {"what": "record"}, "This text tells of every hand."),
        ("export", {"what": "position"}, "This text tells of every hand."),
    ],
)
def test_whatever_shows_the_hand_of_another_asks_first(shared, kind, fields, question):
    assert shared.question(kind, **fields) == question
    assert "squid-5" not in str([shared.views, shared.replies])

    shared.send(kind, sure=True, **fields)
    assert "squid-5" in str([shared.views, shared.replies])


def test_nobody_is_asked_who_plays_alone_or_whose_game_is_over():
    over = tw.new("abyss", 2, seed=1)
    while not over.is_over:
        over.step(tw.bot("random"))
    over.goto(30)

    for page in (Page(tw.new("abyss", ["Ann", tw.bot("easy")])), Page(over)):
        for viewpoint in (1, "all"):
            page.do("viewpoint", viewpoint=viewpoint)
            assert page.view["viewpoint"] == viewpoint


def test_all_cards_shows_every_hand_and_plays_for_every_person(shared):
    shared.do("viewpoint", viewpoint="all", sure=True)
    assert hands(shared) == [["crab-5"], ["squid-5"]]

    shared.play("explore", "pass", "take", "explore")
    assert game_of(shared.presenter.cursor).ply == 4


@pytest.mark.parametrize("kind", ["hide", "ping"])
def test_hiding_or_a_new_page_takes_down_the_hand_and_what_was_picked_from_it(kind):
    players = [{"hand": ["crab-5", "crab-4", "squid-3"]}, {}]
    page = Page(tw.position("abyss", {"players": players, "court": ["Seeker"]}, players=["Ann", "Bo"]))
    page.do("reveal")
    page.play("recruit Seeker", "pay crab-5")

    page.do(kind)

    assert (page.view["curtain"], page.view["may_hide"], hands(page)) == (True, False, [3, 0])
    assert "crab-5" not in str(page.view)


def test_a_player_may_see_what_they_took_before_handing_over():
    data = {"players": [{"hand": ["crab-5"]}, {}], "council": {"squid": ["squid-2", "squid-4"]}}
    page = Page(tw.position("abyss", data, players=["Ann", "Bo"]))
    page.do("reveal")
    page.play("council squid")
    assert (page.view["taker"], hands(page)) == (0, [3, 0])

    page.do("takings")
    assert (sorted(hands(page)[0]), page.view["moves"]) == (["crab-5", "squid-2", "squid-4"], [])

    page.do("hide")
    assert (page.view["taker"], page.view["curtain"], hands(page)) == (None, True, [3, 0])


def test_a_bot_waits_while_a_player_looks_at_what_they_took():
    data = {"players": [{}, {}, {}], "council": {"squid": ["squid-2"]}}
    page = Page(tw.position("abyss", data, players=["Ann", tw.bot("easy"), "Cy"]))
    page.do("reveal")
    page.play("council squid")
    page.do("bot")
    assert page.view["taker"] == 0

    page.do("takings")
    assert (hands(page)[0], page.view["bot_due"]) == (["squid-2"], False)


def test_a_move_that_brings_no_card_has_nothing_to_show(shared):
    shared.do("reveal")
    shared.play("explore", "pass")

    assert [view["taker"] for view in shared.views] == [None] * len(shared.views)


def test_a_second_person_brings_the_curtain_and_one_who_leaves_does_not_lift_it(shared):
    game = game_of(shared.presenter.cursor)
    game.set_player(0, tw.bot("easy"))
    assert hands(shared) == [1, 1]

    alone = Page(game)
    assert hands(alone) == [1, ["squid-5"]]
    game.set_player(0, "Ann")
    assert (alone.view["viewpoint"], hands(alone)) == ("turn", [1, 1])


def test_a_hand_stays_its_owners_while_a_bot_stands_in(shared):
    shared.do("seat", seat=1, bot="easy")

    assert shared.question("viewpoint", viewpoint=1) == "Everyone at this screen will see Bo’s hand."
    assert shared.question("viewpoint", viewpoint="all") == "Everyone at this screen will see every hand."
    assert shared.question("edit", do="open") == "The editor shows every hand."
    assert "squid-5" not in str([shared.views, shared.replies])


@pytest.mark.parametrize("viewpoint", ["turn", "spectator"])
def test_seen_cards_lists_no_persons_hand(shared, viewpoint):
    game = game_of(shared.presenter.cursor)
    game.play("explore", "pass", "take", "explore", "pass", "take")
    assert game.view()["known"]["hands"] == [["crab-1"], ["crab-2"]]

    rows = Page(game, viewpoint).fetch("inspect", part="memory")

    assert [row["items"] for row in rows[:2]] == [None, None]
    game.set_player(1, tw.bot("easy"))
    assert Page(game).fetch("inspect", part="memory")[0]["items"]


def test_nothing_that_is_stored_has_the_hand_that_is_up(shared):
    shared.do("reveal")
    table = shared.presenter
    assert "crab-5" in str(shared.view)

    [reopened] = unpack(json.loads(json.dumps(pack([table]))))

    assert table.text() == repr(game_of(table.cursor))
    assert "crab-5" not in str([table.covered_view(), reopened.view()])
    assert reopened.view() | {"covered": True} == table.covered_view()


def random_intent(page, rng):
    view, seats = page.view, len(page.view["players"])
    usual = [("play", {"move": rng.choice(view["moves"])})] if view["moves"] else []
    usual = usual or [("bot" if view["bot_due"] else "reveal", {})]
    others = [(kind, {}) for kind in ("reveal", "takings", "hide", "ping", "release", "cancel", "bot")]
    others += [("step", {"to": to}) for to in ("back", "forward", "last", rng.randint(0, view["last_ply"]))]
    others += [("viewpoint", {"viewpoint": eyes}) for eyes in (rng.randrange(seats), "all", "turn", "turn")]
    others += [("seat", {"seat": 2, "bot": rng.choice([None, "random"])})]
    return rng.choice(usual if rng.random() < 0.6 else others)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game_id", ["abyss", "abyss-phases"])
def test_under_any_intents_a_hand_is_up_only_from_its_owners_asking_until_the_decision_passes(game_id, seed):
    rng, page = Random(seed), Page(tw.new(game_id, ["Ann", "Bo", tw.bot("random")], seed=seed))
    asked, times_up = None, 0
    for _ in range(300):
        before, (kind, fields) = page.view, random_intent(page, rng)
        page.send(kind, **fields)
        view = page.view
        if view["winners"]:
            break
        wanted = {"reveal": before["to_move"], "takings": before["taker"], "viewpoint": fields.get("viewpoint")}
        if wanted.get(kind) is not None and wanted[kind] in (before["to_move"], before["taker"]):
            asked = wanted[kind] if view["eyes"] == wanted[kind] else asked
        elif kind in ("hide", "ping") or (view["ply"] != before["ply"] and view["to_move"] != asked):
            asked = None

        up = [seat for seat, hand in enumerate(hands(page)) if isinstance(hand, list)]
        assert up in ([], [asked]), (kind, fields)
        assert page.presenter.text() == repr(game_of(page.presenter.cursor))
        times_up += len(up)
    assert times_up > 20
