"""What druids' rays reach, and what gems and captures cost (K4, K18, K19, K23)."""

from itertools import combinations
from typing import Final, NamedTuple

from .components import GEMCRAFT, HUNTING
from .geometry import COUNCIL, distance
from .state import KarnagState

_STOPS: Final = frozenset(("wall", "menhir", "creature", "gate"))
_STOPS_PIERCING: Final = frozenset(("creature", "gate"))


class Offer(NamedTuple):
    """A cell that these druids can cast on, and the energy that it takes."""

    druids: tuple[str, ...]
    cell: str
    cost: int


def piercing(s: KarnagState, seat: int) -> int | None:
    """The discount of the card that lets this seat's rays pierce just now, if one does."""
    return s.components.cards[s.card].pierce if s.card and seat == s.seat else None


def stops_for(pierces: bool) -> frozenset[str]:
    return _STOPS_PIERCING if pierces else _STOPS


def obstacle(s: KarnagState, seat: int, post: str) -> str | None:
    """The cell that ends the ray from a post, or None if it reaches the far side."""
    ground, stops = s.ground, _STOPS if piercing(s, seat) is None else _STOPS_PIERCING
    for cell in s.components.geometry.lines[post]:
        if cell in ground and ground[cell] in stops:
            return cell
    return None


def stopped_before(s: KarnagState, seat: int, post: str, cell: str) -> str | None:
    """The obstacle that keeps a ray from reaching a cell on its line."""
    stop = obstacle(s, seat, post)
    return stop if stop and distance(post, stop) < distance(post, cell) else None


def gem_cost(s: KarnagState, seat: int, one: str, other: str) -> int:
    # The two lengths add up to the distance between the posts.
    discount = s.bonus(s.players[seat], GEMCRAFT) + (piercing(s, seat) or 0)
    return max(s.components.numbers.least_cost, distance(one, other) - discount)


def capture_cost(s: KarnagState, seat: int, post: str, cell: str) -> int:
    c, discount = s.components, s.bonus(s.players[seat], HUNTING) + (piercing(s, seat) or 0)
    effort = c.numbers.capture_cost + distance(post, cell) + c.creatures[s.creature_on(cell).kind].toughness
    return max(c.numbers.least_cost, effort - discount)


def crossings(s: KarnagState, seat: int) -> list[Offer]:
    """Where two of the seat's rays cross on a cell that could take a gem, affordable or not."""
    offers, geometry = [], s.components.geometry
    for pair in combinations(s.players[seat].druids, 2):
        cell = geometry.crossings.get(pair)
        free = cell and cell not in s.ground and geometry.ring[cell] > 1
        if cell and free and not stopped_before(s, seat, pair[0], cell) and not stopped_before(s, seat, pair[1], cell):
            offers.append(Offer(pair, cell, gem_cost(s, seat, *pair)))
    return offers


def sightings(s: KarnagState, seat: int) -> list[Offer]:
    """The creatures that the seat's druids see, affordable or not. After a capture, only the same druid looks."""
    offers = []
    for post in [s.hunter] if s.hunter and seat == s.seat else s.players[seat].druids:
        if post != COUNCIL and (cell := obstacle(s, seat, post)) and s.ground[cell] == "creature":
            offers.append(Offer((post,), cell, capture_cost(s, seat, post, cell)))
    return offers
