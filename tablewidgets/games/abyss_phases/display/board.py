"""What the board in js/ draws. Every figure is worked out here, so the page needs no rule."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from ....core.viewpoints import View
from ....text.messages import Text, meaning, msg, plural, sentence, word
from .. import words as w
from ..cards import (
    CARDS,
    COLOURS,
    LOCATIONS_TO_END,
    LORDS,
    OWN_INFLUENCE,
    REWARDS,
    ROW_OF,
    ROWS,
    Lord,
)
from ..scoring import lord_points
from ..state import PHASES, Player, is_last_round, room_for
from ..views import read_limits, read_players

# A lord's card has room for few words. Its whole text is in the tooltip.
_TRIGGERS = {
    "rest": msg("When you rest"),
    "take": msg("Per paid take"),
    "recruit": msg("Per recruit"),
    "location": msg("Per location"),
    "reward": msg("Each Reward"),
}
_ORDINALS = (msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th"))


def components() -> dict[str, Any]:
    return {
        "cards": {card: _face(card) for card in CARDS},
        "rows": {
            name: {"title": sentence(w.row_title(name)), "kind": row.kind, "level": row.level, "price": row.price}
            for name, row in ROWS.items()
        },
        "phases": [[phase, sentence(w.PHASE_NAMES[phase])] for phase in PHASES],
        "rewards": list(_reward_lines()),
        "locations_to_end": LOCATIONS_TO_END,
    }


def _reward_lines() -> Iterator[dict[str, Any]]:
    """The reward table, with crowns that pay alike on one line."""
    for picks, alike in groupby(enumerate(REWARDS), key=lambda line: line[1]):
        first, *rest = [_ORDINALS[index] for index, _ in alike]
        title = msg("{first} to {last}", first=first, last=rest[-1]) if rest else first
        if picks is REWARDS[-1]:
            title = msg("{first} on", first=first)
        yield {"title": sentence(title), "crowns": 1 + len(rest), "picks": list(picks.items())}


def _face(card: str) -> dict[str, Any]:
    face = CARDS[card]
    printed = {**face._asdict(), "name": sentence(w.named(card)), "row": ROW_OF[card], "text": sentence(w.text(card))}
    if isinstance(face, Lord):
        icons, unit = _unit(face)
        printed |= {"when": sentence(_TRIGGERS[face.trigger]), "icons": icons, "unit": sentence(unit)}
    return printed


def _unit(lord: Lord) -> tuple[list[str], Text | str]:
    """What a lord counts, as icons and a word or two."""
    match lord.counts:
        case "sets":
            return [w.icon(colour) for colour in COLOURS], ""
        case "allies":
            return [], meaning("counted", "ally") if lord.per == 1 else meaning("counted", "allies")
        case "level1" | "level2" | "level3":
            return [], plural("ally {level}", "allies {level}", lord.per, level=w.NUMERALS[int(lord.counts[-1])])
        case "location2":
            return [w.icon("location")], meaning("a level, after an icon", "II")
        case "crowns":
            return ["crown"], ""
    return [w.icon(lord.counts)], "" if lord.counts == "gold" else word(lord.counts)


def board(view: View) -> dict[str, Any]:
    """The view less what is only remembered, with what each seat can afford and each lord would score."""
    players, limits = read_players(view), read_limits(view)
    return {
        **{key: view[key] for key in ("phase", "starter", "picks", "decks")},
        "last_round": is_last_round(players, view["round"]),
        "rows": {name: _slots(view, players, name, width) for name, width in limits.widths.items()},
        "takes": limits.takes,
        "most_lords": limits.lords,
        "most_influence": None if limits.shared_influence else OWN_INFLUENCE,
        "supply": {
            "gold": room_for("gold", players, 0, limits),
            "influence": room_for("influence", players, 0, limits) if limits.shared_influence else None,
        },
        "players": [_player(view, data, player) for data, player in zip(view["players"], players, strict=True)],
    }


def _slots(view: View, players: Sequence[Player], row: str, width: int) -> list[Any]:
    """For each slot: its card, who took which card from it this round, or None."""
    gaps = {gap["slot"]: gap["card"] for gap in view["gaps"] if ROW_OF[gap["card"]] == row}
    owners = {
        card: seat for seat, player in enumerate(players) for card in (*player.cards(), *view["known"]["hands"][seat])
    }
    cards = iter(view["rows"][row])
    return [
        {"card": gaps[slot], "seat": owners[gaps[slot]]} if slot in gaps else next(cards, None) for slot in range(width)
    ]


def _player(view: View, data: dict[str, Any], player: Player) -> dict[str, Any]:
    lords = [lord for lord in LORDS if lord in player.lords or lord in view["rows"]["lords"]]
    return {
        **{key: data[key] for key in ("influence", "gold", "hand", "hand_levels", "allies", "locations", "lords")},
        "crowns": player.crowns(),
        "worth": {lord: lord_points(player, lord) for lord in lords},
        "too_dear": [
            *(name for name, row in ROWS.items() if row.price > player.influence),
            *(ally for ally in player.hand if not player.can_recruit(ally)),
        ],
    }
