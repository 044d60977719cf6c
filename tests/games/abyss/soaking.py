"""What a soak checks and must reach in Abyss. tests/soak/trial.py says what each name is for."""

from tablewidgets.games.abyss import components
from tablewidgets.games.abyss.components import SHIPPED

_POWERS = ("seeker", "theft", "assassinate", "shielded", "bribe", "summon", "scheme", "trade", "swap", "keep-smokers")
_TURNS = ("reshuffle", "refill", "last-slot")
_REWARDS = [reward for row in SHIPPED.rewards.values() for reward in row]

GOALS = [
    *(f"lord {lord} recruited" for lord in SHIPPED.lords),
    *(f"lord {name} covered" for name, lord in SHIPPED.lords.items() if lord.keys or lord.guild == "ambassador"),
    *(f"location {name} {use}" for name in SHIPPED.locations for use in ("claimed", "scored")),
    *(f"ally {ally} {use}" for ally in SHIPPED.allies for use in ("bought", "paid", "affiliated")),
    *(f"monster fought for {reward}" for reward in _REWARDS),
    *(f"token {value} scored" for value in SHIPPED.token_names),
    *(f"event {kind}" for kind in (*_POWERS, *_TURNS)),
    *(f"ending by {cause}" for cause in ("lords", "deck", "court", "idle")),
    *(f"win by {way}" for way in ("points", "pearls", "lord", "sharing")),
]


def reached(events, state):
    for kind, _, _, details, *_ in events:
        yield f"event {kind}"
        if kind == "recruit":
            yield f"lord {details['lord']} recruited"
            yield from (f"ally {ally} paid" for ally in details["allies"])
        elif kind in ("buy", "affiliate"):
            yield f"ally {details['card']} {'bought' if kind == 'buy' else 'affiliated'}"
        elif kind == "cover":
            yield from (f"lord {lord} covered" for lord in details["lords"])
        elif kind == "claim":
            yield f"location {details['location']} claimed"
        elif kind == "fight":
            yield f"monster fought for {components.Reward(details['keys'], details['pearls'], details['tokens'])}"
        elif kind == "closing":
            yield f"ending by {details['cause']}"
        elif kind == "result":
            yield f"win by {'sharing' if details['winners'][1:] else details['tie_break'] or 'points'}"
    for player in state.players:
        yield from (f"location {name} scored" for name in player.locations)
        yield from (f"token {value} scored" for value in player.tokens)


def check_counters(state):
    assert 1 <= state.threat <= SHIPPED.top_threat
    assert len(state.track) <= components.TRACK_SLOTS
    assert len(state.court) <= components.COURT_SIZE
    assert len(state.drawn) <= components.MOST_DRAWN
    assert len(state.bought) < len(state.players)
    assert state.closer is not None or state.idle_turns <= components.IDLE_ROUNDS * len(state.players)
    for player in state.players:
        assert player.pearls >= 0
        assert player.keys >= 0
        assert len(player.active) + len(player.covered) <= len(player.lords)


def idler(move):
    """Hardly ever recruits or scores, so that the game stalls and ends level."""
    return 1e-4 if move.verb == "recruit" or "token" in move.args else 1


def plotter(move):
    """Runs through the lord deck."""
    return {"plot": 30, "replace": 30, "recruit": 10, "confirm": 10, "buy": 0.1}.get(move.verb, 1)


def diver(move):
    """Explores to the last slot, for the highest threats and many keys."""
    return {"explore": 8, "continue": 6, "recruit": 10, "confirm": 10}.get(move.verb, 1)


def miser(move):
    """Keeps its pearls, for the Corruptor's bribe."""
    return {"buy": 0.01, "plot": 0.01, "pay": 20, "continue": 4, "bribe": 10}.get(move.verb, 1)


LEANINGS = [idler, plotter, diver, miser]
