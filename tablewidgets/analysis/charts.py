"""A simulation's standings as plain text, and as HTML with charts.

An untrusted notebook loses style sheets, CSS variables and inline SVG. So the words are HTML, which takes the theme's
colours, and each mark is an image in colours that stand out on both light and dark.
"""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Sequence
from html import escape
from math import ceil, floor, isfinite, log10
from typing import Final, NamedTuple

from ..text.messages import Text, msg, sentence
from .intervals import Estimate
from .standings import Standing

GREY: Final = "#888"
TEAL: Final = "#17968a"


class Section(NamedTuple):
    title: Text
    standings: Sequence[Standing]


class Measure(NamedTuple):
    """One thing to chart: how to find it and write it, and its axis."""

    title: Text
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
        if not isfinite(low):
            return sentence(msg("unknown"))
        return sentence(msg("{low} to {high}", low=self.form.format(low), high=self.form.format(high)))

    def across(self, value: float) -> str:
        # The margin leaves room for a whole dot at either end.
        return f"{5 + 90 * (min(max(value, self.low), self.high) - self.low) / (self.high - self.low):.1f}%"


def as_text(headings: Sequence[Text], sections: Sequence[Section]) -> str:
    lines = [sentence(heading) for heading in headings]
    if sections:
        measures, interval = _measures(sections), sentence(msg("95% interval"))
        table = [["", *(cell for each in measures for cell in (sentence(each.title).lower(), interval))]]
        for one in (standing for section in sections for standing in section.standings):
            table.append([one.name, *(cell for each in measures for cell in (each.value(one), each.interval(one)))])
        first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
        lines += ["  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in table]
    return "\n".join(lines)


def as_html(headings: Sequence[Text], sections: Sequence[Section]) -> str:
    title, *notes = map(_words, headings)
    parts = [f"<div><b>{title}</b></div>", *(f"<div>{note}</div>" for note in notes)]
    if sections:
        key = msg(
            "Bars and small figures are 95% intervals. The dashed line is a fair share of the wins, {fair}.",
            fair=f"{100 / len(sections[0].standings):.3g}%",
        )
        parts += [_table(sections), f'<div style="font-size:12px">{_words(key)}</div>']
    return f'<div class="tw-simulation" style="max-width:860px">{"".join(parts)}</div>'


def _measures(sections: Sequence[Section]) -> tuple[Measure, Measure]:
    standings = [standing for section in sections for standing in section.standings]
    fair = 1 / len(sections[0].standings)
    wins = [100 * end for end in (fair, *(end for standing in standings for end in standing.wins))]
    # The whole axis lets charts be compared by eye, but would hide a close race behind its dots.
    least, most = _round_out(wins) if max(wins) - min(wins) < 20 else (0, 100)
    low, high = _round_out([end for standing in standings for end in standing.score if isfinite(end)])
    return (
        Measure(msg("Wins"), lambda standing: standing.wins, "{:.1%}", least / 100, most / 100, "{:.0%}", fair),
        Measure(msg("Mean score"), lambda standing: standing.score, "{:z.1f}", low, high, "{:,.0f}"),
    )


def _round_out(values: Sequence[float]) -> tuple[int, int]:
    """The ends of an axis that holds the values. They and its middle are whole, and round if it is long."""
    power = 10 ** max(0, floor(log10(max(values) - min(values) or 1)))
    step = max(1, power // 2)
    low, high = floor(min(values) / step), ceil(max(values) / step)
    return low * step, (low + 2 * max(1, ceil((high - low) / 2))) * step


def _table(sections: Sequence[Section]) -> str:
    """A name, and then a mark and its figures for each measure. The wins' marks take whatever width is left."""
    wins, score = measures = _measures(sections)
    rows = [
        _cell("", "width:20%")
        + _cell(f"<b>{_words(wins.title)}</b>", "text-align:center")
        + _cell("", "width:96px")
        + _cell(f"<b>{_words(score.title)}</b>", "text-align:center;width:15%")
        + _cell("", "width:72px")
    ]
    for section in sections:
        rule = f"border-top:1px solid {GREY};white-space:nowrap"
        axes = "".join(_cell(_axis(measure), rule) + _cell("", rule) for measure in measures)
        rows.append(_cell(f"<b>{_words(section.title)}</b>", rule) + axes)
        rows += [
            _cell(escape(standing.name), "overflow-wrap:anywhere")
            + "".join(_cell(_mark(each, each.of(standing))) + _cell(_figures(each, standing)) for each in measures)
            for standing in section.standings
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
        f'<img alt="{_words(measure.title)}" style="display:block;width:100%;height:30px;margin:0" '
        f'src="data:image/svg+xml;base64,{picture}">'
    )


def _words(text: Text) -> str:
    return escape(sentence(text))
