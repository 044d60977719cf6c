"""A simulation's cards, as rows that show themselves in a table with a chart."""

from html import escape
from math import isfinite, isnan
from typing import Any

from .card_effects import LEAST_GAMES
from .charts import Axis, Estimate, aligned, cell, html_table, round_out, ruled_row
from .frames import to_frame

_HEADS = ("offered", "taken", "when")


class CardReport(list[dict[str, Any]]):
    """The result of `simulation.cards()`: a dict for each card, the best first."""

    _title = ""

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [*self]

    def to_pandas(self) -> Any:
        """The rows as a DataFrame. It needs pandas."""
        return to_frame(self)

    def __repr__(self) -> str:
        lines = [[_name(row), *_counts(row), _effect(row), _interval(row)] for row in self]
        return "\n".join([self._title, *aligned([["", *_HEADS, "effect", "95% interval"], *lines])])

    def _repr_html_(self) -> str:
        ends = [100 * row[end] for row in self for end in ("effect_low", "effect_high") if isfinite(row[end])]
        reach = round_out([0, max(map(abs, ends), default=10)])[1]
        axis = Axis("Effect", -reach / 100, reach / 100, "{:+z.0%}", 0.0)
        heads = "".join(cell(f"<b>{head.capitalize()}</b>", "width:9%;text-align:right") for head in _HEADS)
        rows = [cell("", "width:20%") + cell("<b>Effect on winning</b>", "width:160px") + cell("") + heads]
        for kind in dict.fromkeys(row["kind"] for row in self):
            rows.append(ruled_row([f"<b>{escape(kind.capitalize())}</b>", "", axis.ticks(), "", "", ""]))
            rows += [_row_html(row, axis) for row in self if row["kind"] == kind]
        key = (
            "Offered and taken count games. When is how far into a game it was first taken. The effect is on the "
            "taker's chance of winning, against another card of the same kind. Bars are 95% intervals, for cards "
            f"taken in {LEAST_GAMES} games or more. About one in twenty misses the dashed line by luck alone."
        )
        return (
            f'<div class="tw-card-report" style="max-width:860px"><b>{escape(self._title)}</b>'
            f'<div style="font-size:12px">{key}</div>{html_table(rows)}</div>'
        )


def _row_html(row: dict[str, Any], axis: Axis) -> str:
    known = isfinite(row["effect_low"])
    mark = axis.mark(Estimate(row["effect"], row["effect_low"], row["effect_high"]), height=18) if known else ""
    figures = f'<b>{_effect(row)}</b> <span style="font-size:11px">{_interval(row)}</span>' if known else "too few"
    counts = "".join(cell(count, "text-align:right") for count in _counts(row))
    return cell(f"<bdi>{escape(_name(row))}</bdi>", "overflow-wrap:anywhere") + cell(figures) + cell(mark) + counts


def _name(row: dict[str, Any]) -> str:
    return f"{row.get('id', '')} {row['name']}".lstrip()


def _counts(row: dict[str, Any]) -> list[str]:
    return [str(row["offered"]), str(row["taken"]), "" if isnan(row["when"]) else f"{row['when']:.0%}"]


def _effect(row: dict[str, Any]) -> str:
    return f"{row['effect']:+z.1%}" if isfinite(row["effect_low"]) else ""


def _interval(row: dict[str, Any]) -> str:
    return f"{row['effect_low']:+z.0%} to {row['effect_high']:+z.0%}" if isfinite(row["effect_low"]) else "too few"
