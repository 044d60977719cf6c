"""What each automatic step changes on the board, so that the page can show it without knowing a rule."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from ....core.events import Event
from ....core.viewpoints import View
from ..components import Components
from ..state import KarnagState
from ..views import to_state
from . import board, schema

_AUTOMATIC: Final = ("income", "blocked", "skip", "align", "council", "influence")
"""The events that have a seat, though it did not choose them."""


def board_events(c: Components, events: Sequence[Event], views: Callable[[], Sequence[View]]) -> list[schema.Details]:
    told = [_details(event) for event in events]
    if steps := [index for index, event in enumerate(events) if _is_automatic(event)]:
        first, *later = views()
        shown = to_state(c, first)
        for index in steps:
            before, shown = shown, to_state(c, later[index])
            shown.tiles = shown.tiles or before.tiles  # they stay in their old order until they are shuffled
            told[index]["step"] = _changes(before, shown)
    return told


def _is_automatic(event: Event) -> bool:
    return event.kind != "win" if event.seat is None else event.kind in _AUTOMATIC


def _details(event: Event) -> schema.Details:
    d, details = event.details, schema.Details()
    if cells := d.get("route") or d.get("cells") or [d[key] for key in ("druid", "to", "cell") if key in d]:
        details["cells"] = cells
    if name := d.get("creature") or d.get("track"):
        details["name"] = name
    if event.kind == "cube":
        details["half"] = d["half"]
    return details


def _changes(old: KarnagState, new: KarnagState) -> schema.Changes:
    """No more than differs, since a round's end has dozens of steps and one view carries them all."""
    changes = schema.Changes()
    if parts := [part for of in (board.lines, board.row, board.progress) if (part := of(new)) != of(old)]:
        changes["parts"] = parts
    for was, now in zip(board.holdings(old), board.holdings(new), strict=True):
        if now != was:
            counts = schema.Counts(seat=now["seat"], vp=now["vp"], energy=now["energy"])
            changes.setdefault("players", []).append(counts if now == {**was, **counts} else now)
    if gone := [each.cell for each in old.creatures if each not in new.creatures]:
        changes["gone"] = gone
    if come := [(age, board.creature(each)) for age, each in enumerate(new.creatures) if each not in old.creatures]:
        changes["come"] = come
    return changes
