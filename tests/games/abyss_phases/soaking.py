"""What a soak checks and must reach in Five Phases. tests/soak/trial.py says what each name is for."""

from tablewidgets.games.abyss_phases.components import PASSED, SHIPPED

_USES = {"take": "taken", "recruit": "recruited", "explore": "explored", "claim": "claimed"}

GOALS = [
    *(f"{ally} {use}" for ally in SHIPPED.allies for use in ("taken", "recruited")),
    *(f"{location} explored" for location in SHIPPED.locations),
    *(f"{lord} claimed" for lord in SHIPPED.lords),
    *(f"effect of {source}" for source in SHIPPED.effects),
    "draw from an empty deck",
    *(f"ending by {cause}" for cause in ("locations", "lords", "rounds")),
    *(f"win by {way}" for way in ("points", "lords", "tokens", "sharing")),
]


def reached(events, state):
    cause = "rounds"
    for kind, _, _, details, *_ in events:
        if kind in _USES:
            yield f"{details['card']} {_USES[kind]}"
        elif kind in ("draw", "discover") or (kind == "gain" and details["gained"]):
            yield f"effect of {details['source']}"
        elif kind == "no-draw":
            yield "draw from an empty deck"
        elif kind == "closing":
            cause = details["cause"]
        elif kind == "result":
            yield f"ending by {cause}"
            yield f"win by {'sharing' if details['winners'][1:] else details['tie_break'] or 'points'}"


def check_counters(state):
    """The census sees to gold and influence."""
    limits = state.limits
    assert 1 <= state.round <= SHIPPED.last_round
    assert state.starter in range(len(state.players))
    assert PASSED not in state.picks
    assert len(state.picks) < {"adventure": limits.takes, "recruit": SHIPPED.most_recruits}.get(state.phase, 1) or (
        state.phase == "reward" and len(state.picks) < state.players[state.turn].crowns(SHIPPED)
    )
    for name, row in state.rows.items():
        assert len(row) + len(state.gaps[name]) <= limits.widths[name]
    for player in state.players:
        assert len(player.lords) <= limits.lords


def idler(move):
    """Nearly always passes, so that the game runs out of rounds and ends level."""
    return 200 if move == "pass" else 1


def courtier(move):
    """Saves up for lords."""
    return {"claim": 100, "pass": 30, "recruit": 10}.get(move.verb, 1)


def recruiter(move):
    """Fills its hand and plays it, and leaves locations alone so that the game lasts."""
    return {"recruit": 20, "explore": 0.02}.get(move.verb, 0.05 if "location" in move.args else 1)


LEANINGS = [idler, courtier, recruiter]
