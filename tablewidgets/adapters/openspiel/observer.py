"""Views as OpenSpiel's strings and tensors."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

import numpy as np
import pyspiel

from ...core.viewpoints import ALL, SPECTATOR, Viewpoint
from ...text.errors import TableError, quote
from .state import SpielState

_VIEWPOINTS: Final = {pyspiel.PrivateInfoType.NONE: SPECTATOR, pyspiel.PrivateInfoType.ALL_PLAYERS: ALL}


class Observer:
    """The view serves as the information state too. It is all that a redeal keeps, and all that a seat's bot has."""

    def __init__(self, start: SpielState, kind: Any, params: Mapping[str, object] | None) -> None:
        if isinstance(kind, Mapping):  # asked for no kind, OpenSpiel passes the parameters first
            kind, params = None, kind
        if params:
            raise TableError(f"An observer takes no parameters, but got {quote(params)}.")
        if kind is not None and not kind.public_info:
            raise TableError("A view always holds what is public, so public_info must be True.")
        self._viewpoint = None if kind is None else _VIEWPOINTS.get(kind.private_info)
        self.tensor = np.zeros_like(start._tensor(0))
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = state._tensor(self._eyes(state, player))

    def string_from(self, state: SpielState, player: int) -> str:
        return state._text(self._eyes(state, player))

    def _eyes(self, state: SpielState, player: int) -> Viewpoint:
        return self._viewpoint or state._seat(player)
