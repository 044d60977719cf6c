"""What a game with changed cards or numbers knows of itself. formats/variants makes one."""

import json
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from ..text.messages import Text


class Difference(NamedTuple):
    text: Text
    about: Sequence[str] = ()
    """The id and the name of the usual card that was changed or removed."""


class Variant(NamedTuple):
    name: str
    text: str
    """As JSON. Variants that play and read alike have the same text, however they were typed."""
    differences: Sequence[Difference]
    origins: Mapping[str, str]
    """For the id of each card that was not added, its id in the usual game."""
    only_cards: bool
    """Whether all else is as usual."""

    @property
    def data(self) -> dict[str, Any]:
        """A fresh copy of what records, positions and lessons hold."""
        return dict(json.loads(self.text))

    @property
    def digest(self) -> str:
        return blake2b(self.text.encode(), digest_size=6).hexdigest()
