"""Tables of estimates for a cell's output: as text, and as HTML with each interval drawn in its row."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from math import ceil, floor, isfinite, log10
from typing import Final, NamedTuple

GREY: Final = "#888"
TEAL: Final = "#17968a"


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    tick_form: str
    fair: float | None = None
    """Where a dashed line goes."""

    def ticks(self) -> str:
        ticks = {"left": self.low, "center": (self.low + self.high) / 2, "right": self.high}
        return "".join(
            f'<span style="display:inline-block;width:33.3%;font-size:11px;text-align:{side}">'
            f"{self.tick_form.format(tick)}</span>"
            for side, tick in ticks.items()
        )

    def mark(self, estimate: Estimate, height: int = 30) -> str:
        (value, low, high), y = map(self._across, estimate), height // 2
        shapes = f'<line x1="5%" x2="95%" y1="{y}" y2="{y}" stroke="{GREY}" opacity=".4"/>'
        if self.fair is not None:
            fair, dashed = self._across(self.fair), f'stroke="{GREY}" stroke-width="1.5" stroke-dasharray="4.3"'
            shapes += f'<line x1="{fair}" x2="{fair}" y2="{height}" {dashed}/>'
        if isfinite(estimate.low):
            shapes += f'<line x1="{low}" x2="{high}" y1="{y}" y2="{y}" stroke="{TEAL}" stroke-width="4"/>'
        shapes += f'<circle cx="{value}" cy="{y}" r="4.5" fill="{TEAL}"/>'
        # With no viewBox the picture fills any width, and its dot stays round.
        picture = b64encode(f'<svg xmlns="http://www.w3.org/2000/svg">{shapes}</svg>'.encode()).decode()
        return (
            f'<img alt="{self.title}" style="display:block;width:100%;height:{height}px;margin:0" '
            f'src="data:image/svg+xml;base64,{picture}">'
        )

    def _across(self, value: float) -> str:
        # The margin leaves room for a whole dot at either end.
        return f"{5 + 90 * (min(max(value, self.low), self.high) - self.low) / (self.high - self.low):.1f}%"


def round_out(values: Sequence[float]) -> tuple[int, int]:
    """The ends of an axis that holds the values. They and its middle are whole, and round if it is long."""
    power = 10 ** max(0, floor(log10(max(values) - min(values) or 1)))
    step = max(1, power // 2)
    low, high = floor(min(values) / step), ceil(max(values) / step)
    return low * step, (low + 2 * max(1, ceil((high - low) / 2))) * step


def cell(content: str, style: str = "") -> str:
    return f'<td style="padding:2px 4px;line-height:1.2;text-align:left;{style}">{content}</td>'


def ruled_row(contents: Iterable[str]) -> str:
    return "".join(cell(content, f"border-top:1px solid {GREY};white-space:nowrap") for content in contents)


def html_table(rows: Iterable[str], *, fills: bool = True) -> str:
    """On a narrow screen it scrolls sideways, so what matters most belongs in the first columns."""
    width, layout = ("100%;min-width:600px", "fixed") if fills else ("auto", "auto")
    body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
    style = f"width:{width};margin:4px 0;table-layout:{layout};border-collapse:collapse;font-size:13px"
    return f'<div style="overflow-x:auto"><table style="{style}">{body}</table></div>'


def aligned(table: Sequence[Sequence[str]]) -> list[str]:
    """The first column to the left, and the others to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in table]
