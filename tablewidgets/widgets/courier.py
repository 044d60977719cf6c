"""Remembers what the pages have been sent, so that an answer carries only what is new."""

from __future__ import annotations

import json
from typing import Any, Final

from ..presenter.protocol.replies import Reply
from .patches import patch

as_text: Final = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class Courier:
    def __init__(self) -> None:
        self._view: dict[str, Any] = {}
        self._listing: tuple[object, object] | None = None
        """The last move list, and the id of the intent that asked for it."""

    def sent_whole(self, view: dict[str, Any]) -> None:
        self._view = view

    def answer(self, intent: object, reply: Reply, view: dict[str, Any]) -> dict[str, Any]:
        """Patches travel as text, which the kernel and the server need not walk through."""
        answer: dict[str, Any] = {"reply": reply}
        if view is not self._view:
            answer |= {"after": self._view["serial"], "view": as_text(patch(self._view, view))}
            self._view = view
        if isinstance(intent, dict) and intent.get("type") == "moves" and "data" in reply:
            earlier, self._listing = self._listing, (reply["data"], reply["id"])
            old = earlier[0] if earlier and earlier[1] == intent.get("have") else None
            answer |= {"reply": reply | {"data": None}, "listing": as_text(patch(old, reply["data"]))}
        return answer
