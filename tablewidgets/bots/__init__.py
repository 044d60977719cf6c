"""Players that choose their own moves."""

from ..core.players import Bot
from ..text.errors import TableError
from ..text.messages import msg
from ..text.spelling import Names
from .simple import EasyBot, RandomBot
from .strong import StrongBot

LEVELS: dict[str, type[Bot]] = {kind.level: kind for kind in (EasyBot, RandomBot, StrongBot)}


def make_bot(level: object, seed: int | None = None, seconds: object = None, iterations: object = None) -> Bot:
    kind = LEVELS[Names(msg("bot level"), LEVELS).get(level)]
    if kind is StrongBot:
        return StrongBot(seed, seconds, iterations)
    if seconds is not None or iterations is not None:
        given = "iterations" if seconds is None else "seconds"
        raise TableError(f"The {kind.level!r} bot does not search, so it takes no {given}. Only 'strong' does.")
    return kind(seed)
