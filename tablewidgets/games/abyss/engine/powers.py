"""A lord's arrival, the powers that ask their owner something, and turn powers (A44-A49, A58-A66).

Ongoing powers apply where their rule does: in the price, the fight, the council action and so on.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from ....core.moves import Move
from ....core.piles import minus, plus
from .. import notation as n
from ..cards import BRIBE, LORDS, SLAVER_PEARLS
from ..state import AbyssState, Task
from .locations import draw_tiles, gain, move_lords
from .phase import Decision, Draw
from .soldiers import attack

TURN_POWERS = {"sell": "Slaver", "clear": "Oracle", "replace": "Opportunist"}
_PEARLS = {"Trader": 3, "Peddler": 2, "Shopkeeper": 1, "Landlord": 1}
_TILES = {"Hermit": 1, "Sage": 2, "Elder": 3}
_ASKING = ("Apprentice", "Illusionist", "Corruptor", "Traitor", "Schemer")


def arrive(s: AbyssState, seat: int, lord: str) -> None:
    player = s.players[seat]
    player.lords += (lord,)
    player.active += (lord,)
    if LORDS[lord].guild == "soldier":
        attack(s, seat, lord)
    elif lord in _PEARLS:
        player.pearls += _PEARLS[lord]
        s.tell("income", LORDS[lord].rule, seat, lord=lord, pearls=_PEARLS[lord])
    elif lord in _TILES:
        draw_tiles(s, seat, _TILES[lord], ambassador=lord)
    elif lord in _ASKING:
        s.push(lord.lower(), seat)
    elif lord == "Invoker":
        s.extra_turn = True


def turn_power_moves(s: AbyssState, seat: int) -> list[Move]:
    active, moves = s.players[seat].active, []
    if "Slaver" in active and "Slaver" not in s.used:
        moves += [n.SELL[ally] for ally in dict.fromkeys(s.players[seat].hand)]
    if "Oracle" in active and "Oracle" not in s.used:
        moves += [n.CLEAR[race] for race, pile in s.council.items() if pile]
    if "Opportunist" in active and "Opportunist" not in s.used and s.lord_deck:
        moves += [n.REPLACE[lord] for lord in s.court]
    return moves


def use_turn_power(s: AbyssState, seat: int, move: Move) -> None:
    target = move.args[0]
    s.used = plus(s.used, TURN_POWERS[move.verb])
    if move.verb == "sell":
        s.players[seat].give_up(target)
        s.players[seat].pearls += SLAVER_PEARLS
        s.discard = plus(s.discard, target)
        s.tell("sell", "A59", seat, card=target, pearls=SLAVER_PEARLS)
    elif move.verb == "clear":
        pile, _ = s.lift_pile(target)
        s.discard = plus(s.discard, *pile)
        s.tell("clear", "A59", seat, race=target, count=len(pile))
    else:
        s.court, s.removed = minus(s.court, target), plus(s.removed, target)
        s.tell("replace", "A59", seat, lord=target)
        s.push("new-lord", seat)


class OptionalPower(Decision):
    """An arrival power that may be declined, and is then lost (A46)."""

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        uses = self.uses(s, task)
        return [*uses, n.PASS] if uses else uses

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        if move.verb == "pass":
            s.tell("decline", "A46", task.seat, lord=self.name.capitalize())
        else:
            self.use(s, task.seat, move.args[0])

    @abstractmethod
    def uses(self, s: AbyssState, task: Task) -> list[Move]: ...

    @abstractmethod
    def use(self, s: AbyssState, seat: int, target: str) -> None: ...


class Corruptor(OptionalPower):
    name, rule = "corruptor", "A64"

    def uses(self, s: AbyssState, task: Task) -> list[Move]:
        return [n.BRIBE[lord] for lord in s.court] if s.players[task.seat].pearls >= BRIBE else []

    def use(self, s: AbyssState, seat: int, target: str) -> None:
        s.players[seat].pearls -= BRIBE
        s.court = minus(s.court, target)
        s.tell("bribe", self.rule, seat, lord=target, pearls=BRIBE)
        arrive(s, seat, target)


def _dismissals(s: AbyssState, seat: int, besides: str) -> list[Move]:
    return [n.DISMISS[lord] for lord in s.players[seat].free_lords() if lord != besides]


def _dismiss(s: AbyssState, seat: int, lord: str, by: str) -> None:
    player = s.players[seat]
    player.lords = minus(player.lords, lord)
    player.deactivate(lord)
    s.removed = plus(s.removed, lord)
    s.tell("dismiss", "A65", seat, lord=lord, by=by)


class Traitor(OptionalPower):
    name, rule = "traitor", "A65"

    def uses(self, s: AbyssState, task: Task) -> list[Move]:
        return _dismissals(s, task.seat, "Traitor") if s.court else []

    def use(self, s: AbyssState, seat: int, target: str) -> None:
        s.picked = (target,)
        s.push("summon", seat)


class Summon(Decision):
    """The Traitor's second step: the court lord to take for the one picked."""

    name, rule = "summon", "A65"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [n.SUMMON[lord] for lord in s.court]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        _dismiss(s, task.seat, s.picked[0], "Traitor")
        s.picked, s.court = (), minus(s.court, move.args[0])
        s.tell("summon", self.rule, task.seat, lord=move.args[0])
        arrive(s, task.seat, move.args[0])


class Schemer(OptionalPower):
    name, rule = "schemer", "A65"

    def uses(self, s: AbyssState, task: Task) -> list[Move]:
        return _dismissals(s, task.seat, "Schemer") if s.lord_deck else []

    def use(self, s: AbyssState, seat: int, target: str) -> None:
        _dismiss(s, seat, target, "Schemer")
        s.push("scheme", seat)


class Scheme(Draw):
    name, pile = "scheme", "lord deck"

    def bag(self, s: AbyssState, task: Task) -> Sequence[str]:
        return s.lord_deck

    def resolve(self, s: AbyssState, task: Task, outcome: str) -> None:
        s.lord_deck = minus(s.lord_deck, outcome)
        s.tell("scheme", "A65", task.seat, lord=outcome)
        arrive(s, task.seat, outcome)


class Illusionist(OptionalPower):
    name, rule = "illusionist", "A62"

    def uses(self, s: AbyssState, task: Task) -> list[Move]:
        return [n.TRADE[name] for name in s.players[task.seat].locations] if s.locations else []

    def use(self, s: AbyssState, seat: int, target: str) -> None:
        s.picked = (target,)
        s.push("exchange", seat)


class Exchange(Decision):
    """The Illusionist's second step: the face-up location to take for the one picked."""

    name, rule = "exchange", "A62"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [n.CLAIM[name] for name in s.locations]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        old, new, s.picked = s.picked[0], move.args[0], ()
        s.locations = (*minus(s.locations, new), old)
        s.tell("trade", self.rule, task.seat, old=old, location=new)
        gain(s, task.seat, new)
        move_lords(s.players[task.seat], old, new)


PHASES = (Corruptor(), Traitor(), Summon(), Schemer(), Scheme(), Illusionist(), Exchange())
