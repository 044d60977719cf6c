"""The public function that makes a variant, and the object that stands for one."""

import html
import os
from collections.abc import Mapping, Sequence
from typing import Any, Final

import tomli_w

from ..core.fields import Fields
from ..core.rules import GameType
from ..formats.card_data import revision
from ..formats.files import FileKind, read_text
from ..formats.typed_data import parse_toml
from ..formats.variants.reading import BOUNDS, read_variant
from ..plugins.registry import StandIn, find_game_type
from ..text.errors import TableError, quote
from ..text.messages import sentence
from ..text.spelling import unix_lines

_TABLES: Final = "add|change"
_FILE_BOUNDS: Final = BOUNDS._replace(characters=10 * BOUNDS.characters)
"""With room for comments."""


class Variant(StandIn):
    """A game with some cards or numbers changed. It is taken wherever a game's id is. `tw.variant` makes one.

    `name` is its own, `game` is the usual game's id, and `differences` has a sentence for each.
    """

    def __init__(self, game_type: GameType) -> None:
        assert game_type.variant is not None
        self._game_type, self._data = game_type, game_type.variant.data
        self.name, self.game = game_type.variant.name, game_type.id
        self.differences = [sentence(each.text) for each in game_type.variant.differences]

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write a TOML file that `tw.variant` opens. It replaces one that it wrote, unless that has been edited.

        To replace any other file takes `overwrite`.
        """
        data = {"format": self._data["format"], "game": self.game, **self._data}
        added = [f"\n[[add]]\n{tomli_w.dumps(card)}" for card in data.pop("add", ())]
        text = tomli_w.dumps(data, multiline_strings=True) + "".join(added)
        _FILE.write(path, f"{_first_line(text)}\n{text}", overwrite=overwrite)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and other._game_type.key == self._game_type.key

    def __hash__(self) -> int:
        return hash(self._game_type.key)

    def __repr__(self) -> str:
        return "\n- ".join([sentence(self._game_type.display.title), *self.differences])

    def _repr_html_(self) -> str:
        items = "".join(f"<li>{html.escape(each)}</li>" for each in self.differences)
        return f"<b>{html.escape(sentence(self._game_type.display.title))}</b><ul>{items}</ul>"


def variant(
    game: str | os.PathLike[str] | Variant,
    *,
    name: str | None = None,
    change: Mapping[str, Any] | None = None,
    add: Sequence[Mapping[str, Any]] | None = None,
    remove: Sequence[str] | None = None,
) -> Variant:
    """A game with cards changed, added or removed, to use wherever its id is taken. `game` is an id or a TOML file.

    `change` gives new values by card, as in `{"Miller": {"cost": 6}}`. `add` lists new cards, with the fields that
    `tw.cards` shows, and `remove` lists names. The error for a variant that cannot be played has every fault.
    """
    given = {"name": name, "change": change, "add": add, "remove": remove}
    if not _is_a_path(game):
        return Variant(read_variant(find_game_type(game), given))
    saved = read_variant(None, _read_file(game))
    return Variant(saved if all(each is None for each in given.values()) else read_variant(saved, given))


def _is_a_path(given: object) -> bool:
    return isinstance(given, os.PathLike) or (isinstance(given, str) and ("." in given or os.sep in given))


def _read_file(path: Any) -> object:
    text = read_text(path)
    try:
        return parse_toml(text, _FILE_BOUNDS, _TABLES)[0]
    except TableError as error:
        raise TableError(f"Cannot read the variant {quote(os.fspath(path))}. {error}") from None


def is_variant(text: str) -> bool:
    """Whether the text is TOML with a game and no more than a variant has, however faulty that is."""
    try:
        data = parse_toml(text, _FILE_BOUNDS, _TABLES)[0]
    except TableError:
        return False
    known = sum(map(Fields(data).has, ("format", "game", "name", "change", "add", "remove")))
    return Fields(data).has("game") and known == len(data)


def _first_line(rest: str) -> str:
    return f"# A variant for tablewidgets. You may edit it. As saved, it had the checksum {revision(rest)}."


def _is_as_saved(text: str) -> bool:
    """People write and correct these files by hand, and a cell that is run again must not undo that."""
    first, _, rest = unix_lines(text).partition("\n")
    return first == _first_line(rest)


_FILE: Final = FileKind("a variant as save() wrote it", _is_as_saved)
