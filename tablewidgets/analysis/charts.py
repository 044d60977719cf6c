"""A simulation's standings as plain text, and as HTML with charts.

An untrusted notebook loses style sheets, CSS variables and inline SVG. So the words are HTML, which takes the theme's
colours, and each mark is an image in colours that stand out on both light and dark.
"""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from html import escape
from itertools import chain
from math import ceil, floor, isfinite, log10
from typing import Final, NamedTuple, TypeAlias

from .standings import Estimate, Standing

GREY: Final = "#888"
TEAL: Final = "#17968a"

Sections: TypeAlias = Mapping[str, Sequence[Standing]]
"""Standings under headings."""


class Measure(NamedTuple):
    """One thing to chart: how to find it and write it, and its axis."""

    title: str
    of: Callable[[Standing], Estimate]
    form: str
    low: float
    high: float
    tick_form: str
    fair: float | None = None

    def value(self, standing: Standing) -> str:
        return self.form.format(self.of(standing).value)

    def interval(self, standing: Standing) -> str:
        _, low, high = self.of(standing)
        return f"{self.form.format(low)} to {self.form.format(high)}" if isfinite(low) else "unknown"

    def across(self, value: float) -> str:
        # The margin leaves room for a whole dot at either end.
        return f"{5 + 90 * (min(max(value, self.low), self.high) - self.low) / (self.high - self.low):.1f}%"


def as_text(headings: Sequence[str], sections: Sections) -> str:
    lines = list(headings)
    if sections:
        measures = _measures(sections)
        table = [["", *(cell for each in measures for cell in (each.title.lower(), "95% interval"))]]
        for one in chain(*sections.values()):
            table.append([one.name, *(cell for each in measures for cell in (each.value(one), each.interval(one)))])
        first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
        lines += ["  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in table]
    return "\n".join(lines)


def as_html(headings: Sequence[str], sections: Sections) -> str:
    title, *notes = map(escape, headings)
    parts = [f"<div><b>{title}</b></div>", *(f"<div>{note}</div>" for note in notes)]
    if sections:
        fair = f"{100 * _fair_share(sections):.3g}%"
        key = f"Bars and small figures are 95% intervals. The dashed line is a fair share of the wins, {fair}."
        parts += [_table(sections), f'<div style="font-size:12px">{key}</div>']
    return f'<div class="tw-simulation" style="max-width:860px">{"".join(parts)}</div>'


def _fair_share(sections: Sections) -> float:
    return 1 / len(next(iter(sections.values())))


def _measures(sections: Sections) -> tuple[Measure, Measure]:
    standings, fair = list(chain(*sections.values())), _fair_share(sections)
    wins = [100 * end for end in (fair, *(end for standing in standings for end in standing.wins))]
    # The whole axis lets charts be compared by eye, but would hide a close race behind its dots.
    least, most = _round_out(wins) if max(wins) - min(wins) < 20 else (0, 100)
    low, high = _round_out([end for standing in standings for end in standing.score if isfinite(end)])
    return (
        Measure("Wins", lambda standing: standing.wins, "{:.1%}", least / 100, most / 100, "{:.0%}", fair),
        Measure("Mean score", lambda standing: standing.score, "{:z.1f}", low, high, "{:,.0f}"),
    )


def _round_out(values: Sequence[float]) -> tuple[int, int]:
    """The ends of an axis that holds the values. They and its middle are whole, and round if it is long."""
    power = 10 ** max(0, floor(log10(max(values) - min(values) or 1)))
    step = max(1, power // 2)
    low, high = floor(min(values) / step), ceil(max(values) / step)
    return low * step, (low + 2 * max(1, ceil((high - low) / 2))) * step


def _table(sections: Sections) -> str:
    """A name, and then a mark and its figures for each measure. The wins' marks take whatever width is left."""
    wins, score = measures = _measures(sections)
    rows = [
        _cell("", "width:20%")
        + _cell(f"<b>{wins.title}</b>", "text-align:center")
        + _cell("", "width:96px")
        + _cell(f"<b>{score.title}</b>", "text-align:center;width:15%")
        + _cell("", "width:72px")
    ]
    for title, standings in sections.items():
        rule = f"border-top:1px solid {GREY};white-space:nowrap"
        axes = "".join(_cell(_axis(measure), rule) + _cell("", rule) for measure in measures)
        rows.append(_cell(f"<b>{title}</b>", rule) + axes)
        rows += [
            _cell(escape(standing.name), "overflow-wrap:anywhere")
            + "".join(_cell(_mark(each, each.of(standing))) + _cell(_figures(each, standing)) for each in measures)
            for standing in standings
        ]
    body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
    style = "width:100%;margin:4px 0;table-layout:fixed;border-collapse:collapse;font-size:13px"
    return f'<table style="{style}">{body}</table>'


def _cell(content: str, style: str = "") -> str:
    return f'<td style="padding:2px 4px;line-height:1.2;text-align:left;{style}">{content}</td>'


def _axis(measure: Measure) -> str:
    ticks = {"left": measure.low, "center": (measure.low + measure.high) / 2, "right": measure.high}
    return "".join(
        f'<span style="display:inline-block;width:33.3%;font-size:11px;text-align:{side}">'
        f"{measure.tick_form.format(tick)}</span>"
        for side, tick in ticks.items()
    )


def _figures(measure: Measure, standing: Standing) -> str:
    return (
        f'<b>{measure.value(standing)}</b><br><span style="font-size:11px">{escape(measure.interval(standing))}</span>'
    )


def _mark(measure: Measure, estimate: Estimate) -> str:
    value, low, high = map(measure.across, estimate)
    shapes = f'<line x1="5%" x2="95%" y1="15" y2="15" stroke="{GREY}" opacity=".4"/>'
    if measure.fair is not None:
        fair = measure.across(measure.fair)
        shapes += f'<line x1="{fair}" x2="{fair}" y2="30" stroke="{GREY}" stroke-width="1.5" stroke-dasharray="4.3"/>'
    if isfinite(estimate.low):
        shapes += f'<line x1="{low}" x2="{high}" y1="15" y2="15" stroke="{TEAL}" stroke-width="4"/>'
    shapes += f'<circle cx="{value}" cy="15" r="4.5" fill="{TEAL}"/>'
    # With no viewBox the picture fills any width, and its dot stays round.
    picture = b64encode(f'<svg xmlns="http://www.w3.org/2000/svg">{shapes}</svg>'.encode()).decode()
    return (
        f'<img alt="{measure.title}" style="display:block;width:100%;height:30px;margin:0" '
        f'src="data:image/svg+xml;base64,{picture}">'
    )
