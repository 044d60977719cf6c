"""Typed positions: their defaults, keys, phases and faults."""

import json
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.games.karnag.components import SHIPPED
from tablewidgets.games.karnag.views import to_state
from tests.games.karnag.helpers import (
    FIELD,
    SWAMPS,
    TILES,
    TRACKS,
    WALLS,
    complaint,
    each,
    herd,
    moves,
    phase,
    player,
    stage,
    targets,
)

ABLE = {"druids": ["d1", "a4", "h1"], "gems": ["b8"]}


def faults(data):
    heading, *lines = complaint(tw.position, "karnag", data).split("\n- ")
    assert heading == "This position is impossible:"
    return lines


def test_an_empty_position_stands_before_the_first_cube():
    view = tw.position("karnag", {}).view("all")

    nothing = {key: [] for key in ("gems", "menhirs", "captured", "cards")}
    start = {"vp": 0, "energy": 10, "druids": ["council"] * 3, **nothing, "tracks": dict.fromkeys(TRACKS, 0)}
    assert view["players"] == [{"name": "Player 1", **start}, {"name": "Player 2", **start}]
    assert sorted(view["tiles"]) == TILES
    rest = {"to_move": 0, "phase": "cubes", "round": 1, "order": [0, 1], "walls": WALLS, "swamps": SWAMPS}
    rest |= {"creatures": [], "escaped": [], "played": [], "cubes": {}, "resolved": 0, "bag": 28, "deck": 20}
    assert {key: view[key] for key in rest} == rest


def test_a_position_gives_only_what_matters():
    ann = {"vp": 40, "energy": 10, "druids": ["d1", "a4", "council"], "gems": ["j2"], "menhirs": ["b4", "d4"]}
    ann |= {"captured": ["ghoul"], "cards": ["spring"], "tracks": {"gemcraft": 1}}
    creatures = [{"kind": "ghoul", "cell": "h9", "heading": "N"}]

    game = tw.position("karnag", {"round": 3, "players": [ann, {}], "creatures": creatures})

    view = game.view("all")
    assert player(game) == {"name": "Player 1", **ann, "tracks": dict.fromkeys(TRACKS, 0) | {"gemcraft": 1}}
    assert (view["round"], view["creatures"], view["bag"], view["deck"], game.to_move) == (3, creatures, 26, 19, 1)
    parts = {"play": 40, "gems": 2, "cards": 2, "warding": 0, "menhirs": 0, "creatures": 3, "total": 47}
    assert game.scores()[0] == parts


def test_income_is_already_paid():
    assert player(stage({"energy": 3, "tracks": {"mana": 4}}, round=2))["energy"] == 3


def test_letter_case_and_spaces_do_not_matter():
    typed = {
        "Players": [{"Druids": ["D1", " COUNCIL "], "CARDS": ["Wind"], "Tracks": {"Mana": 1}, "gems": ["B8"]}, {}],
        "Creatures": [{"Kind": "GHOUL", "Cell": "H9", "Heading": "w"}],
        "Tiles": ["t1", "t2", "t3", "t4", "t5", "t6"],
        "Cubes": {"t3": {"MAJOR": [0]}},
        "Phase": "Move",
        "Turn": {"Picked": "D1", "Then": [{"PHASE": "Gem"}]},
        "Options": {"Encirclement": "RECTANGLE"},
        "Next": ["Raja", "NEW-3"],
    }
    plain = json.loads(json.dumps(typed).lower())

    position = tw.position("karnag", typed).position()

    assert position == tw.position("karnag", plain).position()
    assert (position["tiles"], position["creatures"][0]["heading"], position["turn"]["picked"]) == (TILES, "W", "d1")


def test_a_heading_leads_away_from_the_gate_unless_given():
    game = stage(creatures=["ghoul g9", "ghoul j5", "ghoul e2", "ghoul c7"])

    assert [creature[-1] for creature in herd(game)] == ["N", "E", "S", "W"]


def test_what_is_named_leaves_the_bag_and_the_deck():
    game = stage({"captured": ["raja"] * 6}, escaped=["ghoul"] * 10 + ["golem"] * 6, played=["wind"], phase="arrivals")

    assert {creature.split()[0] for creature in herd(game)} == {"shadow"}
    assert game.view()["deck"] == 19


def test_given_terrain_is_taken_as_it_is():
    game = stage(walls=["b6", "d4"])

    assert (game.view()["walls"], game.view()["swamps"]) == (["b6", "d4"], SWAMPS[1:])


def test_random_terrain_that_is_not_given_is_scattered_round_the_pieces():
    view = stage({"menhirs": FIELD[12:]}, options={"terrain": "random"}).view()

    assert (len(view["walls"]), sorted(view["walls"] + view["swamps"])) == (4, sorted(FIELD[:12]))


def test_next_places_random_terrain():
    view = stage(phase="terrain", options={"terrain": "random"}, next=FIELD[:12]).view()

    assert (view["walls"], view["swamps"]) == (sorted(FIELD[:4]), sorted(FIELD[4:12]))


def test_next_forces_each_kind_of_draw():
    game = stage(phase="arrivals", next=[*TILES[::-1], "shadow", "raja", "entry-5", "entry-3", "new-2", "lure"])

    assert (herd(game), game.view()["tiles"]) == (["shadow f3 S", "raja h6 E"], TILES[::-1])
    assert game.position()["next"] == ["lure"]


@pytest.mark.parametrize(
    ("given", "order"),
    [
        ({}, [0, 1, 2]),
        ({"round": 2}, [1, 2, 0]),
        ({"round": 2, "to_move": 2}, [2, 1, 0]),
        ({"order": [0, 2, 1]}, [0, 2, 1]),
    ],
)
def test_the_turn_order_is_by_rising_points_unless_given_r5(given, order):
    game = stage({"vp": 5}, {"vp": 1}, {"vp": 1}, **given)

    assert (game.view()["order"], game.to_move) == (order, order[0])


def test_placed_cubes_say_who_is_next():
    assert stage({}, {}, {}, cubes={"T3": {"major": [0, 1], "minor": [2, 0]}}).to_move == 1


@pytest.mark.parametrize(
    ("given", "seat"), [({}, 0), ({"to_move": 1}, 1), ({"cubes": {"T6": {"major": [1, 0]}}, "resolved": 1}, 1)]
)
def test_an_action_belongs_to_the_seat_to_move_or_the_resolving_cubes_owner(given, seat):
    assert stage(phase="learn", **given).to_move == seat
    assert each(stage(phase="draw", next=["wind"], **given), "cards")[seat] == ["wind"]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_record_keeps_who_draws(seat):
    game = stage(phase="draw", turn={"seat": seat}, cubes={"T6": {"major": [1, 0]}}, resolved=1, next=["wind"])

    assert each(tw.loads(game.record()), "cards")[seat] == ["wind"]


def test_an_action_goes_on_with_the_cubes_still_to_resolve():
    cubes = {"T5": {"major": [0]}, "T1": {"major": [1]}, "T6": {"major": [1]}}
    game = stage(ABLE, phase="potion", tiles=TILES, cubes=cubes, resolved=2)

    game.play("pass")

    assert (phase(game), game.to_move, game.view()["resolved"]) == ("learn", 1, 3)


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("move", 6),
        ("gem", 0),
        ("capture", 2),
        ("potion", 0),
        ("learn", 2),
        ("shift", 0),
        ("control", 0),
        ("council", 1),
    ],
)
def test_an_action_begins_whole(name, left):
    game = stage(ABLE, creatures=["ghoul h4"], phase=name)

    assert (phase(game), game.to_move, game.view()["turn"]["left"]) == (name, 0, left)


@pytest.mark.parametrize(
    ("name", "given", "stops", "energy", "creatures"),
    [
        ("terrain", {}, "post", 0, ["raja h8", "ghoul f7", "ghoul g6", "ghoul f5", "ghoul e6"]),
        ("guards", {}, "post", 0, ["raja h8", "ghoul f7", "ghoul g6", "ghoul f5", "ghoul e6"]),
        ("post", {}, "post", 0, ["raja h8"]),
        ("start", {}, "cubes", 1, ["raja h9", "ghoul h6", "ghoul f4"]),
        ("arrivals", {}, "cubes", 0, ["raja h8", "ghoul h6", "ghoul f4"]),
        ("entry", {}, "cubes", 0, ["raja h8", "ghoul h6"]),
        ("entry", {"turn": {"left": 2}}, "cubes", 0, ["raja h8", "ghoul h6", "ghoul f4"]),
        ("creature", {"turn": {"picked": "e6"}}, "cubes", 0, ["raja h8", "ghoul d6"]),
        ("tiles", {"tiles": ["T4"]}, "cubes", 0, ["raja h8"]),
        ("resolution", {"cubes": {"T6": {"major": [1]}}}, "learn", 0, ["raja h8"]),
        ("end", {}, "cubes", 1, ["raja h9", "ghoul h6", "ghoul f4"]),
        ("end", {"round": 6}, "over", 0, ["raja h8"]),
        ("over", {}, "over", 0, ["raja h8"]),
    ],
)
def test_a_phase_runs_by_itself_up_to_the_next_decision(name, given, stops, energy, creatures):
    draws = ["new-2", "entry-3", "entry-5", *["ghoul"] * 4]

    game = stage({"energy": 0, "tracks": {"mana": 1}}, creatures=["raja h8 N"], phase=name, next=draws, **given)

    assert (phase(game), player(game)["energy"], [one[:-2] for one in herd(game)]) == (stops, energy, creatures)


def test_the_phase_menhirs_aligns_the_gems_and_holds_the_council():
    game = stage({"gems": ["d4", "h4"]}, {"druids": ["d1"]}, phase="menhirs")

    assert (each(game, "vp"), phase(game)) == ([14 + 3, 2], "council")


def test_turn_holds_the_middle_of_a_move():
    turn = {"left": 1, "picked": "d1", "moved": ["a4"], "then": [{"phase": "learn", "left": 1}]}
    game = stage(ABLE, phase="move", turn=turn)
    assert targets(game) == {"c1", "e1"}

    game.play("to c1")

    assert (phase(game), game.view()["turn"]["left"]) == ("learn", 1)


def test_turn_holds_a_hunter():
    game = stage(ABLE, creatures=["ghoul d2", "ghoul h2"], phase="capture", turn={"hunter": "h1", "left": 1})

    assert moves(game) == {"capture h1", "pass"}


def test_a_task_may_wait_behind_a_second_capture_but_not_before_it():
    game = stage(ABLE, creatures=["raja d2", "ghoul d3"], phase="capture", turn={"then": [{"phase": "move"}]})
    game.play("capture d1")
    position = game.position()

    assert tw.position("karnag", position).position() == position
    position["turn"]["then"].reverse()
    assert faults(position) == ["turn.then: Nothing but its captures' rewards comes between a druid's two captures."]


def test_turn_holds_the_action_that_a_card_comes_before():
    game = stage({**ABLE, "cards": ["pierce"]}, phase="card", turn={"then": [{"phase": "gem"}]})

    game.play("play pierce", "gem d1 a4")

    assert player(game)["energy"] == 10 - 3


@pytest.mark.parametrize("played", [[], ["pierce"]])
def test_the_card_on_the_cube_has_left_the_deck(played):
    game = stage({"druids": ["d1", "a5"]}, phase="gem", turn={"card": "pierce"}, played=played)

    assert "gem d1 a5" in game.moves()
    assert (game.view()["played"], game.view()["deck"]) == (["pierce"], 19)


def one(**keys):
    return {"players": [keys, {}]}


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ({"players": [{}]}, "players: The game is for 2 to 5 players, not 1."),
        (one(energy=16), "players[0].energy: Expected a whole number from 0 to 15, not 16."),
        (one(tracks={"mana": 5}), "players[0].tracks.mana: Expected a whole number from 0 to 4, not 5."),
        (one(tracks={"manna": 1}), "players[0].tracks: Unknown key 'manna'. Did you mean 'mana'?"),
        (one(druids=["b1", "c1", "d1", "e1"]), "players[0].druids: A player has 3 druids, not 4."),
        (one(druids=["a1"]), "players[0].druids: A druid cannot stand on a1, which is a corner."),
        (one(druids=["d4"]), "players[0].druids: A druid stands on the path, and d4 is not on it."),
        ({"players": [{"druids": ["d1"]}] * 2}, "players[1].druids: Two druids stand on d1."),
        (one(gems=["b2", "c2", "d2", "e2"]), "players[0].gems: A player has 3 gems, not 4."),
        (one(gems=["e5"]), "players[0].gems: No gem can stand on e5: it is on the rim."),
        (one(gems=["d1"]), "players[0].gems: No gem can stand on d1: it is on the path."),
        (one(gems="d4"), "players[0].gems: Expected a list, not 'd4'."),
        (one(menhirs=["c5"]), "players[0].menhirs: No menhir can stand on c5: the wall is there."),
        (one(gems=["d4"], menhirs=["d4"]), "players[0].menhirs: No menhir can stand on d4: the gem is there."),
        (one(cards=["wind"] * 5), "The game has 4 of 'wind', and the position uses 5."),
        (one(cards=["sprint"]), "players[0].cards: Unknown card 'sprint'. Did you mean 'spring'?"),
        ({**one(captured=["raja"] * 6), "escaped": ["raja"]}, "The game has 6 of 'raja', and the position uses 7."),
        (
            {"creatures": [{"kind": "raja", "cell": "f6"}]},
            "creatures[0].cell: No creature can stand on f6: the gate is there.",
        ),
        ({"creatures": [{"kind": "raja"}]}, "creatures[0]: A creature needs a cell."),
        ({"creatures": [{"cell": "d4"}]}, "creatures[0]: A creature needs a kind."),
        ({"walls": ["f7"]}, "walls: No wall can stand on f7: it is on the rim."),
        ({"round": 6, "players": [{}] * 4}, "round: Expected a whole number from 1 to 5, not 6."),
        ({"tiles": TILES[:5]}, "tiles: The row holds each of the 6 tiles once."),
        ({"tiles": [*TILES, "T1"]}, "tiles: The row holds each of the 6 tiles once."),
        ({"tiles": TILES, "phase": "start"}, "tiles: No tile is laid yet in the phase start."),
        ({"cubes": {"T1": {"minor": [0, 1]}}}, "cubes.t1.minor: The half has room for 1, not 2."),
        ({"cubes": {tile: {"major": [1]} for tile in TILES}}, "cubes: Seat 1 has 5 cubes, not 6."),
        ({"cubes": {"T1": {"major": [0]}}, "phase": "tiles"}, "cubes: No cube is placed yet in the phase tiles."),
        ({"cubes": {"T1": {"major": [0]}}, "to_move": 0}, "to_move: It is seat 1 that places next, not seat 0."),
        ({"phase": "post", "to_move": 0}, "to_move: It is seat 1 that places next, not seat 0."),
        ({"phase": "move", "resolved": 1}, "resolved: Expected a whole number from 0 to 0, not 1."),
        ({"order": [1, 1]}, "order: The turn order holds each seat once."),
        ({"phase": "captures"}, "phase: Unknown phase 'captures'. Did you mean 'capture'?"),
        ({**one(cards=["wind"] * 4), "next": ["wind"]}, "next: 'wind' cannot be drawn that often: too few are left."),
        ({"next": ["new-5"]}, "next: Unknown draw 'new-5'. Did you mean 'new-4'?"),
        ({"turn": {"hunter": "d1"}}, "turn.hunter: It has no meaning in the phase cubes."),
        ({"phase": "card"}, "turn.then: A card is played before an action, such as [{'phase': 'gem'}]."),
        ({"phase": "move", "turn": {"then": [{}]}}, "turn.then[0]: A task needs a phase."),
        ({"phase": "move", "turn": {"moved": ["d1"]}}, "turn.moved: Seat 0 has no druid on d1."),
        ({"phase": "capture", "turn": {"left": 0}}, "turn.left: Expected a whole number from 1 to 99, not 0."),
        (
            {"phase": "move", "turn": {"then": [{"phase": "gem", "left": 1}]}},
            "turn.then[0].left: It has no meaning in the phase gem.",
        ),
        ({"phase": "shift", "turn": {"picked": "d4"}}, "turn.picked: Nothing on d4 can be moved in this phase."),
        (
            {**one(gems=["b5"], menhirs=["b4"]), "phase": "shift", "turn": {"picked": "b5"}},
            "turn.picked: Nothing on b5 can be moved in this phase.",
        ),
        ({"phase": "creature"}, "turn.picked: A new creature needs a free entry cell, and a bag to come from."),
        (
            {**one(cards=["pierce"] * 4), "phase": "gem", "turn": {"card": "pierce"}},
            "The game has 4 of 'pierce', and the position uses 5.",
        ),
    ],
)
def test_an_impossible_position_names_its_fault(data, fault):
    assert fault in faults(data)


def test_all_faults_come_at_once():
    data = {
        "players": [{"energy": -1, "druids": ["k11"]}, {"gems": ["g7"], "colour": "red"}],
        "creatures": [{"kind": "gnoll", "cell": "d4", "heading": "up"}],
        "round": 0,
        "tiles": ["T1"],
        "options": {"max_link": 9},
    }

    assert sorted(fault.partition(":")[0] for fault in faults(data)) == [
        *("creatures[0].heading", "creatures[0].kind", "options", "players[0].druids", "players[0].energy"),
        *("players[1]", "players[1].gems", "round", "tiles"),
    ]


@pytest.mark.parametrize("seats", [2, 5])
def test_every_moment_of_a_game_is_restored_exactly(seats):
    game, rng = tw.new("karnag", players=seats, seed=seats, rounds=3), Random(seats)

    while not game.is_over:
        game.play(rng.choice(game.moves()))
        twin = tw.position("karnag", json.loads(json.dumps(game.position(), sort_keys=True)))
        assert (twin.view("all"), twin.moves()) == (game.view("all"), game.moves())


def test_a_view_means_the_same_with_its_keys_in_any_order():
    view = stage({"tracks": {"movement": 3, "mana": 1}}).view("all")

    assert to_state(SHIPPED, json.loads(json.dumps(view, sort_keys=True))) == to_state(SHIPPED, view)


@pytest.mark.parametrize(
    ("position", "first_line"),
    [
        ({"phase": "gem", "to_move": 1}, "Player 2’s Gem is skipped: no two rays cross where a gem may stand."),
        ({"phase": "move", "turn": {"left": 0}}, "Player 1’s Move is skipped: no vacant post is in reach."),
        ({"phase": "start", "round": 2}, "Round 2 of 6 begins."),
        (
            {"phase": "menhirs", "players": [{"gems": ["d4", "h4"]}, {}]},
            "Player 1’s gems on d4 and h4 become menhirs and score 14: 4 for distance, 10 for rings.",
        ),
    ],
)
def test_the_steps_that_a_position_begins_with_are_in_the_log_and_survive_a_record(position, first_line):
    game = tw.position("karnag", position)

    twin = tw.loads(game.record())

    assert game.log()[0] == first_line
    assert (twin.log(), twin.position(), twin.record()) == (game.log(), game.position(), game.record())
