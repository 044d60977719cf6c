"""A room, as its seats, its spectators and its host find it."""

import json
import sqlite3
import threading

import ipywidgets
import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter.intents import INTENTS
from tablewidgets.server import games, hosting, store
from tests.presenter.payloads import well_typed
from tests.server.visitors import Visitor, until

LEFT_OFF = "That control is left off this table."
STAGED = {"players": [{"hand": ["crab-5"]}, {"hand": ["squid-2"]}], "court": ["Jailer"], "next": ["crab-3", "crab-1"]}


@pytest.fixture(autouse=True)
def bots_at_once(monkeypatch):
    monkeypatch.setattr(games, "PACE", 0)


def staged(**more):
    return tw.position("abyss", STAGED | more, players=["Ann", "Bo"])


@pytest.fixture
def room():
    return tw.host(staged())


@pytest.fixture
def ann(room):
    return Visitor(room.links[0])


@pytest.fixture
def bo(room):
    return Visitor(room.links[1])


def finish(room):
    while not room.game.is_over:
        room.game.step(tw.bot("easy"))


def as_if_killed():
    for hosted in hosting.all_open():
        hosted.stop("lost")


def test_each_person_has_a_link_and_a_bot_has_none():
    room = tw.host("abyss", ["Ann", "Bo", tw.bot("easy")])
    links = [*room.links[:2], room.spectator_link]

    assert room.links[2] is None
    assert all(link.startswith("http://127.0.0.1:") for link in links)
    assert [len(secret) for secret in {link.partition("#")[2] for link in links}] == [22] * 3


def test_no_output_or_saved_state_has_a_link(room):
    kept = [repr(room), repr(room.links), repr(room.spectator_link), room._repr_mimebundle_(), room.get_state()]

    assert not [link for link in (*room.links, room.spectator_link) if link.partition("#")[2] in repr(kept)]


def test_the_seed_is_long_and_is_not_that_of_the_game_that_was_given():
    given = tw.new("abyss", 2, seed=7)
    given.play("explore")
    seeds = [cursor_of(tw.host(each).game).now.seed for each in (given, given, "abyss")]

    assert len(set(seeds)) == 3 and max(seeds).bit_length() > 100
    assert cursor_of(given).now.seed == 7


def test_only_the_moves_up_to_the_cursor_are_hosted():
    given = staged()
    given.play("explore", "pass", "continue")
    given.goto(1)

    hosted = tw.host(given).game

    assert (hosted.history(), hosted.variations()) == (given.history(), [])


def test_a_game_with_unknown_cards_is_refused():
    with pytest.raises(tw.TableError, match="unknown cards cannot be hosted"):
        tw.host(tw.position("abyss", {"players": [{"hand": 3}, {}]}))


def test_a_seat_plays_its_own_moves_and_everyone_follows(room, ann, bo):
    watcher = Visitor(room.spectator_link)
    assert (ann.latest("title"), bo.latest("title")) == ("Your turn · Abyss", "Ann to move · Abyss")
    assert bo.refusal("play", move="explore") == "It is Ann’s decision. Ann plays on their own screen."
    assert watcher.refusal("play", move="explore") == LEFT_OFF

    ann.play("explore")

    assert [each.view["ply"] for each in (ann, bo, watcher)] == [room.game.ply] * 3 == [1] * 3
    assert [each.view["eyes"] for each in (ann, bo, watcher)] == [0, 1, "spectator"]
    assert (ann.view["moves"], bo.view["moves"]) == ([], ["buy", "pass"])


def test_stepping_is_each_ones_own_affair(room, ann, bo):
    ann.play("explore")
    heard = len(bo.pushes)

    ann.do("step", to=0)
    room.game.back()

    assert (ann.view["ply"], ann.view["moves"], len(bo.pushes)) == (0, [], heard)
    assert ann.refusal("play", move="explore").startswith("The table takes no move")
    bo.play("pass")
    assert [(each.view["ply"], each.view["last_ply"]) for each in (ann, bo)] == [(0, 2), (2, 2)]
    assert (ann.latest("title"), room.game.ply) == ("Your turn · Abyss", 0)


def test_the_hosts_variations_reach_nobody(room, ann, bo):
    ann.play("explore")
    heard = len(bo.pushes)

    room.game.back()
    room.game.play("plot")

    assert len(bo.pushes) == heard
    assert Visitor(room.links[1]).view["forks"] == []


def test_a_table_on_the_live_game_shows_no_hand_and_moves_no_bot():
    room = tw.host("abyss", ["Ann", tw.bot(lambda view, moves: threading.Event().wait(1))])
    table = tw.play(room.game)

    Visitor(room.links[0]).play("explore")

    assert (table.viewpoint, table.ply, table._view["bot_due"]) == ("spectator", 1, False)
    assert tw.play(room.game, viewpoint=0).viewpoint == 0


@pytest.mark.parametrize("seat", [0, None])
def test_all_that_a_guest_is_sent_is_the_same_whatever_a_rivals_secrets(seat):
    def all_that_is_sent(hand, tokens):
        room = tw.host(staged(players=[{"hand": ["crab-5"]}, {"hand": hand, "monster_tokens": tokens}]))
        guest, rival = Visitor(room.spectator_link if seat is None else room.links[0]), Visitor(room.links[1])
        for mover, move in ((None, "explore"), (rival, "pass"), (None, "take")):
            room.game.play(move) if mover is None else mover.play(move)
            for row in INTENTS.values():
                asked = {"move": "recruit Jailer", "steps": ["confirm"], "viewpoint": "all", "lang": "en", "sure": True}
                guest.post(well_typed(row) | asked)
            guest.do("step", to="last")
            rival.post({"type": "take-back", "do": "refuse", "request": rival.view["take_back"]["request"]})
        rival.post({"type": "play", "move": "recruit Jailer"})  # a draft for one hand, and a refusal for the other
        assert room.game.ply == 3
        assert str(cursor_of(room.game).now.seed) not in json.dumps(guest.pushes)
        return guest.pushes

    assert all_that_is_sent(["crab-4", "squid-5", "seahorse-3"], [4]) == all_that_is_sent(["crab-1"] * 3, [2])


@pytest.mark.parametrize("seat", [0, None])
def test_what_a_role_does_not_list_is_refused(room, seat):
    guest, record = Visitor(room.spectator_link if seat is None else room.links[0]), room.game.record()

    for row in INTENTS.values():
        if ("spectator" if seat is None else "player") not in row.roles:
            assert guest.words(guest.post(well_typed(row))["refusal"]["text"]) == LEFT_OFF

    assert (room.game.record(), guest.view["controls"]) == (record, ["log", "rules", "timeline"])


def test_at_the_end_everyone_has_the_record_and_the_review_in_a_copy_of_their_own(room, ann):
    watcher = Visitor(room.spectator_link)
    finish(room)
    record = room.game.record()

    for guest in (ann, watcher):
        assert guest.do("export", what="record")["text"] == record
        guest.do("begin-review")
        guest.do("viewpoint", viewpoint="all")
        guest.do("delete")

    assert room.game.record() == record
    assert Visitor(room.links[1]).view["winners"] == room.game.winners()
    assert [tw.load(row["path"]).record() for row in tw.saved_games()] == [record]


def test_a_take_back_needs_every_other_person():
    room = tw.host(tw.position("abyss", {"players": [{}, {}, {}], "next": ["crab-3"]}, players=["Ann", "Bo", "Cy"]))
    ann, bo, cy = map(Visitor, room.links)
    assert ann.refusal("take-back", do="ask", request=0) == "You have no move to take back."
    ann.play("explore")

    ann.take_back("ask")
    bo.take_back("agree")
    cy.take_back("refuse")
    assert (room.game.ply, ann.words(ann.view["prompt"]["guide"])) == (1, "Cy has said no to the take-back.")

    ann.take_back("ask")
    cy.take_back("agree")
    assert bo.refusal("take-back", do="agree", request=1) == "Nobody is asking to take a move back."
    assert room.game.ply == 1
    bo.take_back("agree")

    assert [each.view["last_ply"] for each in (ann, bo, cy)] == [room.game.ply] * 3 == [0] * 3
    assert "explore" in ann.view["moves"]


def test_a_persons_move_ends_a_request(ann, bo):
    ann.play("explore")
    ann.take_back("ask")

    bo.play("pass")

    assert bo.view["take_back"]["asker"] is None


def test_bots_move_on_the_server_and_a_slow_one_holds_up_no_other_room():
    free = threading.Event()
    slow = tw.host("abyss", [tw.bot(lambda view, moves: free.wait(20) and moves[0]), "Bo"])
    quick = tw.host("abyss", [tw.bot("easy"), "Bo"])

    until(lambda: quick.game.to_move == 1)
    assert Visitor(slow.links[1]).view["ply"] == 0
    free.set()
    until(lambda: slow.game.ply)


def test_a_bots_fault_is_told_to_the_host_alone():
    room = tw.host("abyss", [tw.bot(lambda view, moves: 1 / 0), "Bo"])
    bo = Visitor(room.links[1])

    assert "ZeroDivisionError" in until(lambda: room._panel.state("en")["trouble"])
    assert "ZeroDivision" not in json.dumps(bo.pushes)


def test_a_seat_that_is_handed_to_a_bot_loses_its_link(room, ann):
    old = room.links[0]

    room._panel.carry_out({"do": "bot", "seat": 0, "level": "easy"}, "en")

    assert (room.links[0], ann.latest("end"), ann.is_closed) == (None, "replaced", True)
    until(lambda: room.game.to_move == 1)
    room.game.set_player(0)
    assert room.links[0] not in (None, old)


def test_a_new_link_ends_the_old_ones_connections(room, ann, bo):
    old = room.links[0]

    room._panel.carry_out({"do": "renew", "seat": 0}, "en")
    refused, heard = Visitor(old), len(ann.pushes)
    ann.say({"type": "play", "move": "plot", "at": ann.view["at"]})
    Visitor(room.links[0]).play("explore")

    assert (ann.pushes[-1], len(ann.pushes), refused.pushes) == ({"end": "replaced"}, heard, [{"end": "unknown"}])
    assert [row["move"] for row in room.game.history()] == ["explore"]
    assert not bo.is_closed


def test_the_host_sees_who_is_connected(room, ann):
    Visitor(room.spectator_link)

    invitations = room._panel.state("sv")["invitations"]

    assert [(each["label"], each["connected"]) for each in invitations] == [("Ann", 1), ("Bo", 0), ("Åskådare", 1)]
    assert all(each["code"].startswith("data:image/svg+xml") for each in invitations)
    ann.play("explore")
    assert ann.words(ann.view["prompt"]["guide"]) == "Bo is not connected just now."


def test_a_move_is_on_disk_before_anyone_hears_of_it(room, ann, bo, kept_games):
    found = []
    with sqlite3.connect(kept_games / store.FILE) as db:
        bo.send = lambda _: found.append(db.execute("SELECT record FROM games").fetchone()[0])

        ann.play("explore")

    assert found == [room.game.record()]


def test_a_move_that_cannot_be_saved_is_not_played_and_shows_no_card(room, ann, bo, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(store.Claim, "write_game", lambda *_: (_ for _ in ()).throw(tw.TableError("The disk is full.")))

        assert ann.refusal("play", move="explore").startswith("That was not played")

    assert {push["view"]["ply"] for push in ann.pushes + bo.pushes if "view" in push} == {0} == {room.game.ply}
    assert room._panel.state("en")["trouble"] == "The disk is full."
    ann.play("explore")
    assert bo.view["ply"] == room.game.ply == 1


@pytest.mark.parametrize("name", [None, "Monday"])
def test_the_same_call_brings_back_the_same_game_at_the_same_links(name):
    def passing(view, moves):
        return moves[-1]

    first = tw.host("abyss", ["Ann", passing], name=name)
    Visitor(first.links[0]).play("explore")
    until(lambda: first.game.to_move == 0)
    kept = first.links, first.spectator_link, first.game.record()

    as_if_killed()
    again = tw.host("abyss", ["Ann", passing], name=name)

    assert (again.links, again.spectator_link, again.game.record()) == kept
    assert cursor_of(again.game).match.players[1].bot is not None


def test_a_name_is_one_room_and_two_calls_without_one_are_two():
    assert tw.host("abyss", name="A") is tw.host("abyss", name="a")
    assert tw.host("abyss").links != tw.host("abyss").links
    with pytest.raises(tw.TableError, match="has another game, or other players"):
        tw.host("karnag", name="A")


def test_closing_ends_the_links_and_keeps_the_game(room, ann):
    ann.play("explore")
    links, record = room.links, room.game.record()

    room.close()

    assert ann.latest("end") == "closed"
    assert [tw.load(row["path"]).record() for row in tw.saved_games()] == [record]
    again = tw.host(staged())
    assert (again.game.ply, set(again.links) & set(links)) == (0, set())


def test_a_room_that_another_program_has_opened_takes_no_move_here(room, ann, kept_games):
    other = store.Store(kept_games)
    store.Claim(other, other.unclosed()[0])

    assert ann.refusal("play", move="explore").startswith("That was not played")


def test_only_its_owner_can_read_the_store(room, kept_games):
    assert {path.stat().st_mode & 0o077 for path in kept_games.glob(f"{store.FILE}*")} == {0}


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"network": "yes"}, "network is True or False"),
        ({"port": 70_000}, "The port must be a whole number"),
        ({"url": "school.example"}, "url is the address of a proxy"),
        ({"name": 3}, "name is text"),
        ({"seed": 3}, "seed"),
    ],
)
def test_bad_arguments_open_nothing(given, said):
    with pytest.raises(tw.TableError, match=said):
        tw.host("abyss", **given)

    assert hosting.all_open() == []


def test_closing_every_widget_leaves_a_room_open(room, ann):
    ipywidgets.Widget.close_all()
    room.game.play("explore")

    until(lambda: ann.view["ply"] == 1)
    assert ipywidgets.Widget.get_manager_state()["state"] == {}
