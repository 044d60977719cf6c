"""What a cell's author folded or removed: by JupyterLab's collapsers, by tags, or by Quarto's directives."""

import re
from dataclasses import dataclass
from enum import Enum
from typing import Any, Final

# Formatters write "# |", with which a table in a comment may start too.
_LINE: Final = r"\s*#(?:\||[ \t]+\|[ \t]*(?:[\w-]+[ \t]*:|- )).*(?:\n|\Z)"
_DIRECTIVES: Final = re.compile(rf"(\s*%%(?!writefile|file).*\n)?((?:{_LINE})+)(?:[ \t\r]*\n)*")
_DIRECTIVE: Final = re.compile(r"\|[ \t]*([\w-]+)[ \t]*:(.*)")
_NO: Final = ("false", "no", "off")


class Shown(Enum):
    PLAIN = "plain"
    FOLDED = "folded"
    REMOVED = "removed"


@dataclass(frozen=True)
class Hiding:
    source: str
    """Without its directives."""
    cell: Shown
    input: Shown
    output: Shown
    removed_streams: frozenset[str]
    title: str
    """What a folded input stands under, if its author gave it a title."""
    may_fail: bool

    def kept(self, outputs: list[Any]) -> list[Any]:
        if self.output is Shown.REMOVED:
            return []
        return [each for each in outputs if each.get("name") not in self.removed_streams]


def read_hiding(cell: Any, *, code: bool) -> Hiding:
    is_code, metadata = cell.cell_type == "code", cell.metadata
    source, quarto = _split_directives(cell.source) if is_code else (cell.source, {})
    tags = _tags(metadata.get("tags")) | _tags(quarto.get("tags"))
    off = {key for key, value in quarto.items() if _first_word(value) in _NO}
    collapsed = {key for key, value in (metadata.get("jupyter") or {}).items() if value}

    gone = "remove-cell" in tags or "include" in off
    no_input = gone or "remove-input" in tags or "echo" in off or (is_code and not code)
    no_output = gone or "remove-output" in tags or "output" in off
    folded_input = "hide-input" in tags or "source_hidden" in collapsed
    folded_input |= _first_word(quarto.get("code-fold", "")) in ("true", "yes", "on")
    folded_output = "hide-output" in tags or "outputs_hidden" in collapsed or bool(metadata.get("collapsed"))
    streams = {name for name in ("stdout", "stderr") if f"remove-{name}" in tags}
    return Hiding(
        source,
        cell=_shown(gone, "hide-cell" in tags),
        input=_shown(no_input, folded_input),
        output=_shown(no_output, folded_output),
        removed_streams=frozenset(streams | {"stderr"} if "warning" in off else streams),
        title="" if no_input else quarto.get("code-summary", "").strip("\"'") or _title(source),
        may_fail="raises-exception" in tags or _first_word(quarto.get("error", "")) == "true",
    )


def _shown(removed: bool, folded: bool) -> Shown:
    return Shown.REMOVED if removed else Shown.FOLDED if folded else Shown.PLAIN


def _split_directives(source: str) -> tuple[str, dict[str, str]]:
    if not (found := _DIRECTIVES.match(source)):
        return source, {}
    directives = {_plain(key): value.strip() for key, value in _DIRECTIVE.findall(found[2])}
    return (found[1] or "") + source[found.end() :], directives


def _tags(given: object) -> set[str]:
    """From a list, or from one text with commas."""
    return set(map(_plain, re.findall(r"[\w-]+", str(given or ""))))


def _plain(name: str) -> str:
    return name.lower().replace("_", "-")


def _first_word(value: str) -> str:
    return "".join(re.findall(r"\w+", value.lower())[:1])


def _title(source: str) -> str:
    """JupyterLab shows any first line. Only a comment or a heading is sure not to be the answer itself."""
    found = re.match(r"#+[ \t]*(?:@title)?(.*)", source)
    return found[1].strip() if found else ""
