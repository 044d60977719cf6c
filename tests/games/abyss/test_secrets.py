"""Who may see what, in views, logs and scores (A78-A81)."""

import pytest

from tests.games.abyss.helpers import at_step_5, hire, recruit, stage

OTHERS = (1, 2, "spectator")


def seen(game, viewpoint):
    return game.view(viewpoint), game.log(viewpoint), game.scores(viewpoint)


def known(game, viewpoint="spectator"):
    return game.view(viewpoint)["known"]


@pytest.mark.parametrize("viewpoint", [0, 1, "spectator"])
def test_decks_and_council_piles_show_only_their_size_a78(viewpoint):
    one = stage(council={"crab": ["crab-1", "crab-2"]}, next=["crab-4", "Jailer", "Jail", "token-4"])
    other = stage(council={"crab": ["crab-3", "crab-5"]}, next=["monster", "Keeper", "Chasm", "token-2"], seed=1)

    view = one.view(viewpoint)

    assert [view[key] for key in ("deck", "lord_deck", "stack", "token_supply")] == [69, 35, 20, 20]
    assert view["council"] == {"crab": 2, "jellyfish": 0, "seahorse": 0, "shellfish": 0, "squid": 0}
    assert seen(one, viewpoint) == seen(other, viewpoint)


def test_hands_and_token_values_are_seen_by_their_owner_only_a79():
    one = stage({"hand": ["crab-1", "squid-2"], "monster_tokens": [2], "locations": ["Chasm"]}, {}, {})
    other = stage({"hand": ["seahorse-5", "squid-4"], "monster_tokens": [4], "locations": ["Chasm"]}, {}, {})

    for viewpoint in (0, "all"):
        ann = one.view(viewpoint)["players"][0]
        assert (ann["hand"], ann["monster_tokens"]) == (["crab-1", "squid-2"], [2])
        assert one.scores(viewpoint)[0] == {"locations": 8, "lords": 0, "allies": 3, "monsters": 2, "total": 13}
    for viewpoint in OTHERS:
        ann = one.view(viewpoint)["players"][0]
        assert (ann["hand"], ann["monster_tokens"], one.scores(viewpoint)[0]["total"]) == (2, 1, 5)
        assert seen(one, viewpoint) == seen(other, viewpoint)


def test_a_drawn_token_is_told_to_its_owner_only_a79():
    one, other = (stage({}, {}, {}, track=["monster"], next=[token]) for token in ("token-4", "token-2"))
    for game in (one, other):
        game.play("fight token")

    assert "Ann draws a monster token worth 4." in one.log(0)
    assert "Ann draws a monster token." in one.log(1)
    for viewpoint in OTHERS:
        assert seen(one, viewpoint) == seen(other, viewpoint)


def test_only_thief_and_victim_learn_the_stolen_value_a79():
    one, other = (hire("Hunter", {}, {"monster_tokens": [2, 4]}, {}, next=[token]) for token in ("token-4", "token-2"))
    for game in (one, other):
        game.play("hunt 1")

    for viewpoint in (0, 1, "all"):
        assert "Ann steals a monster token worth 4 from Bo." in one.log(viewpoint)
        assert known(one, viewpoint)["theft"] == {"victim": 1, "thief": 0, "value": 4}
    for viewpoint in (2, "spectator"):
        assert "Ann steals a monster token from Bo." in one.log(viewpoint)
        assert seen(one, viewpoint) == seen(other, viewpoint)


def test_only_the_player_with_black_smokers_sees_the_stack_and_not_its_order_a79():
    game = at_step_5({"keys": 3}, {}, {}, locations=["Black Smokers"], stack=["Chasm"], next=["Jail", "Abyss"])

    game.play("claim Black Smokers")
    assert game.view(0)["stack"] == ["Abyss", "Chasm", "Jail"]
    assert [game.view(viewpoint)["stack"] for viewpoint in OTHERS] == [3, 3, 3]
    game.play("pass")

    assert game.view(0)["stack"] == 3


def test_all_else_is_public_a80():
    ann = {"pearls": 4, "keys": 1, "lords": ["Keeper"], "locations": ["Jail"], "affiliated": ["crab-2"]}
    game = stage(ann, court=["Miller"], locations=["Chasm"], track=["squid-1"], discard=["crab-5"], threat=3)

    public, whole = game.view(), game.view("all")

    for key in ("court", "locations", "track", "discard", "threat"):
        assert public[key] == whole[key]
    for key in ann:
        assert public["players"][0][key] == whole["players"][0][key]


def test_payments_discards_and_tiles_drawn_are_public_a80():
    game = hire("Jailer", {"keys": 3}, {"hand": ["squid-1"]}, next=["Jail", "Abyss"])

    game.play("discard squid-1", "draw 2")

    assert game.view()["turn"]["drawn"] == ["Jail", "Abyss"]
    assert "Ann recruits the Jailer for crab 4, crab 4, crab 5, jellyfish 5 and seahorse 5." in game.log()
    assert "Bo discards squid 1 for the Jailer." in game.log()


def test_token_values_become_public_at_scoring_a80():
    game = at_step_5({}, {"monster_tokens": [2, 4]}, closer=1)

    assert game.view()["players"][1]["monster_tokens"] == [2, 4]
    assert game.scores("spectator") == game.scores("all")


def test_the_log_names_an_ally_when_revealed_but_not_when_its_pile_is_taken_a81():
    game = stage(next=["crab-3", "squid-1"])

    game.play("explore", "pass", "continue", "pass", "take", "council crab")

    for viewpoint in (0, 1, "all"):
        assert [line for line in game.log(viewpoint) if "crab 3" in line] == ["Ann reveals crab 3."]
    assert game.view(0)["players"][1]["hand"] == 1


def test_known_follows_revealed_allies_into_piles_and_hands_a81():
    game = stage(next=["seahorse-2", "crab-3", "squid-1"])

    game.play("explore", "buy", "continue", "take")
    assert (known(game)["hands"], known(game)["council"]) == ([["squid-1"], ["seahorse-2"]], ["crab-3"])
    game.play("council crab")

    assert (known(game)["hands"], known(game)["council"]) == ([["squid-1"], ["crab-3", "seahorse-2"]], [])


def test_typed_cards_are_unknown_but_a_pile_gives_away_their_race_a81():
    game = stage({"hand": ["squid-5"]}, council={"crab": ["crab-1", "crab-4"]})
    assert known(game) == {"hands": [[], []], "council": [], "theft": None}

    game.play("council crab")

    assert known(game, 1)["hands"] == [["crab", "crab"], []]


def test_a_known_copy_counts_as_the_one_spent_r3():
    ann = {"hand": ["seahorse-4", "seahorse-4", "squid-1"], "pearls": 4}
    game = stage(ann, court=["Shepherd"], known={"hands": [["seahorse-4", "squid-1"]]})

    recruit(game, "Shepherd", "seahorse-4")

    assert known(game, 1)["hands"][0] == ["squid-1"]
