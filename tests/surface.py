"""python -m tests.surface: write down every public name, argument, trait and flag.

Programs rely on each line of `surface.txt`. Lines may be added, and a signature may gain an argument with a default.
"""

import inspect
import os
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from unittest.mock import patch

import tablewidgets as tw
from tablewidgets.commands import COMMANDS
from tablewidgets.presenter.keeping.keeper import EXPORTING

PINNED = Path(__file__).with_name("surface.txt")


def returned_objects():
    """Public through the functions that return them."""
    game = tw.new("abyss", seed=0)
    game.play("explore")
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, {EXPORTING: "1"}):  # so that nothing is kept
        room, course = tw.host("abyss"), tw.classroom([tw.lesson("abyss", 1)])
        together = {"room": room, "seat": tw.join(room.links[0]), "course": course}
        book = tw.gradebook(folder, [tw.lesson("abyss", 1)])
        for each in together.values():
            each.close()
    return {
        **together,
        "gradebook": book,
        "game": game,
        "move": game.moves()[0],
        "refusal": game.why_not("plot"),
        "illegal_move": tw.IllegalMove("plot", game.why_not("plot")),
        "bot": tw.bot("strong"),
        "table": tw.play(game),
        "lesson": tw.lesson("abyss", 1),
        "rulebook": tw.rules("abyss"),
        "analysis": tw.analyse(game, iterations=1),
        "review": tw.review(game, iterations=1, progress=False),
        "simulation": tw.simulate("abyss", games=1, progress=False),
        "cards": tw.simulate("abyss", games=1, progress=False).cards(),
        "variant": tw.variant("abyss"),
        "context": context_of(game),
        "tournament": tw.tournament("abyss", {"a": "random", "b": "random"}, games=2, workers=1, progress=False),
        "environment": tw.pettingzoo_env("abyss"),
        "tw.Rules": tw.Rules(),
    }


def context_of(game):
    found = []
    tw.bot(lambda view, moves, context: found.append(context) or moves[0]).choose(game)
    return found[0]


def signature(function):
    bare = [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]
    return str(inspect.Signature(bare))


def members(owner, value):
    """Those that we gave it. What it inherits from a library is that library's promise."""
    kinds = type(value).__mro__
    ours = [kind for kind in kinds if kind.__module__.startswith("tablewidgets")]
    inherited = {name for kind in kinds if kind not in ours for name in (*dir(kind), *inspect.get_annotations(kind))}
    names = {name for kind in ours for name in (*vars(kind), *inspect.get_annotations(kind))} | set(
        getattr(value, "__dict__", ())
    )
    for name in sorted(name for name in names - inherited if not name.startswith("_")):
        is_method = inspect.isfunction(inspect.getattr_static(value, name, None))
        yield f"{owner}.{name}{signature(getattr(value, name)) if is_method else ''}"


def flags(command, add_arguments):
    parser = ArgumentParser(add_help=False)
    add_arguments(parser)
    for action in parser._actions:
        name = " ".join(action.option_strings) or action.dest.upper()
        yield f"tablewidgets {command} {name}"


def describe():
    lines = []
    for name in tw.__all__:
        value = getattr(tw, name)
        called = inspect.isfunction(value) or issubclass(value, tuple) or value is tw.Table
        lines.append(f"tw.{name}{signature(value) if called else ''}")
    lines += [line for owner, value in returned_objects().items() for line in members(owner, value)]
    return lines + [line for name, (_, add_arguments) in COMMANDS.items() for line in flags(name, add_arguments)]


if __name__ == "__main__":
    PINNED.write_text("\n".join(describe()) + "\n", "utf-8")
