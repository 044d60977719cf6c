"""The property suite that every game shares. A check's docstring says what must hold, for the game's author."""

from __future__ import annotations

from . import keeping, playing, secrecy, showing

FOUNDATIONS = [
    playing.components_are_conserved,
    keeping.playing_on_a_copy_changes_only_the_copy,
    playing.winners_have_the_top_score,
    showing.every_view_is_drawn,
    keeping.a_position_restores_every_state,
]
"""If one of these fails, many others fail only because of it."""
CHECKS = list(dict.fromkeys([*FOUNDATIONS, *playing.CHECKS, *keeping.CHECKS, *showing.CHECKS, *secrecy.CHECKS]))
