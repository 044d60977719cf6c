"""Pickling what was defined in a cell, so that another process can run it and show its lines in a traceback."""

import io
import linecache
import marshal
from pathlib import Path
from types import CodeType
from typing import Any

import cloudpickle


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> Any:
        if not isinstance(value, CodeType):
            return super().reducer_override(value)
        file = Path(value.co_filename)
        name = value.co_filename if file.is_file() else f"<cell {file.stem.strip('<>')}>"
        return _restored, (marshal.dumps(_in_file(value, name)), linecache.getlines(value.co_filename))


def dumps(value: object) -> bytes:
    _Pickler(pickled := io.BytesIO()).dump(value)
    return pickled.getvalue()


def _in_file(code: CodeType, name: str) -> CodeType:
    inner = (_in_file(each, name) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_filename=name, co_consts=tuple(inner))


def _restored(marshalled: bytes, lines: list[str]) -> CodeType:
    code: CodeType = marshal.loads(marshalled)
    linecache.cache[code.co_filename] = (0, None, lines, code.co_filename)
    return code
