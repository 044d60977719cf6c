"""How each player and each seat did in a simulation, with 95% confidence intervals: as figures, text and charts."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from itertools import chain
from math import fsum, inf, isfinite, nan, sqrt
from typing import Any, Final, NamedTuple, TypeAlias

from ..core.players import Bot
from .charts import Axis, Estimate, aligned, cell, html_table, round_out, ruled_row

Z: Final = 1.959964
_FIRST_T: Final = (12.706, 4.303, 3.182, 2.776, 2.571)


def share(wins: Sequence[float]) -> Estimate:
    """Wilson's interval, which keeps a width at 0% and 100%.

    A split win lies between 0 and 1 and so varies less than a whole one: it only makes the interval cautious.
    """
    if not (n := len(wins)):
        return Estimate(nan, 0.0, 1.0)
    rate = sum(wins) / n
    middle = (rate + Z * Z / (2 * n)) / (1 + Z * Z / n)
    reach = Z * sqrt(rate * (1 - rate) / n + (Z / (2 * n)) ** 2) / (1 + Z * Z / n)
    return Estimate(rate, middle - reach if rate > 0 else 0.0, middle + reach if rate < 1 else 1.0)


def mean(values: Sequence[float]) -> Estimate:
    """Student's interval. Fewer than two values bound nothing."""
    if (n := len(values)) < 2:
        return Estimate(float(values[0]) if n else nan, -inf, inf)
    middle = fsum(values) / n
    reach = student_t(n - 1) * sqrt(fsum((value - middle) ** 2 for value in values) / (n - 1) / n)
    return Estimate(middle, middle - reach, middle + reach)


def student_t(freedom: int) -> float:
    """The 97.5% point of Student's t. Past the table, three terms of Fisher's expansion are within 0.002."""
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


class Standing(NamedTuple):
    name: str
    wins: Estimate
    score: Estimate


def standing(name: str, rows: Sequence[Mapping[str, Any]], seats: Sequence[int]) -> Standing:
    """The results of whoever sat in `seats`, one for each row."""
    games = list(zip(rows, seats, strict=True))
    wins = share([win_share(row, seat) for row, seat in games])
    return Standing(name, wins, mean([row["scores"][seat] for row, seat in games]))


def win_share(row: Mapping[str, Any], seat: int) -> float:
    return 1 / len(row["winners"]) if seat in row["winners"] else 0.0


def bot_labels(bots: Sequence[Bot]) -> list[str]:
    """Each bot's name and settings. Those that are still alike are numbered."""
    settings = [", ".join(f"{key}={value}" for key, value in bot._settings.items()) for bot in bots]
    kinds = [(bot._name, f" ({given})" if given else "") for bot, given in zip(bots, settings, strict=True)]
    return [
        f"{name} {kinds[: place + 1].count((name, given))}{given}" if kinds.count((name, given)) > 1 else name + given
        for place, (name, given) in enumerate(kinds)
    ]


Sections: TypeAlias = Mapping[str, Sequence[Standing]]
"""Standings under headings."""


class Measure(NamedTuple):
    """One thing to chart: how to find it and write it, and its axis."""

    of: Callable[[Standing], Estimate]
    form: str
    axis: Axis

    def value(self, standing: Standing) -> str:
        return self.form.format(self.of(standing).value)

    def interval(self, standing: Standing) -> str:
        _, low, high = self.of(standing)
        return f"{self.form.format(low)} to {self.form.format(high)}" if isfinite(low) else "unknown"


def standings_text(headings: Sequence[str], sections: Sections) -> str:
    lines = list(headings)
    if sections:
        measures = _measures(sections)
        table = [["", *(text for each in measures for text in (each.axis.title.lower(), "95% interval"))]]
        for one in chain(*sections.values()):
            table.append([one.name, *(text for each in measures for text in (each.value(one), each.interval(one)))])
        lines += aligned(table)
    return "\n".join(lines)


def standings_html(headings: Sequence[str], sections: Sections) -> str:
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
    least, most = round_out(wins) if max(wins) - min(wins) < 20 else (0, 100)
    low, high = round_out([end for standing in standings for end in standing.score if isfinite(end)])
    return (
        Measure(lambda standing: standing.wins, "{:.1%}", Axis("Wins", least / 100, most / 100, "{:.0%}", fair)),
        Measure(lambda standing: standing.score, "{:z.1f}", Axis("Mean score", low, high, "{:,.0f}")),
    )


def _table(sections: Sections) -> str:
    """A name, and then the figures and a mark for each measure. The wins' marks take whatever width is left."""
    wins, score = measures = _measures(sections)
    rows = [
        cell("", "width:20%")
        + cell(f"<b>{wins.axis.title}</b>", "width:96px")
        + cell("")
        + cell(f"<b>{score.axis.title}</b>", "width:90px")
        + cell("", "width:15%")
    ]
    for title, standings in sections.items():
        rows.append(ruled_row([f"<b>{title}</b>", "", wins.axis.ticks(), "", score.axis.ticks()]))
        rows += [
            cell(escape(standing.name), "overflow-wrap:anywhere")
            + "".join(cell(_figures(each, standing)) + cell(each.axis.mark(each.of(standing))) for each in measures)
            for standing in standings
        ]
    return html_table(rows)


def _figures(measure: Measure, standing: Standing) -> str:
    return (
        f'<b>{measure.value(standing)}</b><br><span style="font-size:11px">{escape(measure.interval(standing))}</span>'
    )
