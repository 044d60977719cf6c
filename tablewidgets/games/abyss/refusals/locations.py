"""Refusals in taking a location and spending keys (A39-A43, A66, A67)."""

from __future__ import annotations

from ....core.verdicts import no
from ....text.errors import Refusal
from ....text.messages import plural, series
from .. import words as w
from ..cards import KEY, KEYS_NEEDED
from .attempt import Attempt, not_active


def too_few_keys(t: Attempt) -> Refusal | None:
    if (keys := t.player.key_count()) >= KEYS_NEEDED:
        return None
    return no("A39", "A location takes {needed} keys, and you have {keys}.", needed=KEYS_NEEDED, keys=w.amount(keys))


def draw(t: Attempt) -> Refusal | None:
    if not t.s.stack:
        return no("A42", "The stack is empty, so you must take a face-up location.")
    if int(t.target) > len(t.s.stack):
        tiles = plural("{n} tile", "{n} tiles", len(t.s.stack))
        return no("A42", "The stack holds {tiles}, so you cannot draw {count}.", tiles=tiles, count=t.target)
    return None


def claim(t: Attempt) -> Refusal | None:
    if t.phase == "keep" and t.target not in t.s.drawn:
        drawn = series(map(w.named, t.s.drawn), either=True)
        return no("A66" if t.about else "A40", "You must keep one of the tiles drawn: {drawn}.", drawn=drawn)
    if t.phase != "keep" and t.target not in t.s.locations:
        rule = "A62" if t.phase == "exchange" else "A40"
        return no(rule, "{tile} is not in the face-up row.", tile=w.named(t.target))
    return None


def cover(t: Attempt) -> Refusal | None:
    if t.target in t.s.picked:
        return no("A41", "You have already picked the {lord}.", lord=w.named(t.target))
    keyless = None if t.c.lords[t.target].keys else no("A41", "The {lord} has no key.", lord=w.named(t.target))
    return not_active(t, t.target, "A41") or keyless


def spend(t: Attempt) -> Refusal | None:
    if t.s.options["keys"] != "published":
        return no(
            "A41",
            "Lords’ keys are spent before tokens, and you have {n} lords with a key.",
            n=len(t.player.keyed_lords()),
        )
    if not t.player.keys:
        return no("A41", "You have no key token.")
    if t.player.keys <= t.s.picked.count(KEY):
        return no("A41", "You have already picked your {tokens}.", tokens=w.key_tokens(t.player.keys))
    return None


def swap(t: Attempt) -> Refusal | None:
    return None if t.target in t.s.stack else no("A67", "{tile} is not in the stack.", tile=w.named(t.target))
