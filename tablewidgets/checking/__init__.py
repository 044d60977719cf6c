"""The property suite that every game shares.

A check is any function of these modules that takes a Walk and returns nothing. Its docstring says what must hold, for
the game's author.
"""

from inspect import isfunction
from types import NoneType
from typing import get_type_hints

from . import keeping, playing, secrecy, showing
from .walks import Walk

FOUNDATIONS = [
    playing.components_are_conserved,
    keeping.playing_on_a_copy_changes_only_the_copy,
    playing.winners_have_the_top_score,
    showing.every_view_is_drawn,
    keeping.a_position_restores_every_state,
]
"""If one of these fails, many others fail only because of it."""
CHECKS = FOUNDATIONS + [
    each
    for module in (playing, keeping, showing, secrecy)
    for each in vars(module).values()
    if isfunction(each) and each not in FOUNDATIONS and get_type_hints(each) == {"walk": Walk, "return": NoneType}
]
