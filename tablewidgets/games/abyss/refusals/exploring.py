"""Refusals in plotting, exploring and the council (A10-A24)."""

from __future__ import annotations

from functools import reduce

from ....core.verdicts import no
from ....text.errors import Refusal
from ....text.messages import msg, plural, word
from .. import words as w
from ..cards import COURT_SIZE, MONSTER, TRACK_SLOTS
from ..engine.exploring import ally_price, reward_level
from ..state import harming
from .attempt import Attempt, empty_pile


def plot(t: Attempt) -> Refusal | None:
    if len(t.s.court) >= COURT_SIZE:
        return no("A10", "The court is full: it holds {n} lords already.", n=len(t.s.court))
    if not t.s.lord_deck:
        return no("A10", "The lord deck is empty.")
    return None if t.player.pearls else no("A10", "Plotting costs {price}, and you have none.", price=w.pearls(1))


def unsold(t: Attempt) -> Refusal:
    if t.s.track[-1] == MONSTER:
        return no("A13", "A monster is never for sale.")
    return no(
        "A19",
        "Every rival has passed, has already bought or cannot pay {price}, so {ally} is no longer for sale.",
        price=w.pearls(ally_price(t.s)),
        ally=w.card(t.s.track[-1]),
    )


def take(t: Attempt) -> Refusal | None:
    if t.s.track[-1] == MONSTER:
        return no("A13", "The newest card is a monster, which is fought or left, never taken.")
    return None


def go_on(t: Attempt) -> Refusal | None:
    if len(t.s.track) < TRACK_SLOTS:
        return None
    if t.s.track[-1] == MONSTER:
        return no("A14", "Slot {n} is the last, so its monster must be fought.", n=TRACK_SLOTS)
    return no("A14", "Slot {n} is the last, so {ally} must be taken.", n=TRACK_SLOTS, ally=w.card(t.s.track[-1]))


def fight(t: Attempt) -> Refusal | None:
    s, wanted = t.s, t.c.moves.reward_of[t.move]
    if s.track[-1] != MONSTER:
        return no("A11", "Only the newest card can be fought, and {ally} is no monster.", ally=w.card(s.track[-1]))
    level = reward_level(s.players, s.actor, s.threat)
    if wanted not in t.c.rewards[level]:
        # Each "or" is spelt out, because an option can itself be a list.
        row = reduce(lambda a, b: msg("{first}, or {second}", first=a, second=b), map(w.reward, t.c.rewards[level]))
        if level == s.threat:
            return no("A22", "Threat {threat} gives {row}.", threat=s.threat, row=row)
        return no(
            "A57",
            "A rival’s {lord} lowers threat {threat} to {level}, which gives {row}.",
            lord=word(harming(s.players, s.actor, "lower_threat")[0].name),
            threat=s.threat,
            level=level,
            row=row,
        )
    if wanted.tokens > len(s.token_supply):
        tokens = plural("{n} monster token", "{n} monster tokens", wanted.tokens)
        return no(
            "A23",
            "That reward takes {tokens}, and the supply holds {left}.",
            tokens=tokens,
            left=w.amount(len(s.token_supply)),
        )
    return None


def council(t: Attempt) -> Refusal | None:
    return empty_pile(t, "A24")
