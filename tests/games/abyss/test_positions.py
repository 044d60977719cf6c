"""Typed positions: what they assume, and what they refuse."""

import pytest

import tablewidgets as tw
from tests.games.abyss.helpers import (
    ALLIES,
    LOCATIONS,
    LORDS,
    SEVEN_CARDS,
    SIX_LORDS,
    at_step_5,
    board,
    council,
    dead,
    lords,
    moves,
    pearls,
    player,
    quiet_turn,
    turn_of,
    under,
)


def position(*players, seed=0, **rest):
    return tw.position("abyss", {"players": [*players, {}, {}][: max(2, len(players))], **rest}, seed=seed)


def faults(*players, **rest):
    with pytest.raises(tw.TableError) as raised:
        position(*players, **rest)
    return str(raised.value).split("\n- ")[1:]


def test_an_empty_position_is_a_set_up():
    game = tw.position("abyss", {})
    view = board(game)

    assert (pearls(game), turn_of(game), view["threat"], council(game)) == ([1, 1], 0, 1, {})
    assert (len(view["court"]), len(view["locations"])) == (6, 1)
    assert [view[key] for key in ("deck", "lord_deck", "stack", "token_supply")] == [71, 29, 19, 20]


def test_what_is_not_named_lies_in_its_deck_or_supply():
    ann = {
        "pearls": 3,
        "keys": 1,
        "hand": ["crab-3"],
        "affiliated": ["squid-1"],
        "monster_tokens": [2, 4],
        "locations": ["Chasm"],
        "lords": [
            "Keeper",
            {"name": "Elder", "under": "Chasm"},
            {"name": "Miller", "under": None, "assassinated": True},
        ],
    }
    court = ["Jailer", "Trader", "Oracle"]

    game = position(ann, court=court, council={"crab": ["crab-1"]}, threat=2, next=["crab-4", "monster"])

    view = board(game)
    assert {key: player(game)[key] for key in ann if key != "lords"} == {key: ann[key] for key in ann if key != "lords"}
    assert lords(game) == {"Keeper": "active", "Elder": "Chasm", "Miller": "assassinated"}
    assert (view["court"], council(game), view["threat"]) == (court, {"crab": ["crab-1"]}, 2)
    assert [view[key] for key in ("deck", "lord_deck", "stack", "token_supply")] == [68, 29, 18, 18]


def test_rows_are_dealt_by_the_seed_unless_given():
    first, again, other = (board(position(seed=seed))["court"] for seed in (1, 1, 2))
    given = board(position(court=[], locations=[]))

    assert first == again != other
    assert (given["court"], given["locations"]) == ([], [])


def test_rows_are_dealt_from_what_is_neither_owned_nor_coming():
    owned, coming, left = list(LORDS)[:30], list(LORDS)[30:33], list(LORDS)[33:]

    view = board(position({"lords": owned, "locations": LOCATIONS[2:]}, next=[*coming, LOCATIONS[0]]))

    assert (set(view["court"]), view["locations"]) == (set(left), [LOCATIONS[1]])


def test_next_forces_each_pile_in_its_own_order():
    game = position({"keys": 3}, {"pearls": 0}, court=[], next=["Jail", "crab-4", "token-4", "Miller", "monster"])

    game.play("plot", "explore", "continue", "fight token", "draw 1")

    assert (board(game)["court"], council(game)) == (["Miller"], {"crab": ["crab-4"]})
    assert (player(game)["monster_tokens"], player(game)["locations"]) == ([4], ["Jail"])


def test_a_position_loads_after_black_smokers_has_taken_a_coming_tile():
    game = at_step_5({"keys": 3}, locations=["Black Smokers"], next=["Jail"])

    game.play("claim Black Smokers", "swap Jail")

    assert tw.position("abyss", game.position()).position() == game.position()


def test_income_is_already_paid_a58():
    game = position({}, {"lords": ["Landlord"], "pearls": 0}, to_move=1)

    assert (turn_of(game), pearls(game)) == (1, [1, 0])


def test_names_and_keys_ignore_letter_case():
    ann = {"Hand": ["CRAB-3"], "lords": [{"name": "master of magic", "under": "jail"}], "locations": ["JAIL"]}

    game = position(ann, court=["ship  master"], council={"Squid": ["Squid-1"]})

    assert (player(game)["hand"], lords(game)) == (["crab-3"], {"Master of Magic": "Jail"})
    assert (board(game)["court"], council(game)) == (["Ship Master"], {"squid": ["squid-1"]})


def test_a_track_puts_the_explorer_to_move_and_a_phase_asks_a_rival():
    assert moves(position(track=["crab-1"])) == {"take", "continue"}

    game = position(track=["crab-1"], phase="offer", to_move=1, next=["crab-2"])
    game.play("buy")

    assert (game.to_move, pearls(game), player(game, 1)["hand"]) == (0, [2, 0], ["crab-1"])


@pytest.mark.parametrize(
    "ann",
    [
        {"lords": [*SIX_LORDS, "Jailer", "Seeker", "Hunter", "Sage"]},
        {"hand": ALLIES, "pearls": 1000},
        {"locations": LOCATIONS},
        {"lords": [dead("Shaman"), dead("Assassin"), dead("Keeper")]},
        {"lords": [under(lord, "Jail") for lord in SIX_LORDS], "locations": ["Jail"]},
    ],
    ids=["ten lords", "every ally", "every location", "three assassinated", "keyless lords covered"],
)
def test_what_play_could_never_reach_is_accepted(ann):
    game = position(ann)

    quiet_turn(game)

    assert turn_of(game) == 1


@pytest.mark.parametrize(
    ("ann", "rest", "fault"),
    [
        ({"hand": ["crab-5", "crab-5"]}, {}, "The game has 1 of 'crab-5', and the position uses 2."),
        ({"lords": ["Jailer"]}, {"court": ["Jailer"]}, "The game has 1 of 'Jailer', and the position uses 2."),
        ({"locations": ["Jail"]}, {"removed": ["Jail"]}, "The game has 1 of 'Jail', and the position uses 2."),
        ({"monster_tokens": [4, 4, 4]}, {}, "The game has 2 of 'token-4', and the position uses 3."),
        ({}, {"discard": ["monster"] * 7}, "The game has 6 of 'monster', and the position uses 7."),
        ({"monster_tokens": [5]}, {}, "players[0].monster_tokens: Expected a whole number from 2 to 4, not 5."),
        ({"pearls": -1}, {}, "players[0].pearls: Expected a whole number from 0"),
        ({"hand": ["monster"]}, {}, "players[0].hand: Unknown ally 'monster'."),
        ({"lords": ["Jailor"]}, {}, "Unknown lord 'Jailor'. Did you mean 'Jailer'?"),
        ({"lords": [{"under": None}]}, {}, "players[0].lords[0]: A lord needs a name."),
        ({"perls": 2}, {}, "Unknown key 'perls'. Did you mean 'pearls'?"),
        ({"lords": [under("Keeper", "Jail")]}, {}, "The Keeper lies under Jail, which this player does not own."),
        (
            {"lords": [dead("Keeper") | {"under": "Jail"}], "locations": ["Jail"]},
            {},
            "cannot lie under a location (A55).",
        ),
        ({}, {"threat": 7}, "threat: Expected a whole number from 1 to 6, not 7."),
        ({}, {"to_move": 2}, "to_move: Expected a whole number from 0 to 1, not 2."),
        ({}, {"court": [*SIX_LORDS, "Keeper"]}, "court: There is room for 6 cards, not 7 (A5)."),
        ({}, {"track": SEVEN_CARDS[:6]}, "track: There is room for 5 cards, not 6 (A5)."),
        ({}, {"council": {"crab": ["squid-1"]}}, "council.crab: squid-1 belongs in the squid pile."),
        ({"hand": ["crab-5"]}, {"next": ["crab-5"]}, "next: 'crab-5' cannot be drawn that often: too few are left."),
        ({"locations": ["Jail"]}, {"next": ["Jail"]}, "next: 'Jail' cannot be drawn that often: too few are left."),
        ({}, {"known": {"hands": [["crab-1"]]}}, "crab-1 is listed as known, but the hand does not hold it."),
        ({}, {"phase": "offer", "to_move": 1}, "phase: 'offer' needs a card on the track."),
        ({}, {"phase": "payment"}, "phase: 'payment' needs 'about' in 'turn' to name a lord at court."),
        ({}, {"turn": {"about": "Jail"}}, "phase: 'action' takes no 'about'."),
    ],
)
def test_an_impossible_position_says_what_is_wrong(ann, rest, fault):
    [found] = faults(ann, **rest)

    assert fault in found


def test_all_faults_are_reported_at_once():
    found = faults(
        {"pearls": -1, "hand": ["crab-5", "crab-6"]}, {"hand": ["crab-5"]}, threat=0, court=["Jailor"], cort=[]
    )

    assert len(found) == 6
    for fault in ("-1", "crab-6", "crab-5", "threat", "Jailor", "cort"):
        assert any(fault in line for line in found)


def test_a_position_takes_the_turn_that_a_view_gives():
    game = tw.new("abyss", seed=1)

    assert tw.position("abyss", game.position() | {"turn": game.view()["turn"]}).view("all") == game.view("all")
