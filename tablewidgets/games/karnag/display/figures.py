"""What stands for each `{name}` in book.toml, so that the rulebook follows the options and data.toml."""

from __future__ import annotations

from collections.abc import Iterable

from ....text.messages import Param, Text, msg, plural, sentence, series
from .. import words as w
from ..box import BAG, BOX, CARDS, DECK, HALVES, KINDS, MAJOR_OF, TILES, TRACKS, N
from ..geometry import GATE, MIDDLE, POSTS, SWAMPS, WALLS, WIDEST_GAP
from ..state import Variant


def figures(variant: Variant) -> dict[str, Param]:
    return {**_of_the_options(variant), **_numbers(), **_of_the_board(), **_tables()}


def _of_the_options(variant: Variant) -> dict[str, Param]:
    major, minor = variant.slots
    rings = enumerate(variant.ring_values, 2)
    return {
        "rounds": plural("{n} round", "{n} rounds", variant.rounds),
        "major_slots": major,
        "minor_slots": minor,
        "die": series(BOX.dice[variant.new_creatures]),
        "link_length": _link_length(variant.max_link),
        "menhir_bonus": w.points(variant.menhir_bonus),
        "creature_bonus": w.points(variant.creature_bonus),
        "ring_values": series(msg("{points} on ring {ring}", points=w.points(n), ring=ring) for ring, n in rings),
        "start_energy": w.energy(variant.start_energy),
        "potion_energy": w.energy(variant.potion_energy),
        "move_steps": w.steps(variant.move_steps),
    }


def _link_length(max_link: int) -> Text:
    if max_link >= WIDEST_GAP:
        return msg("A link may be of any length.")
    return msg("A link is at most {steps} long.", steps=w.steps(max_link))


def _numbers() -> dict[str, Param]:
    def each(*keys: str) -> Iterable[tuple[str, int]]:
        return ((key, getattr(N, key)) for key in keys)

    points = each("top_level_points", "council_points", "gem_points", "card_points", "warding_points")
    knowledge = each("potion_knowledge", "study_knowledge", "council_knowledge")
    return {
        **dict(each("cubes", "druids", "gems", "most_energy", "top_level")),
        **dict(zip(TRACKS, BOX.per_level, strict=True)),
        **{key: w.energy(n) for key, n in each("least_cost", "capture_cost")},
        **{key: w.steps(n) for key, n in each("council_exit", "shift_steps", "control_steps")},
        **{key: w.points(n) for key, n in points},
        **{key: plural("{n} knowledge step", "{n} knowledge steps", n) for key, n in knowledge},
        "cards_drawn": plural("{n} power card", "{n} power cards", N.cards_drawn),
        "bag": len(BAG),
        "deck": len(DECK),
        "tiles": len(TILES),
    }


def _of_the_board() -> dict[str, Param]:
    guards = [entry.cell for entry in BOX.entries if entry.guarded]
    return {
        "gate": w.cell(GATE),
        "last_ring": MIDDLE - 1,
        "posts": len(POSTS),
        "walls": len(WALLS),
        "swamps": len(SWAMPS),
        "guards": series(map(w.cell, guards)) if guards else msg("no cell"),
    }


def _tables() -> dict[str, Param]:
    """The rows of the book's tables, whose number depends on the data."""
    entries = enumerate(BOX.entries, 1)
    return {
        "creature_rows": _rows((_with_icon(kind), facts.copies, w.trait(kind)) for kind, facts in KINDS.items()),
        "card_rows": _rows((w.name(card), facts.copies, w.effect(card)) for card, facts in CARDS.items()),
        "tile_rows": _rows((tile, _half(major), _half(major + 1)) for tile, major in MAJOR_OF.items()),
        "entry_rows": _rows((face, entry.cell, w.HEADINGS[entry.heading]) for face, entry in entries),
        "escape_rows": _rows((steps, w.points(n)) for steps, n in enumerate(BOX.escape_losses)),
    }


def _rows(rows: Iterable[Iterable[Param]]) -> str:
    return "\n".join(f"| {' | '.join(map(sentence, row))} |" for row in rows)


def _with_icon(kind: str) -> str:
    name = sentence(w.name(kind))
    return f":{kind}: {name}" if kind.isascii() else name


def _half(index: int) -> str:
    _, _, action, captures = HALVES[index]
    name: Text = w.ACTIONS[action]
    if captures > 1:
        name = msg("{action} (up to {n})", action=name, n=captures)
    return f":action-{action}: {sentence(name)}"
