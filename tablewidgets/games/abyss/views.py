"""A state as JSON, whole for a position or with its secrets counted for a view (A78-A81). And a view as numbers."""

from typing import Any

from ...core.piles import less, plus, size, tally
from ...core.viewpoints import ALL, View, Viewpoint, sees
from .cards import KEY, MONSTER, MOST_SEATS, RACES, TRACK_SLOTS
from .components import Components
from .engine import PHASES
from .state import AbyssState, Player, Task


def to_position(s: AbyssState) -> dict[str, Any]:
    position = _describe(s, ALL)
    # Only what cannot be assumed, so that a position is easy to edit.
    turn = {key: value for key, value in position.pop("turn").items() if value and key != "seat"}
    if s.turn != position["to_move"]:
        turn["seat"] = s.turn
    return position | ({"turn": turn} if turn else {})


def to_view(s: AbyssState, viewpoint: Viewpoint) -> View:
    view = _describe(s, viewpoint)
    view["options"] = dict(s.options)
    view["deck"], view["lord_deck"], view["token_supply"] = len(s.deck), len(s.lord_deck), len(s.token_supply)
    searching = s.pending[-1].phase == "smokers" and sees(viewpoint, s.actor)
    view["stack"] = list(s.stack) if searching else len(s.stack)
    return view


def read_players(c: Components, view: View) -> list[Player]:
    """The players with what the view shows of them. Hidden hands and tokens are empty."""
    players = []
    for data in view["players"]:
        hand, tokens = (
            tuple(held) if isinstance(held, list) else () for held in (data["hand"], data["monster_tokens"])
        )
        lords = tuple(lord["name"] for lord in data["lords"])
        active = tuple(lord["name"] for lord in data["lords"] if not lord["under"] and not lord["assassinated"])
        covered = {lord["name"]: lord["under"] for lord in data["lords"] if lord["under"]}
        affiliated, locations = tuple(data["affiliated"]), tuple(data["locations"])
        players.append(
            Player(c, data["pearls"], data["keys"], hand, affiliated, tokens, lords, active, covered, locations)
        )
    return players


def _describe(s: AbyssState, viewpoint: Viewpoint) -> dict[str, Any]:
    *later, task = s.pending
    over = task.phase == "over"
    return {
        "players": [_player(player, over or sees(viewpoint, seat)) for seat, player in enumerate(s.players)],
        "to_move": s.actor if s.actor >= 0 else None,
        "phase": task.phase,
        "court": list(s.court),
        "council": {race: list(pile) if viewpoint == ALL else len(pile) for race, pile in s.council.items()},
        "track": list(s.track),
        "threat": s.threat,
        "locations": list(s.locations),
        "discard": list(s.discard),
        "removed": list(s.removed),
        "turn_number": s.turn_number,
        "idle_turns": s.idle_turns,
        "closer": s.closer,
        "turn": {
            "seat": s.turn,
            "about": task.about or None,
            "picked": list(s.picked),
            "drawn": list(s.drawn),
            "bought": list(s.bought),
            "used": list(s.used),
            "extra": s.extra_turn,
            "then": [_task(task) for task in reversed(later)],
        },
        "known": _known(s, viewpoint),
    }


def _player(player: Player, shown: bool) -> dict[str, Any]:
    return {
        "pearls": player.pearls,
        "keys": player.keys,
        "hand": list(player.hand) if shown else len(player.hand),
        "affiliated": list(player.affiliated),
        "monster_tokens": list(player.tokens) if shown else len(player.tokens),
        "lords": [
            {
                "name": lord,
                "under": player.covered.get(lord),
                "assassinated": lord not in player.active and lord not in player.covered,
            }
            for lord in player.lords
        ],
        "locations": list(player.locations),
    }


def _task(task: Task) -> dict[str, Any]:
    return {"phase": task.phase, "seat": task.seat} | ({"about": task.about} if task.about else {})


def _known(s: AbyssState, viewpoint: Viewpoint) -> dict[str, Any]:
    """What a watchful player remembers of hidden places. A bare race is a card of unknown value."""
    council = tuple(ally for pile in s.council.values() for ally in pile)
    return {
        "hands": [list(plus(less(player.hand, player.unseen), *player.unseen_races)) for player in s.players],
        "council": list(less(council, s.council_unseen)),
        "theft": s.theft._asdict() if s.theft and knows_theft(s, viewpoint) else None,
    }


def knows_theft(s: AbyssState, viewpoint: Viewpoint) -> bool:
    return s.theft is not None and (sees(viewpoint, s.theft.victim) or sees(viewpoint, s.theft.thief))


def encode(c: Components, view: View) -> list[float]:
    cards, kinds = (*c.allies, MONSTER), (*c.allies, *c.lords, *c.locations, KEY, *map(str, range(MOST_SEATS)))
    turn, known, seats = view["turn"], view["known"], range(len(view["players"]))
    numbers = [view[key] for key in ("threat", "idle_turns", "deck", "lord_deck", "token_supply")]
    numbers += [size(view["stack"]), turn["extra"], *(size(view["council"][race]) for race in RACES)]
    numbers += tally([view["phase"]], PHASES) + tally([task["phase"] for task in turn["then"]], PHASES)
    for chosen in ([view["to_move"]], [turn["seat"]], [view["closer"]], turn["bought"]):
        numbers += tally(chosen, seats)
    for slot in range(TRACK_SLOTS):
        numbers += tally(view["track"][slot : slot + 1], cards)
    numbers += tally(view["discard"], cards) + tally(known["council"], c.allies) + tally(turn["used"], c.lords)
    for things in (view["court"] + view["locations"], view["removed"], turn["picked"] + turn["drawn"], [turn["about"]]):
        numbers += tally(things, kinds)
    numbers += tally([known["theft"] and known["theft"]["value"]], c.token_names)
    for player, remembered in zip(view["players"], known["hands"], strict=True):
        numbers += _encode_player(c, player) + tally(remembered, (*c.allies, *RACES))
    return [float(number) for number in numbers]


def _encode_player(c: Components, player: dict[str, Any]) -> list[int]:
    lords = player["lords"]
    return [
        *(player["pearls"], player["keys"], size(player["hand"]), size(player["monster_tokens"])),
        *tally(player["hand"], c.allies),
        *tally(player["monster_tokens"], c.token_names),
        *tally(player["affiliated"], c.allies),
        *tally(player["locations"], c.locations),
        *tally([lord["name"] for lord in lords], c.lords),
        *tally([lord["name"] for lord in lords if lord["under"]], c.lords),
        *tally([lord["name"] for lord in lords if lord["assassinated"]], c.lords),
    ]
