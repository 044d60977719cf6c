"""The bot's tastes, in points unless they say otherwise. The rules' own numbers come from the components."""

from typing import Final

ENERGY: Final = 0.5
"""One energy that is kept for a later round."""
STEP: Final = 0.1
"""A step of a Move that no action needs, and that can prepare the next round."""
THRIFT: Final = 0.01
"""Energy or a step in the last round, when it only breaks ties."""
ON_POST: Final = 1.2
"""A druid that starts the next round on the path."""
CARD: Final = 0.5
"""A card's use, on top of its points at the end."""
TRACK: Final = (0.55, 0.8, 0.45, 0.1, 0.55)
"""For each of TRACKS, one unit of its effect for one round."""
TOP_LEVEL: Final = 0.6
"""How much of the top level's points carries down to each level below it."""

ENCIRCLED: Final = 0.5
"""The chance of that ending, until the loop is closed."""
LONE_GEM: Final = 0.8
"""The chance that a gem finds a partner."""
LINK: Final = 0.3
"""For each cell of a new link, if the loop suits the bot."""
RIVAL: Final = 0.5
"""The share of a rival's gain that counts as a loss."""
CONTESTED: Final = 0.6
"""The chance of being first to a creature that a rival sees."""

READY: Final = 0.25
"""The share of a gem or a capture that is earned by standing ready for it."""
PROSPECT: Final = 0.05
"""The same for a lone ray over a good cell."""
CROWDED: Final = 1.0
"""A half that is about to fill up."""

PLANS: Final = 6
"""How many plans are kept after each action."""
QUICK_PLANS: Final = 2
"""The same when choosing a cube or a card, which takes a search for each choice."""
