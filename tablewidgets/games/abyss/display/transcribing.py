"""Abyss on a score sheet: an exploration is one tap for each card."""

from collections.abc import Mapping, Sequence

from ....core.moves import Move
from ....core.transcribing import Transcribing
from ....text.messages import Param, Term, Text, as_written, meaning, msg
from .. import words as w
from ..components import MONSTER, RACES, Components
from ..engine.exploring import Reveal, Token
from ..engine.locations import FirstLocation
from ..engine.powers import Steal
from ..engine.recruiting import NewLord

_QUESTIONS = {
    Reveal.pile: msg("Which card came?"),
    NewLord.pile: msg("Which lord came?"),
    FirstLocation.pile: msg("Which location came?"),
    Token.pile: msg("Which monster token did you get?"),
    Steal.pile: msg("Which monster token was stolen?"),
}


class AbyssTranscribing(Transcribing):
    implies_own_passes = True
    leads = ("explore", "continue")
    headings: Mapping[str, Text] = {
        "council": msg("Council"),
        "recruit": msg("Recruit"),
        "fight": meaning("verb", "Fight for"),
        "pay": meaning("verb", "Pay"),
        "affiliate": meaning("verb", "Affiliate"),
        "claim": meaning("verb", "Claim"),
        "cover": meaning("verb", "Spend"),
        "swap": meaning("verb", "Swap for"),
        "discard": meaning("verb", "Discard"),
        "assassinate": meaning("verb", "Assassinate"),
        "sell": meaning("verb", "Sell"),
        "clear": meaning("verb", "Discard a pile"),
        "replace": meaning("verb", "Replace"),
        "bribe": meaning("verb", "Bribe"),
        "dismiss": meaning("verb", "Give up"),
        "summon": msg("Take"),
        "trade": meaning("verb", "Trade"),
    }

    def __init__(self, c: Components) -> None:
        self._c = c

    def question(self, pile: str, index: int, *, private: bool) -> Text | None:
        return _QUESTIONS.get(pile)

    def grid(self, pile: str) -> Sequence[Sequence[str | None]]:
        if pile != Reveal.pile:
            return ()
        c = self._c
        values, ally_at = sorted(set(c.value.values())), {(c.race[ally], c.value[ally]): ally for ally in c.allies}
        return [
            [*(ally_at.get((race, value)) for value in values), MONSTER if race == RACES[0] else None] for race in RACES
        ]

    def brief(self, outcome: str) -> Param | None:
        if outcome in self._c.race:
            return Term(as_written(str(self._c.value[outcome])), icon=self._c.race[outcome])
        return Term(as_written(""), icon=MONSTER) if outcome == MONSTER else None

    def piece(self, move: Move) -> Param | None:
        name = move.args[0]
        if move.verb == "fight":
            return w.reward(self._c.moves.reward_of[move])
        if name in RACES:
            return Term(as_written(""), icon=name)
        return w.named(name) if name in self._c.lords or name in self._c.locations else self.brief(name)
