"""A crowded moment of Karnag, and ways to put it on a table and read the table back."""

import tablewidgets as tw

PLAYERS = [
    {"name": "Ann", "vp": 17, "energy": 8, "druids": ["a4", "d1", "h1"], "gems": ["d7"], "menhirs": ["b2", "b5"]}
    | {"captured": ["ghoul", "raja"], "cards": ["spring", "lure"], "tracks": {"movement": 1, "gemcraft": 1, "mana": 3}},
    {"name": "Bo", "vp": 31, "energy": 7, "druids": ["k6", "k3"], "gems": ["j2", "h2"], "menhirs": ["h8", "h5", "j5"]}
    | {"captured": ["ghoul", "ghoul", "golem"], "cards": ["wind"], "tracks": {"gemcraft": 2, "influence": 1}},
    {"name": "Cy", "vp": 34, "energy": 9, "druids": ["h11", "k9"], "gems": ["b9"], "menhirs": ["b8", "f8"]}
    | {"captured": ["ghoul", "golem", "raja", "shadow"], "tracks": {"movement": 2, "hunting": 3, "mana": 1}},
]
CREATURES = [
    ("ghoul", "d9", "N"),
    ("raja", "g10", "N"),
    ("golem", "i6", "S"),
    ("shadow", "f3", "S"),
    ("ghoul", "c6", "N"),
]
MIDGAME = {
    "round": 4,
    "players": PLAYERS,
    "creatures": [{"kind": kind, "cell": cell, "heading": heading} for kind, cell, heading in CREATURES],
    "tiles": ["T1", "T2", "T3", "T4", "T5", "T6"],
    "cubes": {
        "T1": {"major": [1, 1], "minor": [1]},
        "T2": {"major": [0, 2]},
        "T3": {"major": [0, 2], "minor": [0]},
        "T4": {"major": [1, 2], "minor": [2]},
        "T5": {"major": [0], "minor": [0]},
        "T6": {"major": [2, 1]},
    },
    "resolved": 4,
    "phase": "gem",
}


def stage(notebook, **changes):
    source = f"table = tw.play(tw.position('karnag', {MIDGAME | changes}), viewpoint=0)\ntable"
    return notebook.show(source).rest()


def show(screen, **changes):
    """The table on a page of its own, and its game."""
    widget = tw.play(tw.position("karnag", MIDGAME | changes), viewpoint=0)
    return screen.show(widget), widget.game


def with_ann(**changes):
    return [PLAYERS[0] | changes, *PLAYERS[1:]]


def cell(table, name):
    return table(f"[data-place='{name}']")


def guide(table):
    return table(".tw-guide > p").inner_text()
