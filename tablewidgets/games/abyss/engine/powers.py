"""A lord's arrival, what soldiers do to rivals, and the other powers that ask something (A44-A49, A52-A66).

Ongoing powers apply where their rule does: in the price, the fight, the council action and so on.
"""

from abc import abstractmethod
from collections.abc import Sequence

from ....core.moves import Move
from ....core.piles import minus, plus
from ....core.unknown import UNKNOWN
from ..components import ATTACKS, Effect, Lord
from ..state import AbyssState, Player, Task, Theft
from .exploring import pay_income
from .locations import draw_tiles, gain, move_lords
from .phase import Decision, Draw

_ASKING: dict[Effect, str] = {
    "take_pile": "apprentice",
    "trade": "illusionist",
    "bribe": "corruptor",
    "summon": "traitor",
    "scheme": "schemer",
}


def arrive(s: AbyssState, seat: int, name: str) -> None:
    player = s.players[seat]
    player.lords += (name,)
    if name == UNKNOWN:
        return
    lord = s.components.lords[name]
    player.active += (name,)
    if lord.effect in ATTACKS:
        attack(s, seat, lord)
    elif lord.effect in ("pearls", "income"):
        pay_income(s, seat, lord)
    elif lord.effect == "draw_locations":
        draw_tiles(s, seat, lord.n, ambassador=name)
    elif lord.effect in _ASKING:
        s.push(_ASKING[lord.effect], seat)
    elif lord.effect == "extra_turn":
        s.extra_turn = True


def ready_powers(player: Player, used: Sequence[str]) -> dict[str, Lord]:
    """By its verb, each turn power that is left to use. Of several lords with one, the highest number goes first."""
    ready: dict[str, Lord] = {}
    for name in player.active:
        if name in player.components.with_turn_power and name not in used:
            lord = player.components.lords[name]
            if lord.effect not in ready or lord.n > ready[lord.effect].n:
                ready[lord.effect] = lord
    return ready


def turn_power_moves(s: AbyssState, seat: int) -> list[Move]:
    player = s.players[seat]
    if s.components.with_turn_power.isdisjoint(player.active):  # as in most turns
        return []
    table, ready, moves = s.components.moves, ready_powers(player, s.used), []
    if "sell" in ready:
        moves += [table.sell[ally] for ally in dict.fromkeys(player.hand)]
    if "clear" in ready:
        moves += [table.clear[race] for race, pile in s.council.items() if pile]
    if "replace" in ready and s.lord_deck:
        moves += [table.replace[lord] for lord in s.court]
    return moves


def use_turn_power(s: AbyssState, seat: int, move: Move) -> None:
    target, lord = move.args[0], ready_powers(s.players[seat], s.used)[move.verb]
    s.used = plus(s.used, lord.name)
    if move.verb == "sell":
        s.players[seat].give_up(target)
        s.players[seat].pearls += lord.n
        s.discard = plus(s.discard, target)
        s.tell("sell", "A59", seat, source=lord.name, card=target, pearls=lord.n)
    elif move.verb == "clear":
        pile, _ = s.lift_pile(target)
        s.discard = plus(s.discard, *pile)
        s.tell("clear", "A59", seat, source=lord.name, race=target, count=len(pile))
    else:
        s.court, s.removed = minus(s.court, target), plus(s.removed, target)
        s.tell("replace", "A59", seat, source=lord.name, lord=target)
        s.push("new-lord", seat)


class OptionalPower(Decision):
    """An arrival power that may be declined, and is then lost (A46)."""

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        uses = self.uses(s, task)
        return [*uses, s.components.moves.pass_] if uses else uses

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        if move.verb == "pass":
            s.tell("decline", "A46", task.seat, lord=s.lord_behind(task).name)
        else:
            self.use(s, task, move.args[0])

    @abstractmethod
    def uses(self, s: AbyssState, task: Task) -> list[Move]: ...

    @abstractmethod
    def use(self, s: AbyssState, task: Task, target: str) -> None: ...


class Corruptor(OptionalPower):
    name, rule = "corruptor", "A64"

    def uses(self, s: AbyssState, task: Task) -> list[Move]:
        can_pay = s.players[task.seat].pearls >= s.lord_behind(task).n
        return [s.components.moves.bribe[lord] for lord in s.court] if can_pay else []

    def use(self, s: AbyssState, task: Task, target: str) -> None:
        briber = s.lord_behind(task)
        s.players[task.seat].pearls -= briber.n
        s.court = minus(s.court, target)
        s.tell("bribe", self.rule, task.seat, source=briber.name, lord=target, pearls=briber.n)
        arrive(s, task.seat, target)


def _dismissals(s: AbyssState, task: Task) -> list[Move]:
    itself = s.lord_behind(task).name
    return [s.components.moves.dismiss[lord] for lord in s.players[task.seat].free_lords() if lord != itself]


def _dismiss(s: AbyssState, task: Task, lord: str) -> None:
    player, by = s.players[task.seat], s.lord_behind(task).name
    player.lords = minus(player.lords, lord)
    player.deactivate(lord)
    s.removed = plus(s.removed, lord)
    s.tell("dismiss", "A65", task.seat, lord=lord, by=by)


class Traitor(OptionalPower):
    name, rule = "traitor", "A65"

    def uses(self, s: AbyssState, task: Task) -> list[Move]:
        return _dismissals(s, task) if s.court else []

    def use(self, s: AbyssState, task: Task, target: str) -> None:
        s.picked = (target,)
        s.push("summon", task.seat)


class Summon(Decision):
    """The Traitor's second step: the court lord to take for the one picked."""

    name, rule = "summon", "A65"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [s.components.moves.summon[lord] for lord in s.court]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        _dismiss(s, task, s.picked[0])
        s.picked, s.court = (), minus(s.court, move.args[0])
        s.tell("summon", self.rule, task.seat, lord=move.args[0])
        arrive(s, task.seat, move.args[0])


class Schemer(OptionalPower):
    name, rule = "schemer", "A65"

    def uses(self, s: AbyssState, task: Task) -> list[Move]:
        return _dismissals(s, task) if s.lord_deck else []

    def use(self, s: AbyssState, task: Task, target: str) -> None:
        _dismiss(s, task, target)
        s.push("scheme", task.seat)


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
        return [s.components.moves.trade[name] for name in s.players[task.seat].locations] if s.locations else []

    def use(self, s: AbyssState, task: Task, target: str) -> None:
        s.picked = (target,)
        s.push("exchange", task.seat)


class Exchange(Decision):
    """The Illusionist's second step: the face-up location to take for the one picked."""

    name, rule = "exchange", "A62"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [s.components.moves.claim[name] for name in s.locations]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        old, new, s.picked = s.picked[0], move.args[0], ()
        s.locations = (*minus(s.locations, new), old)
        s.tell("trade", self.rule, task.seat, source=s.lord_behind(task).name, old=old, location=new)
        gain(s, task.seat, new)
        move_lords(s.players[task.seat], old, new)


def exposed_rivals(s: AbyssState, seat: int) -> list[int]:
    return [rival for rival in s.rivals(seat) if not s.players[rival].having("shield")]


def attack(s: AbyssState, seat: int, soldier: Lord) -> None:
    exposed = exposed_rivals(s, seat)
    for rival in s.rivals(seat):
        if rival not in exposed:
            s.tell("shielded", "A52", rival, source=s.players[rival].having("shield")[0].name, lord=soldier.name)
    if soldier.effect == "fine":
        for rival in exposed:
            if pearls := min(soldier.n, s.players[rival].pearls):
                s.players[rival].pearls -= pearls
                s.tell("seeker", "A54", rival, source=soldier.name, pearls=pearls)
    elif soldier.effect == "steal_token":
        s.push("hunter", seat)
    elif soldier.effect == "assassinate":
        for rival in reversed(exposed):
            s.push("assassin", seat, str(rival))
    elif soldier.effect == "discard":
        for rival in reversed(exposed):
            for _ in range(soldier.n):
                s.push("jailer", rival)
    elif soldier.effect == "hand_limit":
        for rival in reversed(exposed):
            s.push("commander", rival)


class Jailer(Decision):
    name, rule, secret = "jailer", "A54", True

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [s.components.moves.discard[ally] for ally in dict.fromkeys(s.players[task.seat].hand)]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        s.players[task.seat].give_up(move.args[0])
        s.picked = plus(s.picked, move.args[0])
        if self._wants_more(s, task):
            s.pending.append(task)
        else:
            s.tell("discard", self.rule, task.seat, allies=list(s.picked), lord=s.lord_behind(task).name)
            s.discard, s.picked = plus(s.discard, *s.picked), ()

    def _wants_more(self, s: AbyssState, task: Task) -> bool:
        return False


class Commander(Jailer):
    name, rule = "commander", "A56"

    def waits(self, s: AbyssState, task: Task) -> bool:
        return self._wants_more(s, task)

    def _wants_more(self, s: AbyssState, task: Task) -> bool:
        return len(s.players[task.seat].hand) > s.lord_behind(task).n


class Hunter(Decision):
    name, rule = "hunter", "A54"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [s.components.moves.hunt[rival] for rival in exposed_rivals(s, task.seat) if s.players[rival].tokens]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        s.push("theft", task.seat, move.args[0])


class Steal(Draw):
    name, pile = "theft", "rival's monster tokens"

    def waits(self, s: AbyssState, task: Task) -> bool:
        return bool(s.players[int(task.about)].tokens)

    def bag(self, s: AbyssState, task: Task) -> Sequence[str]:
        return [s.components.token_names[value] for value in s.players[int(task.about)].tokens]

    def resolve(self, s: AbyssState, task: Task, outcome: str) -> None:
        s.theft = Theft(int(task.about), task.seat, s.components.token_values.get(outcome, 0))
        victim, thief = s.players[s.theft.victim], s.players[task.seat]
        victim.tokens = minus(victim.tokens, s.theft.value)
        thief.tokens = plus(thief.tokens, s.theft.value)
        s.tell("theft", "A54", task.seat, victim=s.theft.victim)
        s.confide(task.seat, s.theft.victim, value=s.theft.value or UNKNOWN)


class Assassin(Decision):
    """One victim among the lords of one rival."""

    name, rule = "assassin", "A55"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [s.components.moves.assassinate[lord] for lord in s.players[int(task.about)].free_lords()]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        s.players[int(task.about)].deactivate(move.args[0])
        s.tell("assassinate", self.rule, task.seat, lord=move.args[0], victim=int(task.about))


_SOLDIERS = (Jailer(), Commander(), Hunter(), Steal(), Assassin())
PHASES = (*_SOLDIERS, Corruptor(), Traitor(), Summon(), Schemer(), Scheme(), Illusionist(), Exchange())
