"""Players that choose their own moves."""

from __future__ import annotations

from ..core.players import Bot
from ..core.spelling import Names
from ..core.text import msg
from .simple import EasyBot, RandomBot

LEVELS: dict[str, type[Bot]] = {kind.level: kind for kind in (EasyBot, RandomBot)}


def make_bot(level: object, seed: int | None = None) -> Bot:
    return LEVELS[Names(msg("bot level"), LEVELS).get(level)](seed)
