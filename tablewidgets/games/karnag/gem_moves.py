"""The last moves of the table, and two thirds of it. They are added on import, which dealing need not wait for."""

from typing import Final

from .geometry import POSTS
from .notation import TABLE

# Pairs that can never cross are moves too, so that trying one gets a rule and not a spelling hint.
GEM: Final = {(one, other): TABLE.add("gem", one, other) for one in POSTS for other in POSTS if one != other}

WHOLE_TABLE: Final = TABLE
