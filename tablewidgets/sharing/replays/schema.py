"""What a replay holds."""

from typing import NotRequired, TypedDict

from ...presenter.protocol.fixed import Fixed
from ...presenter.protocol.panels import WordedRun
from ...presenter.protocol.views import GameView


class Frame(TypedDict):
    """The start, or the position after a run. Of the runs from one frame, the main one comes first."""

    view: GameView
    """Its log has only the lines of its own run."""
    parent: NotRequired[int]
    run: NotRequired[WordedRun]


class ReplayData(TypedDict):
    fixed: Fixed
    frames: list[Frame]
    opening: int
    """The frame to open at."""
    end: int
    """The last frame of its line."""
    autoplay: bool
