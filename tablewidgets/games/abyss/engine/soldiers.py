"""What soldiers do to rivals on arrival (A52, A54-A56)."""

from collections.abc import Sequence

from ....core.moves import Move
from ....core.piles import minus, plus
from ..cards import Lord
from ..state import AbyssState, Task, Theft
from .phase import Decision, Draw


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

    def bag(self, s: AbyssState, task: Task) -> Sequence[str]:
        return [s.components.token_names[value] for value in s.players[int(task.about)].tokens]

    def resolve(self, s: AbyssState, task: Task, outcome: str) -> None:
        s.theft = Theft(int(task.about), task.seat, s.components.token_values[outcome])
        victim, thief = s.players[s.theft.victim], s.players[task.seat]
        victim.tokens = minus(victim.tokens, s.theft.value)
        thief.tokens = plus(thief.tokens, s.theft.value)
        s.tell("theft", "A54", task.seat, victim=s.theft.victim)
        s.confide(task.seat, s.theft.victim, value=s.theft.value)


class Assassin(Decision):
    """One victim among the lords of one rival."""

    name, rule = "assassin", "A55"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [s.components.moves.assassinate[lord] for lord in s.players[int(task.about)].free_lords()]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        s.players[int(task.about)].deactivate(move.args[0])
        s.tell("assassinate", self.rule, task.seat, lord=move.args[0], victim=int(task.about))


PHASES = (Jailer(), Commander(), Hunter(), Steal(), Assassin())
