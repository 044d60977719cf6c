"""What the strong bot knows of this game: the plans worth weighing, the features of a state, and their weights."""

from __future__ import annotations

from importlib.resources import files
from typing import Final

from .features import appraise
from .plans import plans

WEIGHTS: Final = files(__package__) / "weights.json"

__all__ = ["WEIGHTS", "appraise", "plans"]
