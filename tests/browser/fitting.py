"""Measures every decision of whole games on a screen: python -m tests.browser.fitting GAME [options]

It prints each flaw with where it was first seen. With `--pictures` it also saves one of each kind of decision.
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

import tablewidgets as tw
from tests.browser.checks import survey
from tests.browser.lab import running_chromium
from tests.browser.stage import FONTS, HEIGHTS, SCREENS, staging

NAMES = ["Marie-Antoinette de la Tour", "Bo", "Wolfeschlegelsteinhausenbergerdorff Jnr.", "Di", "Eve"]


def seat_counts(game_id):
    return tw.new(game_id, 2)._cursor.rules.game_type.seat_counts


def misfits(stage, moves, *, everywhere=False):
    """What is wrong with the table on show, which must offer just these moves, and some of them at once."""
    seen = survey(stage.table, everywhere=everywhere)
    found = seen["flaws"]
    if seen["height"] != HEIGHTS[stage.screen]:
        found.append(f"the table is {seen['height']} px tall")
    if wrong := set(seen["all"]) ^ set(moves):
        found.append(f"offered or left out wrongly: {sorted(wrong)[:3]}")
    if moves and not seen["first"]:
        found.append("no move is in sight")
    return found


def decisions(stage, game_id, seats, lang, seed=0):
    """Play a game, mostly as `easy` would. Yield its widget and the kind of decision at each one."""
    rng, easy = Random(seed), tw.bot("easy")
    widget = tw.play(tw.new(game_id, NAMES[:seats], seed=seed), viewpoint=0, lang=lang)
    game = widget.game
    stage.show(widget)
    while not game.is_over:
        trial = game.copy()
        trial.step(easy if rng.random() < 0.8 else tw.bot("random", seed=rng.randrange(1000)))
        for move in [node.move for node in trial._cursor.line[game.ply + 1 : trial.ply + 1]]:
            yield widget, game.view()["phase"]
            game.play(move)
    yield widget, "over"


def check_game(stage, game_id, seats, lang, *, seed=0, each_kind=None, pictures=None):
    """Each flaw with where it was first seen, and how many decisions were measured and had one.

    `each_kind` limits how many decisions of one kind are measured, of every tenth.
    """
    first_seen, kinds, counts = {}, Counter(), Counter()
    for widget, kind in decisions(stage, game_id, seats, lang, seed):
        kinds[kind] += 1
        if each_kind and (kinds[kind] % 10 != 1 or kinds[kind] > 10 * each_kind):
            continue
        widget.viewpoint = widget.game.to_move or 0
        stage.update()
        if pictures and kinds[kind] % 10 == 1:
            stage.table.root.screenshot(path=Path(pictures, f"{game_id}-{stage.screen}-{lang}-{seats}-{kind}.png"))
        found = misfits(stage, widget.game.moves(), everywhere=kinds[kind] % 10 == 1)
        counts.update(measured=1, flawed=bool(found))
        first_seen = dict.fromkeys(found, f"{kind}, ply {widget.ply}") | first_seen
    return first_seen, counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=tw.game_ids())
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=["laptop", "phone"])
    parser.add_argument("--seats", nargs="+", type=int)
    parser.add_argument("--langs", nargs="+", default=["en"])
    parser.add_argument("--font", choices=FONTS, default="wide")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--each-kind", type=int, help="measure only so many decisions of each kind")
    parser.add_argument("--pictures", help="a folder")
    asked = parser.parse_args()
    more = {"seed": asked.seed, "each_kind": asked.each_kind, "pictures": asked.pictures}
    with running_chromium() as browser:
        for screen in asked.screens:
            with staging(browser, screen, font=asked.font, theme=asked.theme, painted=bool(asked.pictures)) as stage:
                for seats in asked.seats or seat_counts(asked.game):
                    for lang in asked.langs:
                        flaws, counts = check_game(stage, asked.game, seats, lang, **more)
                        print(f"{screen}, {seats} seats, {lang}: {counts['flawed']} of {counts['measured']} flawed")
                        for flaw, where in sorted(flaws.items())[:40]:
                            print(f"    {flaw}  ({where})")


if __name__ == "__main__":
    main()
