"""What soldiers do to rivals on arrival (A52, A54-A56)."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.moves import Move
from ....core.piles import minus, plus
from .. import notation as n
from ..cards import HAND_LIMIT, LORDS, TOKEN_NAMES, TOKEN_VALUES
from ..state import AbyssState, Task, Theft
from .phase import Decision, Draw


def exposed_rivals(s: AbyssState, seat: int) -> list[int]:
    return [rival for rival in s.rivals(seat) if "Shaman" not in s.players[rival].active]


def attack(s: AbyssState, seat: int, soldier: str) -> None:
    exposed = exposed_rivals(s, seat)
    for rival in s.rivals(seat):
        if rival not in exposed:
            s.tell("shielded", "A52", rival, lord=soldier)
    if soldier == "Seeker":
        for rival in exposed:
            if pearls := min(2, s.players[rival].pearls):
                s.players[rival].pearls -= pearls
                s.tell("seeker", LORDS[soldier].rule, rival, pearls=pearls)
    elif soldier == "Hunter":
        s.push("hunter", seat)
    elif soldier == "Assassin":
        for rival in reversed(exposed):
            s.push("assassin", seat, str(rival))
    elif soldier in ("Jailer", "Commander"):
        for rival in reversed(exposed):
            s.push(soldier.lower(), rival)


class Jailer(Decision):
    name, rule = "jailer", "A54"

    def needs_secrets(self, s: AbyssState, task: Task) -> bool:
        return True

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [n.DISCARD[ally] for ally in dict.fromkeys(s.players[task.seat].hand)]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        s.players[task.seat].give_up(move.args[0])
        s.picked = plus(s.picked, move.args[0])
        if self._wants_more(s, task):
            s.pending.append(task)
        else:
            s.tell("discard", self.rule, task.seat, allies=list(s.picked), lord=self.name.capitalize())
            s.discard, s.picked = plus(s.discard, *s.picked), ()

    def _wants_more(self, s: AbyssState, task: Task) -> bool:
        return False


class Commander(Jailer):
    name, rule = "commander", "A56"

    def waits(self, s: AbyssState, task: Task) -> bool:
        return self._wants_more(s, task)

    def _wants_more(self, s: AbyssState, task: Task) -> bool:
        return len(s.players[task.seat].hand) > HAND_LIMIT


class Hunter(Decision):
    name, rule = "hunter", "A54"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [n.HUNT[rival] for rival in exposed_rivals(s, task.seat) if s.players[rival].tokens]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        s.push("theft", task.seat, move.args[0])


class Steal(Draw):
    name, pile = "theft", "rival's monster tokens"

    def bag(self, s: AbyssState, task: Task) -> Sequence[str]:
        return [TOKEN_NAMES[value] for value in s.players[int(task.about)].tokens]

    def resolve(self, s: AbyssState, task: Task, outcome: str) -> None:
        s.theft = Theft(int(task.about), task.seat, TOKEN_VALUES[outcome])
        victim, thief = s.players[s.theft.victim], s.players[task.seat]
        victim.tokens = minus(victim.tokens, s.theft.value)
        thief.tokens = plus(thief.tokens, s.theft.value)
        s.tell("theft", "A54", task.seat, victim=s.theft.victim)
        s.confide(task.seat, s.theft.victim, value=s.theft.value)


class Assassin(Decision):
    """One victim among the lords of one rival."""

    name, rule = "assassin", "A55"

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [n.ASSASSINATE[lord] for lord in s.players[int(task.about)].free_lords()]

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        s.players[int(task.about)].deactivate(move.args[0])
        s.tell("assassinate", self.rule, task.seat, lord=move.args[0], victim=int(task.about))


PHASES = (Jailer(), Commander(), Hunter(), Steal(), Assassin())
