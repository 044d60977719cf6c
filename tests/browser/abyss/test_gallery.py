"""The fullest positions fit each screen, and every move in them can be clicked."""

from functools import cache
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.games.abyss.engine import DECISIONS
from tests.browser.fitting import misfits
from tests.browser.stage import staging

NAMES = ["Wolfeschlegelsteinhausenbergerdorff Jnr.", "Bo", "Marie-Antoinette de la Tour", "Di"]


@cache
def gallery():
    """From random games, the fullest position for each kind of decision; and a few that are fuller still."""
    rng, found, sizes = Random(0), {}, {}
    for seed in range(60):
        game = tw.new("abyss", NAMES[: 2 + seed % 3], seed=seed, keys="published")
        while not game.is_over:
            position, moves = game.position(), game.moves()
            kind = position["phase"], frozenset(move.verb for move in moves) & {"fight", "sell", "replace", "clear"}
            if (size := len(str(position))) > sizes.get(kind, 0):
                found[kind], sizes[kind] = position, size
            game.play(rng.choice(moves))
    covering = tw.position(
        "abyss", {"players": [{"keys": 2, "lords": ["Keeper", "Slaver"]}, {}], "phase": "location"}, keys="published"
    )
    covering.play("draw 1", "cover Keeper")
    found["cover", None] = covering.position()
    assert {phase for phase, _ in found} == set(DECISIONS)
    cards = tw.cards("abyss")
    lords, tiles = ([row["name"] for row in cards if row["kind"] == kind] for kind in ("lord", "location"))
    allies = [row["name"] for row in cards if row["kind"] == "ally" for _ in range(row["copies"])]
    robbed = [{"name": name, "monster_tokens": [2]} for name in (NAMES[0], NAMES[2], NAMES[1])]
    by_length = sorted(tiles, key=len, reverse=True)
    return [
        *found.values(),
        game.position(),
        *({"court": lords[start : start + 6], "locations": tiles} for start in range(0, len(lords), 6)),
        {
            "players": [{"hand": allies[13:]}, {"lords": ["Recruiter"]}],
            "court": ["Sage"],
            "council": {"crab": allies[:13]},
        },
        {
            "players": [{"hand": allies[::2]}, {}],
            "court": ["Sage"],
            "phase": "payment",
            "turn": {"about": "Sage", "picked": allies[1::2]},
        },
        {"track": ["crab-1", "monster"], "threat": 5},
        *({"players": [{"hand": allies[::2][:count]}, {}]} for count in (9, 18, 27)),
        *({"locations": by_length[:count]} for count in (2, 3, 8)),
        *(
            {"players": [{"keys": 3}, {}], "phase": "location", "locations": by_length[:count]}
            for count in (3, 7, 9, 13, 20)
        ),
        *(
            {"players": [{"keys": 3}, {}], "phase": "keep", "locations": rest, "turn": {"drawn": by_length[:4]}}
            for rest in (by_length[4:5], by_length[4:7], by_length[4:9], by_length[4:])
        ),
        *({"track": ["monster"], "threat": threat} for threat in (4, 6)),
        *({"players": [{"lords": ["Hunter"]}, *robbed[:count]], "phase": "hunter"} for count in (2, 3)),
        *(affiliating(count) for count in (2, 5)),
    ]


def affiliating(count):
    """With a choice among so many allies."""
    races = ["jellyfish", "shellfish", "seahorse", "crab", "squid"]
    paid = [f"{race}-{3 if index < count else 4}" for index, race in enumerate(races)]
    game = tw.position("abyss", {"players": [{"hand": paid}, {}], "court": ["Sage"]})
    game.play("recruit Sage", *(f"pay {ally}" for ally in paid), "confirm")
    assert len(game.moves()) == count
    return game.position()


@pytest.mark.parametrize(
    ("screen", "lang", "open_hands"),
    [("small-laptop", "fr", True), ("laptop", "sv", False), ("phone", "fr", False), ("landscape", "fa", True)],
)
def test_nothing_is_clipped_and_every_legal_move_can_be_clicked(browser, screen, lang, open_hands):
    first_seen = {}
    with staging(browser, screen) as stage:
        for number, position in enumerate(gallery()):
            game = tw.position("abyss", position)
            stage.show(tw.play(game, viewpoint="all" if open_hands else game.to_move or 0, lang=lang))
            found = misfits(stage, game.moves(), everywhere=True)
            first_seen = dict.fromkeys(found, number) | first_seen

    assert first_seen == {}
