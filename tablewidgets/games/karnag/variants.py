"""What a variant may change: all that data.toml holds."""

import re
from collections.abc import Sequence
from itertools import count
from typing import Any, Final

from ...core.fields import Fields
from ...formats.variants.cards import CardFields, check_count
from ...text.errors import quote
from ...text.messages import msg
from .components import SHIPPED, TRACKS, Components, read_parts

_MOST_KINDS: Final = 8
"""Of creatures, of cards and of tiles. The board has room for no more."""


def settings_of(c: Components) -> dict[str, Any]:
    return {
        "map": "".join(f"{' '.join(rank).replace('g', 'G')}\n" for rank in reversed(c.map)),
        "set_up": [{"players": seats, **row._asdict(), "slots": [*row.slots]} for seats, row in c.set_up.items()],
        "entries": [entry._asdict() for entry in c.entries],
        **{f"{name}_die": [*faces] for name, faces in c.dice.items()},
        "escape_losses": [*c.escape_losses],
        "ring_values": [*c.ring_values],
        "numbers": c.numbers._asdict(),
        "tracks": dict(zip(TRACKS, c.per_level, strict=True)),
    }


def read_changed(settings: Fields, cards: Sequence[CardFields]) -> Components:
    creatures, powers, tiles = ([card for card in cards if card.kind == kind] for kind in ("creature", "card", "tile"))
    for kind, group in (("creature", creatures), ("card", powers), ("tile", tiles)):
        check_count(settings.whole, kind, len(group), 1, _MOST_KINDS)
    for card in (*creatures, *powers):
        card.id = str(card.get("name")).strip().lower()
    taken = set[str]()
    for tile in tiles:
        free = (name for number in count(1) if (name := f"T{number}") not in (*taken, *SHIPPED.tiles))
        tile.id = str(tile.get("name") or next(free)).strip().upper()
        if tile.id in taken or not re.fullmatch("T[0-9]{1,2}", tile.id):
            tile.fault(msg("A tile is called T and a number of its own, unlike {given}.", given=quote(tile.id)), "name")
        taken.add(tile.id)
    return read_parts(settings, creatures, powers, [(tile.id, tile) for tile in tiles])
