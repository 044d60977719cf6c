"""A tournament's ratings, cross-table and faults, as text and as HTML."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from math import ceil
from textwrap import indent
from typing import Any, NamedTuple

from ..analysis.charts import TEAL, Axis, Estimate, aligned, cell, html_table, ruled_row
from ..text.messages import printable
from .ratings import AVERAGE

_RIGHT = "text-align:right"
_COUNTS = ("games", "wins", "faults")


class Report(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Mapping[str, Any]]
    wins: Sequence[Sequence[float]]
    """Of each entrant against each other, in the order of the rows."""
    faults: Sequence[Mapping[str, Any]]

    def text(self) -> str:
        ranks = range(len(self.rows))
        table = [["", "rating", "95% interval", *_COUNTS]]
        table += [
            [self._name(n), f"{row['rating']:.0f}", _interval(row), *_counts(row)] for n, row in enumerate(self.rows)
        ]
        cross = [["Wins against", *(str(n + 1) for n in ranks)]]
        cross += [[self._name(one), *(self._won(one, other) for other in ranks)] for one in ranks]
        lines = [*self.headings, *aligned(table), "", *aligned(cross)]
        for summary, traceback in self._grouped_faults():
            lines += ["", summary, *filter(None, [indent(traceback.rstrip(), "    ")])]
        return "\n".join(lines)

    def html(self) -> str:
        title, *notes = map(escape, self.headings)
        parts = [f"<div><b>{title}</b></div>", *(f"<div>{note}</div>" for note in notes), self._ratings_html()]
        parts.append(_note(f"Bars are 95% intervals. The average is {AVERAGE}, and a lead of 400 wins 10 games to 1."))
        parts.append(f'<div style="margin-top:8px">{self._cross_html()}</div>')
        for summary, traceback in self._grouped_faults():
            told = f"<bdi>{escape(printable(summary))}</bdi>"
            trace = f'<pre style="font-size:12px;white-space:pre-wrap">{escape(printable(traceback))}</pre>'
            parts.append(f"<details><summary>{told}</summary>{trace}</details>" if traceback else f"<div>{told}</div>")
        parts.append(
            _note("<code>.results</code> lists the games, and <code>tw.play(result.game(i))</code> opens one.")
        )
        return f'<div class="tw-tournament" style="max-width:860px;font-size:13px">{"".join(parts)}</div>'

    def _ratings_html(self) -> str:
        reach = max(abs(row[end] - AVERAGE) for row in self.rows for end in ("rating_low", "rating_high"))
        reach = 100 * ceil(reach / 100)
        axis = Axis("Rating", AVERAGE - reach, AVERAGE + reach, "{:.0f}", AVERAGE)
        heads = "".join(cell(f"<b>{head.capitalize()}</b>", f"width:9%;{_RIGHT}") for head in _COUNTS)
        rows = [cell("", "width:20%") + cell("<b>Rating</b>", "width:130px") + cell("") + heads]
        rows.append(ruled_row(["", "", axis.ticks(), "", "", ""]))
        for rank, row in enumerate(self.rows):
            rows.append(
                cell(escape(self._name(rank)), "overflow-wrap:anywhere")
                + cell(f'<b>{row["rating"]:.0f}</b> <span style="font-size:11px">{_interval(row)}</span>')
                + cell(axis.mark(Estimate(row["rating"], row["rating_low"], row["rating_high"]), height=22))
                + "".join(cell(count, _RIGHT) for count in _counts(row))
            )
        return html_table(rows)

    def _cross_html(self) -> str:
        ranks, middle = range(len(self.rows)), "text-align:center;min-width:2em"
        rows = [cell("<b>Wins against</b>") + "".join(cell(f"<b>{n + 1}</b>", middle) for n in ranks)]
        for one in ranks:
            shades = (f";background:{TEAL}44" * (self.wins[one][other] > self.wins[other][one]) for other in ranks)
            cells = (cell(self._won(one, other), middle + shade) for other, shade in zip(ranks, shades, strict=True))
            rows.append(cell(escape(self._name(one)), "white-space:nowrap") + "".join(cells))
        return html_table(rows, fills=False)

    def _name(self, rank: int) -> str:
        return f"{rank + 1}. {self.rows[rank]['name']}"

    def _won(self, one: int, other: int) -> str:
        return "-" if one == other else _wins(self.wins[one][other])

    def _grouped_faults(self) -> Iterator[tuple[str, str]]:
        """The first of each kind for each entrant, with how many there were."""
        groups: dict[tuple[str, str], list[Mapping[str, Any]]] = {}
        for fault in self.faults:
            groups.setdefault((fault["name"], fault["kind"]), []).append(fault)
        for (name, kind), (first, *others) in groups.items():
            games = f"{len(others) + 1} games, first in" if others else "1 game, in"
            where = f"game {first['game']} at ply {first['ply']}"
            yield f"{name} forfeited {games} {where} ({kind}): {first['message']}", first["traceback"]


def _note(markup: str) -> str:
    return f'<div style="font-size:12px;margin-top:4px">{markup}</div>'


def _wins(count: float) -> str:
    return f"{count:.1f}".removesuffix(".0")


def _counts(row: Mapping[str, Any]) -> list[str]:
    return [str(row["games"]), _wins(row["wins"]), str(row["faults"])]


def _interval(row: Mapping[str, Any]) -> str:
    return f"{row['rating_low']:.0f} to {row['rating_high']:.0f}"
