"""A class's results, as rows that also come as a DataFrame and as CSV."""

import os
from collections.abc import Iterable
from typing import Any, Final

from ..analysis.frames import to_frame
from ..formats.files import FileKind
from ..formats.spreadsheets import Listing, write_csv
from .journal import COLUMNS

_RESULTS: Final = FileKind(
    "a class's results", lambda text: text.replace('"', "").lstrip("\ufeff").startswith(",".join(COLUMNS) + "\r"), 200
)


class Results(Listing):
    def __init__(self, rows: Iterable[dict[str, Any]], faults: Iterable[str] = ()) -> None:
        super().__init__(rows)
        self.faults = list(faults)
        """A sentence for each file that was left out, or only partly used."""

    @property
    def rows(self) -> list[dict[str, Any]]:
        return list(self)

    def to_pandas(self) -> Any:
        return to_frame(self).reindex(columns=list(COLUMNS))

    def to_csv(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the rows for a spreadsheet, in which no name becomes a formula."""
        _RESULTS.write(path, write_csv(COLUMNS, self), overwrite=overwrite)
