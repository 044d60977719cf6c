"""What the board in js/ draws. Every figure that follows from a rule is worked out here."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from ....text.messages import msg, sentence
from .. import words as w
from ..cards import ROWS, TOKENS, Ally, Lord
from ..components import Components
from ..scoring import lord_points
from ..state import LOCATIONS_TO_END, PHASES, Player, room_for
from ..views import Seen
from . import schema

_ORDINALS = (msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th"))
_TAKING = {"ally": ("take", "adventure"), "location": ("explore", "exploration"), "lord": ("claim", "claim")}


def components(c: Components) -> schema.Components:
    return {
        "cards": {card: _face(c, card) for card in c.cards},
        "rows": {name: _row(c, name) for name in ROWS},
        "phases": [(phase, sentence(w.PHASE_NAMES[phase])) for phase in PHASES],
        "rewards": list(_reward_lines(c)),
        "locations_to_end": LOCATIONS_TO_END,
    }


def _row(c: Components, name: str) -> schema.Row:
    (kind, level), title = ROWS[name], sentence(w.row_title(name))
    verb, phase = _TAKING[kind]
    return {"title": title, "kind": kind, "level": level, "price": c.prices[name], "verb": verb, "phase": phase}


@lru_cache(64)
def crown_lines(c: Components, crowns: int = 0) -> tuple[tuple[int, ...], ...]:
    """The numbers of the crowns on each line of the reward table: those that pay alike, as far as `crowns` at least."""
    numbers = range(1, max(len(c.rewards), crowns) + 1)
    return tuple(tuple(alike) for _, alike in groupby(numbers, key=lambda number: c.reward_line(number - 1)))


def _reward_lines(c: Components) -> Iterator[schema.RewardLine]:
    for numbers in crown_lines(c):
        first, *rest = [_ORDINALS[number - 1] for number in numbers]
        title = msg("{first} to {last}", first=first, last=rest[-1]) if rest else first
        if len(c.rewards) in numbers:
            title = msg("{first} on", first=first)
        yield {"title": sentence(title), "picks": list(c.rewards[numbers[0] - 1].items())}


def _face(c: Components, card: str) -> schema.Card | schema.Lord:
    face, name, text = c.cards[card], sentence(w.named(c, card)), sentence(w.text(c, card))
    printed: schema.Printed = {"name": name, "row": c.row_of[card], "effect": face.effect, "text": text}
    if isinstance(face, Lord):
        return schema.Lord(**printed, power_text=sentence(w.power(face)), score_text=sentence(w.scores(face)))
    cost, crowns = ((face.cost_type, face.cost), face.crowns) if isinstance(face, Ally) else (None, 0)
    return schema.Card(**printed, level=face.level, colour=face.colour, points=face.points, cost=cost, crowns=crowns)


def board(seen: Seen) -> schema.BoardData:
    view, players, limits = seen.view, seen.players, seen.limits
    shared = TOKENS if limits.shared_influence else ("gold",)
    crown = min(len(view["picks"]) + 1, len(seen.components.rewards)) if view["phase"] == "reward" else None
    return {
        "phase": view["phase"],
        "order": [(view["starter"] + step) % len(players) for step in range(len(players))],
        "picks": view["picks"],
        "current_line": next((n for n, line in enumerate(crown_lines(seen.components)) if crown in line), None),
        "last_round": seen.last_round,
        "decks": view["decks"],
        "rows": {name: _slots(seen, name, width) for name, width in limits.widths.items()},
        "takes": limits.takes,
        "most_lords": limits.lords,
        "most_influence": None if limits.shared_influence else limits.influence,
        "supply": {token: room_for(token, players, 0, limits) for token in shared},
        "players": [_player(seen, seat, player) for seat, player in enumerate(players)],
    }


def _slots(seen: Seen, row: str, width: int) -> list[schema.Slot]:
    view, hands = seen.view, seen.view["known"]["hands"]
    gaps = {gap["slot"]: gap["card"] for gap in view["gaps"] if seen.components.row_of[gap["card"]] == row}
    owners = {card: seat for seat, player in enumerate(seen.players) for card in (*player.cards(), *hands[seat])}
    cards = iter(view["rows"][row])
    return [
        schema.Gap(card=gaps[slot], seat=owners[gaps[slot]]) if slot in gaps else next(cards, None)
        for slot in range(width)
    ]


def _player(seen: Seen, seat: int, player: Player) -> schema.Player:
    c, data = seen.components, seen.view["players"][seat]
    lords = [lord for lord in c.lords if lord in player.lords or lord in seen.view["rows"]["lords"]]
    return {
        "influence": player.influence,
        "gold": player.gold,
        "hand": data["hand"],
        "hand_levels": data["hand_levels"],
        "allies": list(player.allies),
        "locations": list(player.locations),
        "lords": list(player.lords),
        "crowns": player.crowns(c),
        "crown_lines": list(map(list, crown_lines(c, player.crowns(c)))),
        "worth": {lord: lord_points(c, player, lord) for lord in lords},
        "too_dear": [
            *(name for name in ROWS if c.prices[name] > player.influence),
            *(ally for ally in player.hand if not player.can_recruit(c.allies[ally])),
        ],
    }
