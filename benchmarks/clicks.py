"""What a click costs: the wait for its answer in JupyterLab, and the work and the data as the game tree grows."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import mean, median
from time import thread_time
from typing import Any, Final, NamedTuple

import tablewidgets as tw

from .figures import Effort, Figure, against_goal

MOVES: Final = 10_000
CLICKS_A_ROUND: Final = 8
"""A game counts as new for this many clicks."""
LONGEST_VARIATION: Final = 100

_COUNTER: Final = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = Object.assign(el.appendChild(document.createElement("button")), { id: "counter" });
        const draw = () => { button.textContent = button.dataset.ply = model.get("count") };
        button.onclick = () => model.send({});
        model.on("change:count", draw);
        draw();
    } }"""
    count = traitlets.Int().tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter'''
# A message posted from an animation frame is taken once that frame has been styled, laid out and painted.
_STOPWATCH: Final = """(root) => {
    window.stopwatch?.disconnect();
    window.waited = null;
    addEventListener("click", ({timeStamp}) => { window.clickedAt = timeStamp }, {capture: true, once: true});
    const before = root.dataset.ply;
    window.stopwatch = new MutationObserver(() => {
        const {ply} = root.dataset, list = root.querySelector(".tw-tree");
        if (ply === before || (list && list.querySelector("[aria-current]")?.dataset.run !== ply)) return;
        stopwatch.disconnect();
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => { window.waited = performance.now() - clickedAt };
        requestAnimationFrame(() => port2.postMessage(0));
    });
    stopwatch.observe(root, {subtree: true, childList: true, attributeFilter: ["data-ply", "aria-current"]});
}"""
_AIM: Final = """(root, luck) => {
    const targets = root.id ? [root] : root.querySelectorAll("[data-move]:not([aria-disabled]), [data-choose]");
    const offered = root.querySelector(".tw-chooser")?.querySelectorAll("[data-move]");
    const spots = [...(offered ?? targets)].flatMap((each) => {
        const {x, y, width, height} = each.getBoundingClientRect(), middle = [x + width / 2, y + height / 2];
        return each.contains(document.elementFromPoint(...middle)) ? [middle] : [];
    });
    return spots[Math.floor(luck * spots.length)];
}"""


def to_paint(game_id: str, effort: Effort) -> list[Figure]:
    """The counter and the table take turns, so that a busy spell slows both alike."""
    rng, ours, theirs = Random(0), list[float](), list[float]()
    with _notebook() as notebook:
        notebook.run(_COUNTER)
        table = notebook.show(f"table = tw.play({game_id!r}, 2, seed=0, viewpoint='all')\ntable")
        counter = notebook.page.locator("#counter")
        for number in range(effort.rounds):
            # Each round starts further into a game.
            _put(notebook, f"clicks.game_at({game_id!r}, {number}, {number / effort.rounds})")
            for _ in range(CLICKS_A_ROUND):
                theirs.append(_wait(counter, rng))
                ours.append(_wait(table.rest().root, rng))
    return [_ratio("Click to paint in JupyterLab, against a bare anywidget counter", ours, theirs, "ms", goal=1.1)]


def in_a_large_tree(game_id: str, effort: Effort) -> list[Figure]:
    return [*_in_the_page(game_id, effort), *_in_python(game_id, effort)]


def _in_the_page(game_id: str, effort: Effort) -> Iterator[Figure]:
    rng = Random(0)
    with _notebook() as notebook:
        table = notebook.show(f"large = clicks.large_tree({game_id!r})\ntable = tw.play({game_id!r}, 2)\ntable")
        for listing in (False, True):
            big, new = list[float](), list[float]()
            for seed in range(effort.rounds):
                for waits, game in ((big, "large.copy()"), (new, f"tw.new({game_id!r}, 2, seed={seed})")):
                    _put(notebook, game)
                    table.click(f"[data-tab='{'moves' if listing else 'log'}']")
                    waits += [_wait(table.rest().root, rng) for _ in range(CLICKS_A_ROUND // 2)]
            yield _ratio(f"Click to paint {_where(listing)}, against a new game", big, new, "ms")


def _where(listing: bool) -> str:
    return f"in a tree of {MOVES:,} moves{', move list open' * listing}"


def _in_python(game_id: str, effort: Effort) -> Iterator[Figure]:
    large = large_tree(game_id)
    middle, bare = large._cursor.node, _only_the_line(large)
    for listing in (False, True):
        new, same, big = (list[_Cost]() for _ in range(3))
        for seed in range(5 * effort.rounds):
            with large._cursor.changing():
                large._cursor.visit(middle)
            for costs, game in ((new, tw.new(game_id, 2, seed=seed)), (same, bare.copy()), (big, large)):
                costs += _costs(game, Random(seed), listing=listing)
        for against, others in (("a new game", new), ("the same position with no variations", same)):
            name = f"for a click {_where(listing)}, against {against}"
            yield _ratio(f"Python's time {name}", [cost.ms for cost in big], [cost.ms for cost in others], "ms")
            yield _ratio(f"Data sent {name}", [cost.kb for cost in big], [cost.kb for cost in others], "KB")
        if not listing:
            ours, theirs = ([cost.kb + cost.at_rest for cost in costs] for costs in (big, new))
            yield _ratio(f"Data for a click and a pause {_where(listing)}, against a new game", ours, theirs, "KB")


def game_at(game_id: str, seed: int, share: float) -> tw.Game:
    """A game of two people who have played at random, this far into it and with some clicks still to come."""
    game = tw.new(game_id, 2, seed=seed)
    _play_on(game, Random(seed), MOVES)
    game.goto(game._cursor.run_start(int(share * max(game.ply - 6 * CLICKS_A_ROUND, 0))))
    return _only_the_line(game)


def large_tree(game_id: str, moves: int = MOVES) -> tw.Game:
    """One whole game, with variations from all along it and from each other. The cursor is half-way."""
    game, rng = tw.new(game_id, 2, seed=0), Random(0)
    _play_on(game, rng, moves)
    tree = game._cursor
    main = list(tree.line)
    while tree.match.size < moves:
        tree.visit(rng.choice(rng.choice([main, tree.line])))
        _play_on(game, rng, min(rng.randint(1, LONGEST_VARIATION), moves - tree.match.size))
    tree.visit(main[-1])
    game.goto(tree.run_start(len(main) // 2))
    return game


def _play_on(game: tw.Game, rng: Random, most: int) -> None:
    for _ in range(most):
        if game.is_over:
            break
        game.play(rng.choice(game.moves()))


def _only_the_line(game: tw.Game) -> tw.Game:
    line = tw.new(game._cursor.rules.id, 2, seed=game._cursor.now.seed)
    line.play(*(row["move"] for row in game.history()))
    return line


class _Cost(NamedTuple):
    ms: float
    kb: float
    at_rest: float
    """The KB of the whole view and the still, which follow when the clicks pause."""


def _costs(game: tw.Game, rng: Random, *, listing: bool) -> Iterator[_Cost]:
    """Random clicks through the widget's own handler, with all that its comm would carry."""
    table, sent = tw.play(game, viewpoint="all"), list[str]()
    table.comm.send = lambda data, buffers: sent.append(json.dumps(data, ensure_ascii=False))

    def post(kind: str, number: int, **fields: object) -> None:
        table._handle_custom_msg({"type": kind, "id": f"{kind}-{number}", "at": table._view["at"], **fields}, [])

    post("moves", -1)
    for number in range(CLICKS_A_ROUND):
        if game.is_over:
            break
        move = rng.choice(table._view["moves"])
        sent.clear()
        began = thread_time()
        post("play", number, move=move)
        if listing:
            post("moves", number)
        spent, size = thread_time() - began, len("".join(sent).encode())
        later = "" if listing else json.dumps([table._whole_view, table._picture._outputs()], ensure_ascii=False)
        yield _Cost(1e3 * spent, size / 1e3, len(later.encode()) / 1e3)
    table.close()


@contextmanager
def _notebook() -> Iterator[Any]:
    running_lab = import_module("tests.browser.lab").running_lab  # by name, since the tests have no types
    with tempfile.TemporaryDirectory() as folder, running_lab(Path(folder)) as lab, lab.notebook() as notebook:
        notebook.page.set_viewport_size({"width": 1400, "height": 1500})
        notebook.python(f"import sys; sys.path.append({str(Path(__file__).parent.parent)!r})")
        notebook.python("from benchmarks import clicks")
        yield notebook


def _put(notebook: Any, game: str) -> None:
    notebook.python(f"table.game = {game}; table.viewpoint = 'all'")
    notebook.page.locator(".jp-Cell").last.evaluate("cell => cell.scrollIntoView({block: 'end'})")
    notebook.page.wait_for_timeout(600)


def _wait(root: Any, rng: Random) -> float:
    """Click as a person would until a move is played, and give the milliseconds from that click to its paint."""
    page = root.page
    for _ in range(100):
        root.evaluate(_STOPWATCH)
        page.mouse.move(*root.evaluate(_AIM, rng.random()))
        page.wait_for_timeout(rng.uniform(200, 220))  # past the hover's transition, and at any point between two frames
        page.mouse.down()
        page.wait_for_timeout(100)  # JupyterLab selects the cell now, which is no part of either answer
        page.mouse.up()
        page.wait_for_timeout(600)  # nothing else runs in the page meanwhile, and the still has been drawn
        page.wait_for_selector("[data-busy='false']")
        if root.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0, waited)))"):
            return float(page.evaluate("waited"))
    raise RuntimeError("A hundred clicks played no move.")


def _ratio(name: str, ours: Sequence[float], theirs: Sequence[float], unit: str, goal: float = 1) -> Figure:
    a, b = median(ours), median(theirs)
    detail = f"medians {a:.3g} and {b:.3g} {unit}, means {mean(ours):.3g} and {mean(theirs):.3g}"
    return against_goal(name, a / b, detail, reach=1.5, goal=goal)
