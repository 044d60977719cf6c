"""From a variant's data to a game. Nothing in the data is ever run."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final
from weakref import WeakValueDictionary

from ...core.fields import Fields
from ...core.players import short_line
from ...core.rules import GameType
from ...core.variants import Variant
from ...plugins.registry import find_game_type
from ...text.errors import ListedFaults, PositionError, TableError, quote
from ...text.messages import as_written, msg
from ..typed_data import Bounds, bounded_copy
from .changeable import Changeable
from .comparing import compare
from .edits import Edits

FORMAT: Final = 1
BOUNDS: Final = Bounds(values=3_000, characters=30_000)
"""They leave room for a position beside the variant."""
LONGEST_NAME: Final = 60
_USUAL_NAME: Final = "House rules"

_in_use: WeakValueDictionary[tuple[str, str], GameType] = WeakValueDictionary()
"""So that one variant is one object, however often it is read."""


class VariantError(ListedFaults):
    _heading = msg("This variant cannot be played:")


def stored_variant(game_id: str, data: object) -> GameType:
    """That of a record, a position or a lesson, which is told from the usual game."""
    try:
        text = json.dumps(bounded_copy(data, BOUNDS), ensure_ascii=False)
    except (TableError, TypeError, ValueError):  # reading it says what is wrong
        return read_variant(find_game_type(game_id), data)
    return from_json(game_id, text)


@lru_cache(8)  # a worker is sent the same one with every batch
def from_json(game_id: str, text: str) -> GameType:
    return _in_use.get((game_id, text)) or read_variant(find_game_type(game_id), json.loads(text))


def read_variant(base: GameType | None, data: object) -> GameType:
    """`base` is the game to change, which may be a variant itself. With None, the data names the game."""
    fields = Fields(_within_bounds(data))
    if (version := fields.number("format", FORMAT, 1)) > FORMAT:
        newer = msg("The variant's format is version {theirs}, and this release reads {ours}. Upgrade tablewidgets.")
        raise TableError(newer.given(theirs=version, ours=FORMAT))
    base = _read_game(fields, base)
    name = _read_name(fields, base.variant.name if base.variant else _USUAL_NAME)
    edits = Edits(base, fields)
    try:
        built = base.changed(edits.settings, edits.cards)
    except PositionError as error:
        raise VariantError(error._faults) from None
    usual = find_game_type(base.id)
    assert isinstance(usual, Changeable)
    origins = {card.id: origin for card, origin in zip(edits.cards, edits.origins, strict=True)}
    stored, differences, only_cards = compare(usual, built, origins)
    stored = {"format": FORMAT, "name": name, **stored}
    _within_bounds(stored)  # with all that was left out, it must still open
    text = json.dumps(stored, ensure_ascii=False)
    kept = {card: origin for card, origin in origins.items() if origin}
    built.become(Variant(name, text, differences, kept, only_cards), (from_json, (base.id, text)))
    return _in_use.setdefault((base.id, text), built)


def _within_bounds(data: object) -> object:
    try:
        return bounded_copy(data, BOUNDS)
    except TableError as error:
        raise VariantError([as_written(str(error))]) from None


def _read_game(fields: Fields, base: GameType | None) -> Changeable:
    if (named := fields.get("game")) is None and base is None:
        raise VariantError([msg("{place}: {fault}", place="game", fault=msg("It is missing."))])
    game = base or find_game_type(named)
    if named is not None and find_game_type(named).id != game.id:
        raise TableError(msg("This is a variant of {theirs}, not of {ours}.", theirs=quote(named), ours=quote(game.id)))
    if not isinstance(game, Changeable):
        raise TableError(msg("{game} has no variants. Its cards are in its own code.", game=quote(game.id)))
    return game


def _read_name(fields: Fields, default: str) -> str:
    try:
        return default if (given := fields.get("name")) is None else short_line(given, LONGEST_NAME)
    except TableError as error:
        fields.fault(as_written(str(error)), "name")
        return default


def variant_key(game_type: GameType) -> Mapping[str, Any]:
    """What a position or a lesson holds to name its variant, if it has one."""
    return {"variant": game_type.variant.data} if game_type.variant else {}


def game_named(game_id: str, holder: Mapping[str, Any]) -> GameType:
    """The way back from `variant_key`."""
    return stored_variant(game_id, holder["variant"]) if "variant" in holder else find_game_type(game_id)
