"""What a page might send next: mostly what fits the view that it has, so that a session gets somewhere."""

import json

from tablewidgets.api.game import game_of
from tablewidgets.core.editing import Map, Number, OneOf, Order, PieceList, SomeOf, WhichPhase, WhichSeat, WhichSeats
from tablewidgets.presenter.intents import INTENTS
from tests.fuzz import seeds
from tests.fuzz.spoiling import any_value, spoil_data, spoil_text
from tests.presenter.payloads import naming, well_typed

EDITS = [name for name in INTENTS if name.startswith("edit ")]
LESSON = [name for name in INTENTS if name.startswith("lesson ")]
KINDS = [name for name in INTENTS if name not in (*EDITS, *LESSON)] + ["edit open"]
FITTING = {
    Number: ["count"],
    WhichPhase: ["phase"],
    WhichSeat: ["seat"],
    WhichSeats: ["tick"],
    OneOf: ["choose"],
    SomeOf: ["choose", "unchoose"],
    PieceList: ["add", "add", "remove", "mark"],
    Order: ["swap"],
    Map: ["paint", "erase", "move", "turn"],
}


def next_message(table, choices, usual, number):
    """`usual` are the names of the intents that this table is for."""
    words = seeds.words(table.cursor.rules.id)
    if choices.one_in(40):
        return any_value(choices, words)
    row = INTENTS[choices.pick(list(INTENTS) if choices.one_in(4) else usual)]
    fields = well_typed(row, choices.pick) | _fitting(row.name.split()[0], table, choices, words)
    if table.editor and row.name in EDITS:
        row, fields = _edit(row, table, choices, words)
    fields = {key: value for key, value in fields.items() if key not in naming(row)}
    if fields and choices.one_in(4):
        fields = spoil_data(fields, choices, words, fields)
    message = {"id": f"id-{number}", "at": table.at, "sure": not choices.one_in(4), **fields, **naming(row)}
    if choices.one_in(20):
        message[choices.pick(["type", "id", "at"])] = any_value(choices, words)
    return message


def _fitting(kind, table, choices, words):
    """Values that suit the table, where those made from the declared type would hardly ever."""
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
            return {"key": pick([*table.panels.listed, 0]), "text": spoil_text("A note.", choices, words)}
        case "redraw":
            return {"index": choices.below(2), "outcome": pick(list(rules.outcomes._by_fold.values()))}
        case "open":
            return {"text": _pasted(choices)}
        case "point" | "try-again":
            return {"point": small}
        case "picture" | "example":
            keys = [key for key, rule in enumerate(table.book.rules) if getattr(rule, kind)]
            key = pick([pick(keys), *table.examples])
            inner = table.examples.get(key)
            within = inner and next_message(inner[0], choices, ["play", "step", "run"], choices.below(256))
            return {"key": key, "within": within}
        case "explain":
            return {"spots": [pick(list(rules.display.places(game.view()))).spot]}
        case "lesson":
            listed = [row["id"] for row in table.view().get("lesson", {}).get("shelf", ())]
            return {"step": small, "lesson": pick([*listed, *words[:3]])}
    return {}


def _pasted(choices):
    game_id = choices.pick(seeds.GAMES)
    position = choices.pick(seeds.positions(game_id))
    seats = ", ".join(["tw.bot('easy', seed=1)"] * len(position.get("players", "12")))
    call = f"import tablewidgets as tw\ngame = tw.position({game_id!r}, {position}, seed=1, players=[{seats}])"
    text = choices.pick([choices.pick(seeds.records(game_id)), json.dumps(position, indent=1), repr(position), call])
    return text if choices.one_in(4) else spoil_text(text, choices, seeds.words(game_id))


def _edit(row, table, choices, words):
    """Mostly an edit that the part takes, in place of that row."""
    pick, sketch = choices.pick, table.editor.sketch
    name, part = pick(list(sketch.parts().items()))
    shown = table.editor.view["editor"]["parts"][name]
    row = row if choices.one_in(4) else INTENTS[f"edit {pick(FITTING[type(part)])}"]
    fields = {"part": name, "seat": choices.below(len(sketch.seats)), "name": pick(["Ann", "", "easy"])}
    fields |= _for_part(row, part, shown, sketch, choices, words)
    return row, fields if row.name == "edit count" else well_typed(row, pick) | fields


def _for_part(row, part, shown, sketch, choices, words):
    pick = choices.pick
    if isinstance(part, Number):
        return pick([{"by": pick([1, -1, 5, 10**9])}, {"to": pick([part.low, part.high, choices.below(9)])}])
    if isinstance(part, WhichPhase):
        return {"phase": pick(list(part.choices))}
    if isinstance(part, OneOf | SomeOf):
        return {"key": pick(list(seeds.leaves(shown))), "index": choices.below(2)}
    if isinstance(part, Map):
        cell, to = (pick([*shown["cells"], *part.cells[:: 1 + choices.below(40)]]) for _ in range(2))
        return {"piece": pick(part.brushes).piece, "cell": cell, "to": to}
    if row.name == "edit add" and isinstance(part, PieceList):
        palette = sketch.editing.palettes[part.palette]
        return {"piece": pick([piece for _, group in palette for piece in group])}
    index, piece = pick(list(enumerate(shown.get("pieces") or [pick(words)])))
    return {"index": index, "piece": piece, "mark": choices.below(3)}
