"""What a page might send next: mostly what fits the view that it has, so that a session gets somewhere."""

import json

from tablewidgets.api.game import game_of
from tablewidgets.core.editing import Counter, Map, Order, Phase, Pile, WhichSeat
from tablewidgets.presenter import library, panels, presenter
from tablewidgets.presenter.editor.edits import EDITS
from tests.fuzz import seeds
from tests.fuzz.spoiling import any_value, spoil_data, spoil_text

KINDS = [*presenter._TIMELY, *presenter._ANY_TIME, *panels.TIMELY, *panels.ANY_TIME, *library.INTENTS, "lesson"]
EDITOR_WORDS = [*EDITS, "open", "cancel", "play", "analyse", "undo", "reset"]
FITTING = {
    Counter: ["count"],
    Phase: ["phase"],
    WhichSeat: ["seat"],
    Pile: ["add", "add", "remove", "mark"],
    Order: ["swap"],
    Map: ["paint", "erase", "move", "turn"],
}


def next_message(table, choices, usual, number):
    """`usual` are the kinds of intent that this table is for."""
    words = seeds.words(table.cursor.rules.id)
    if choices.one_in(40):
        return any_value(choices, words)
    kind = choices.pick(KINDS if choices.one_in(4) else usual)
    fields = _fields(kind, table, choices, words)
    if fields and choices.one_in(4):
        fields = spoil_data(fields, choices, words, fields)
    message = {"type": kind, "id": f"id-{number}", "at": table.at, "sure": not choices.one_in(4), **fields}
    if choices.one_in(20):
        message[choices.pick(["type", "id", "at"])] = any_value(choices, words)
    return message


def _fields(kind, table, choices, words):
    game, pick, small = game_of(table.cursor), choices.pick, choices.below(6)
    rules = game._cursor.rules
    legal = [str(move) for move in rules.legal(table.draft.state)] or ["pass"]
    match kind:
        case "play" | "unpick" | "repick":
            return {"move": str(pick(table.draft.run if kind == "unpick" and table.draft.run else legal))}
        case "run":
            return {"steps": [pick(legal) for _ in choices.times(3)]}
        case "step" | "variation":
            return {"to": pick(["back", "forward", "last", small]), "ply": choices.below(game._cursor.last_ply + 1)}
        case "viewpoint":
            return {"viewpoint": pick([small, "all", "spectator", "turn"])}
        case "lang":
            return {"lang": pick(["en", "sv", "fr", "fa"])}
        case "seat":
            return {"seat": small, "bot": pick([None, "easy", "random"])}
        case "new":
            players = [pick([{"name": "Ann"}, {"name": ""}, {"bot": "easy"}]) for _ in range(small)]
            option = {pick([*rules.offered_options, "x"]): pick(["1", "2, 3", pick(words)])}
            return {"players": players, "options": pick([{}, option]), "seed": str(small), "lots": pick([True, False])}
        case "visit" | "comment":
            return {"key": pick([*table.panels._listed, 0]), "text": spoil_text("A note.", choices, words)}
        case "inspect" | "export":
            return {"part": pick(["legal", "odds", "draws", "memory"]), "what": pick(["record", "position"])}
        case "redraw":
            return {"index": choices.below(2), "outcome": pick(list(rules.outcomes._by_fold.values()))}
        case "open":
            return {"text": _pasted(choices)}
        case "point" | "try-again":
            return {"point": small}
        case "picture" | "example":
            keys = [key for key, rule in enumerate(table.book.rules) if getattr(rule, kind)]
            key = pick([pick(keys), *table.library._examples])
            inner = table.library._examples.get(key)
            within = inner and next_message(inner[0], choices, ["play", "step", "run"], choices.below(256))
            return {"key": key, "within": within}
        case "explain":
            return {"spots": [pick(list(rules.display.places(game.view()))).spot]}
        case "lesson":
            listed = [row["id"] for row in table.view().get("lesson", {}).get("shelf", ())]
            do = pick(["help", "help", "retry", "following", "open", "pick", "afresh"])
            return {"do": do, "step": small, "lesson": pick([*listed, *words[:3]])}
        case "edit":
            return _edit(table, choices, words) if table.editor else {"do": "open"}
    return {}


def _pasted(choices):
    game_id = choices.pick(seeds.GAMES)
    position = choices.pick(seeds.positions(game_id))
    seats = ", ".join(["tw.bot('easy', seed=1)"] * len(position.get("players", "12")))
    call = f"import tablewidgets as tw\ngame = tw.position({game_id!r}, {position}, seed=1, players=[{seats}])"
    text = choices.pick([choices.pick(seeds.records(game_id)), json.dumps(position, indent=1), repr(position), call])
    return text if choices.one_in(4) else spoil_text(text, choices, seeds.words(game_id))


def _edit(table, choices, words):
    pick, sketch = choices.pick, table.editor.sketch
    name, part = pick(list(sketch.parts().items()))
    shown = table.editor.view["editor"]["parts"][name]
    do = pick(EDITOR_WORDS if choices.one_in(4) else FITTING[type(part)])
    fields = {"do": do, "part": name, "seat": choices.below(len(sketch.seats)), "name": pick(["Ann", "", "easy"])}
    if isinstance(part, Counter):
        return fields | pick([{"by": pick([1, -1, 5, 10**9])}, {"to": pick([part.low, part.high, choices.below(9)])}])
    if isinstance(part, Phase):
        return fields | {"phase": pick(list(part.choices))}
    if isinstance(part, Map):
        cell, to = (pick([*shown["cells"], *part.cells[:: 1 + choices.below(40)]]) for _ in range(2))
        return fields | {"piece": pick(part.brushes).piece, "cell": cell, "to": to}
    if do == "add" and isinstance(part, Pile):
        palette = sketch.editing.palettes[part.palette]
        return fields | {"piece": pick([piece for _, group in palette for piece in group])}
    index, piece = pick(list(enumerate(shown.get("pieces") or [pick(words)])))
    return fields | {"index": index, "piece": piece, "mark": choices.below(3)}
