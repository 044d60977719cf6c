"""What must hold of any table on the page."""

from pathlib import Path

_MEASURING = Path(__file__).with_name("measuring.js").read_text("utf-8").strip().removesuffix(";")
FLAWS = f"(table) => (window.measuring ??= {_MEASURING}).flaws(table)"
SURVEY = f"(table, everywhere) => (window.measuring ??= {_MEASURING}).survey(table, everywhere)"


def flaws(table):
    """Text or controls that are cut off, too small or overlap, a legal piece with no ring, and sideways scrolling."""
    return table.evaluate(FLAWS)


def survey(table, *, everywhere=False):
    return table.evaluate(SURVEY, everywhere)


def reachable_moves(table):
    return set(survey(table)["all"])
