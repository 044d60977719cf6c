"""What the rulebook takes from the options and data.toml: the cards, and what stands for each `{name}` in its text."""

from __future__ import annotations

from collections.abc import Iterable

from ....core.display import ReferenceCard
from ....text.messages import Param, Text, msg, plural, sentence, series
from .. import words as w
from ..components import Components, Half
from ..notation import TRACKS
from ..state import Options


def reference(c: Components) -> list[tuple[Text, list[ReferenceCard]]]:
    creature = msg("It {traits}. The bag holds {n}.")
    creatures = {name: creature.given(traits=w.trait(kind), n=kind.copies) for name, kind in c.creatures.items()}
    return [
        (msg("Creatures"), [ReferenceCard(name, w.name(name), text, "K10") for name, text in creatures.items()]),
        (msg("Power cards"), [_card(c, name) for name in c.cards]),
        (msg("Action tiles"), [_tile(c, *c.halves[major : major + 2]) for major in c.major_of.values()]),
    ]


def _card(c: Components, name: str) -> ReferenceCard:
    text = plural("{effect} The deck holds {n} copy.", "{effect} The deck holds {n} copies.", c.cards[name].copies)
    return ReferenceCard(name, w.name(name), text.given(effect=w.effect(c.cards[name])), "K23")


def _tile(c: Components, major: Half, minor: Half) -> ReferenceCard:
    text = msg(
        "Major half: {major}. {above} Minor half: {minor}. {below}",
        major=w.ACTIONS[major.action],
        above=w.does(major, c.numbers),
        minor=w.ACTIONS[minor.action],
        below=w.does(minor, c.numbers),
    )
    return ReferenceCard(major.tile, msg("Tile {tile}", tile=major.tile), text, "K14")


def figures(c: Components, options: Options) -> dict[str, Param]:
    return {**_of_the_options(c, options), **_numbers(c), **_of_the_board(c), **_tables(c)}


def _of_the_options(c: Components, options: Options) -> dict[str, Param]:
    major, minor = options.slots
    rings = enumerate(options.ring_values, 2)
    return {
        "rounds": plural("{n} round", "{n} rounds", options.rounds),
        "major_slots": major,
        "minor_slots": minor,
        "die": series(c.dice[options.new_creatures]),
        "link_length": _link_length(c, options.max_link),
        "menhir_bonus": w.points(options.menhir_bonus),
        "creature_bonus": w.points(options.creature_bonus),
        "ring_values": series(msg("{points} on ring {ring}", points=w.points(n), ring=ring) for ring, n in rings),
        "start_energy": w.energy(options.start_energy),
        "potion_energy": w.energy(options.potion_energy),
        "move_steps": w.steps(options.move_steps),
    }


def _link_length(c: Components, max_link: int) -> Text:
    if max_link >= c.geometry.widest_gap:
        return msg("A link may be of any length.")
    return msg("A link is at most {steps} long.", steps=w.steps(max_link))


def _numbers(c: Components) -> dict[str, Param]:
    def each(*keys: str) -> Iterable[tuple[str, int]]:
        return ((key, getattr(c.numbers, key)) for key in keys)

    points = each("top_level_points", "council_points", "gem_points", "card_points", "warding_points")
    knowledge = each("potion_knowledge", "study_knowledge", "council_knowledge")
    return {
        **dict(each("cubes", "druids", "gems", "most_energy", "top_level")),
        **dict(zip(TRACKS, c.per_level, strict=True)),
        **{key: w.energy(n) for key, n in each("least_cost", "capture_cost")},
        **{key: w.steps(n) for key, n in each("council_exit", "shift_steps", "control_steps")},
        **{key: w.points(n) for key, n in points},
        **{key: plural("{n} knowledge step", "{n} knowledge steps", n) for key, n in knowledge},
        "cards_drawn": plural("{n} power card", "{n} power cards", c.numbers.cards_drawn),
        "bag": len(c.bag),
        "deck": len(c.deck),
        "tiles": len(c.tiles),
    }


def _of_the_board(c: Components) -> dict[str, Param]:
    guards = [entry.cell for entry in c.entries if entry.guarded]
    return {
        "gate": w.cell(c.geometry.gate),
        "last_ring": c.geometry.middle - 1,
        "posts": len(c.geometry.posts),
        "walls": len(c.geometry.walls),
        "swamps": len(c.geometry.swamps),
        "guards": series(map(w.cell, guards)) if guards else msg("no cell"),
    }


def _tables(c: Components) -> dict[str, Param]:
    """The rows of the book's tables, whose number depends on the data."""
    entries = enumerate(c.entries, 1)
    return {
        "creature_rows": _rows((_with_icon(name), kind.copies, w.trait(kind)) for name, kind in c.creatures.items()),
        "card_rows": _rows((w.name(card), facts.copies, w.effect(facts)) for card, facts in c.cards.items()),
        "tile_rows": _rows((tile, *map(_half, c.halves[n : n + 2])) for tile, n in c.major_of.items()),
        "entry_rows": _rows((face, entry.cell, w.HEADINGS[entry.heading]) for face, entry in entries),
        "escape_rows": _rows((steps, w.points(n)) for steps, n in enumerate(c.escape_losses)),
    }


def _rows(rows: Iterable[Iterable[Param]]) -> str:
    return "\n".join(f"| {' | '.join(map(sentence, row))} |" for row in rows)


def _with_icon(kind: str) -> str:
    name = sentence(w.name(kind))
    return f":{kind}: {name}" if kind.isascii() else name


def _half(half: Half) -> str:
    _, _, action, captures = half
    name: Text = w.ACTIONS[action]
    if captures > 1:
        name = msg("{action} (up to {n})", action=name, n=captures)
    return f":action-{action}: {sentence(name)}"
