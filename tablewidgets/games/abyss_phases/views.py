"""What a viewpoint sees of a state (P5), as JSON and read back, and the worlds and odds that it leaves open."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Any

from ...core.piles import Odds, deck_odds, less, plus, tally
from ...core.unknown import masked, masked_pile, named_in, signs_in
from ...core.viewpoints import ALL, View, Viewpoint, hidden_from, sees
from .components import ALLY_ROWS, LOCATION_ROWS, Components
from .options import Limits, limits_for
from .state import INTERLUDES, PHASES, PhasesState, Player, is_last_round, room_for
from .unknown import dealt_out, pool_of


def to_position(s: PhasesState) -> dict[str, Any]:
    # Only what cannot be assumed, so that a position is easy to edit.
    position = {key: value for key, value in _describe(s, ALL).items() if value != []}
    for data, player in zip(position["players"], s.players, strict=True):
        if signs_in(player.hand):
            data["hand_levels"] = _levels(s, player)
    return position


def _levels(s: PhasesState, player: Player) -> list[int]:
    rows = [s.components.row_of[ally] for ally in player.hand]
    return [*map(rows.count, ALLY_ROWS)]


def to_view(s: PhasesState, viewpoint: Viewpoint) -> View:
    view = _describe(s, viewpoint)
    for data, player in zip(view["players"], s.players, strict=True):
        data["hand_levels"] = _levels(s, player)
    view["decks"] = {name: len(deck) for name, deck in s.decks.items()}
    return view


def _describe(s: PhasesState, viewpoint: Viewpoint) -> dict[str, Any]:
    view: View = {
        "players": [_player(player, sees(viewpoint, seat)) for seat, player in enumerate(s.players)],
        "to_move": s.turn if s.phase in PHASES else None,
        "phase": s.phase,
        "round": s.round,
        "starter": s.starter,
        "rows": {name: list(row) for name, row in s.rows.items()},
        "gaps": [{"card": card, "slot": slot} for gaps in s.gaps.values() for slot, card in gaps],
        "picks": list(s.picks),
        "due": list(s.due),
        "known": {"hands": [[*(less(p.hand, p.unseen) if p.unseen else p.hand)] for p in s.players]},
    }
    if s.pool:
        view["rows"] = {name: masked(row) for name, row in s.rows.items()}
        for data, player in zip(view["players"], s.players, strict=True):
            data["hand"] = data["hand"] if isinstance(data["hand"], int) else masked_pile(player.hand)
            if signs_in(player.locations):
                levels = tally(map(s.components.row_of.get, player.locations), LOCATION_ROWS)
                data |= {"locations": masked(player.locations), "location_levels": levels}
    return view


def _player(player: Player, shown: bool) -> dict[str, Any]:
    return {
        "influence": player.influence,
        "gold": player.gold,
        "hand": list(player.hand) if shown else len(player.hand),
        "allies": list(player.allies),
        "locations": list(player.locations),
        "lords": list(player.lords),
    }


class Seen:
    """A view, with the players as far as it shows them. A hand has only the cards that the view names."""

    def __init__(self, c: Components, view: View) -> None:
        self.components, self.view = c, view
        self.players = [_read_player(data) for data in view["players"]]
        self.limits = _limits(c, tuple(view["options"].items()), len(self.players))
        self.last_round = is_last_round(c, self.players, view["round"])

    @property
    def mover(self) -> Player:
        return self.players[int(self.view["to_move"])]

    def room_for(self, token: str) -> int:
        """How many more of a token the seat to move can get."""
        return room_for(token, self.players, self.view["to_move"], self.limits)


@lru_cache(16)
def _limits(c: Components, options: tuple[tuple[str, object], ...], seats: int) -> Limits:
    return limits_for(c, dict(options), seats)


def _read_player(data: Mapping[str, Any]) -> Player:
    hand = named_in(data["hand"]) if isinstance(data["hand"], list) else ()
    allies, locations, lords = tuple(data["allies"]), tuple(data["locations"]), tuple(data["lords"])
    return Player(data["influence"], data["gold"], hand, (), allies, locations, lords)


def encode(c: Components, view: View) -> list[float]:
    """The view as numbers, for programs that learn."""
    seats, picks = range(len(view["players"])), view["picks"]
    numbers = [view["round"], len(picks), *view["decks"].values(), *tally([view["phase"]], PHASES + INTERLUDES)]
    numbers += tally([view["to_move"]], seats) + tally([view["starter"]], seats)
    numbers += tally([c.row_of.get(pick) for pick in picks], ALLY_ROWS)
    numbers += tally([card for row in view["rows"].values() for card in row], c.cards)
    for player, known in zip(view["players"], view["known"]["hands"], strict=True):
        numbers += [player["influence"], player["gold"], *player["hand_levels"]]
        numbers += tally(player["hand"], c.allies) + tally(known, c.allies)
        numbers += tally(player["allies"] + player["locations"] + player["lords"], c.cards)
    return [float(number) for number in numbers]


def redeal(s: PhasesState, viewpoint: Viewpoint, rng: Random) -> PhasesState:
    """Decks have no order, so the only secrets are rivals' unseen allies. Each stays at its level (P5)."""
    twin = dealt_out(s, Random(rng.random())) if s.pool else s.copy()
    rivals = hidden_from(viewpoint, twin.players)
    for name in ALLY_ROWS:
        hidden = [[ally for ally in rival.unseen if s.components.row_of[ally] == name] for rival in rivals]
        # Sorted first, so that where the cards really lie has no say in the result.
        pool = sorted([*twin.decks[name], *(ally for allies in hidden for ally in allies)])
        rng.shuffle(pool)
        for rival, old in zip(rivals, hidden, strict=True):
            new = [pool.pop() for _ in old]
            rival.hand, rival.unseen = plus(less(rival.hand, old), *new), plus(less(rival.unseen, old), *new)
        twin.decks[name] = tuple(sorted(pool))
    return twin


def row_odds(s: PhasesState, row: str, viewpoint: Viewpoint) -> Odds:
    unseen = [ally for rival in hidden_from(viewpoint, s.players) for ally in named_in(rival.unseen)]
    return deck_odds(s.decks[row], pool_of(s, row), [ally for ally in unseen if s.components.row_of[ally] == row])
