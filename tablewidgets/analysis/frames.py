"""Rows as a DataFrame. pandas is optional."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from ..text.errors import TableError


def to_frame(rows: Sequence[Mapping[str, Any]]) -> Any:
    try:
        pandas = import_module("pandas")
    except ImportError as error:
        raise TableError("to_pandas() needs pandas: pip install pandas. The same data is in .rows.") from error
    return pandas.DataFrame([*rows])
