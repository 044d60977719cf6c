"""The easy bot's rules of thumb. Every worth is a rough number of points; nothing is searched or remembered."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Final

from ...core.moves import Move
from ...core.piles import less, minus, plus, size
from ...core.viewpoints import View
from .components import KEYS_NEEDED, LORDS_TO_END, MONSTER, Components, Effect, Lord, Measure
from .engine.powers import ready_powers
from .payments import Terms, all_terms, cheapest, is_complete, pearls_due, race_totals, terms_for
from .scoring import location_points, standing
from .state import Player
from .views import read_players

PEARL: Final = 1.5
KEY: Final = 4.0
TOKEN: Final = 2.6
UNSEEN_ALLY: Final = 2
"""The value assumed for each card of a council pile."""
UNSEEN_LORD: Final = 9.0
UNSEEN_LOCATION: Final = 10.0
PICK_OF_THE_STACK: Final = 14.0
"""A location that is swapped for any tile."""
_ARRIVAL: Final[dict[Effect, int]] = {
    "extra_turn": 3, "take_pile": 3, "steal_token": 2, "discard": 1, "fine": 1, "assassinate": 1, "bribe": 1,
    "summon": 1,
}  # fmt: skip
_LOCATIONS_DRAWN: Final = (8, 10, 11, 11)
"""What keeping the best of one, two, three or four locations brings."""
LASTING: Final[dict[Effect, int]] = {
    "council_pearls": 3, "income": 3, "second_pile": 3, "discount": 2, "surcharge": 2, "sell": 2, "any_race": 2,
    "affiliate_any": 1, "hand_limit": 1, "lower_threat": 1, "shield": 1, "clear": 1, "replace": 1,
}  # fmt: skip
"""What a lord's power brings while it stays active."""
GROWTH: Final[dict[Measure, float]] = {
    "lords": 1.0, "affiliated": 1.0, "lords_with_key": 0.45, "lords_without_key": 0.55, "distinct_guilds": 0.4,
    "lords_of_guild": 0.2, "affiliated_of_race": 0.2, "sum_lowest_affiliated_per_race": 0.6,
}  # fmt: skip
"""How much a location's measure tends to rise with each lord still to come."""

MISSING_RACE: Final = 3
"""A race that a payment lacks counts as this much missing value."""
SHORTFALL: Final = 1.5
"""What a lord loses in appeal for each point of value that is missing."""
NEED: Final = 0.5
"""The share of the best lord's rise in appeal that is credited to the allies which cause it."""
EXPLORING: Final = 5.5
"""What an exploration promises: a council pile must beat it."""
GOING_ON: Final = (5.0, 4.8, 4.5, 4.0)
"""What the rest of an exploration promises, from each slot but the last."""
BUYING: Final = 3.0
"""The least worth for each pearl of an ally's price: a rival gets the pearls."""
SPARE_PEARLS: Final = 2
"""With fewer, it does not plot, and prefers pearls to monster tokens."""
PLOTTING_HAND: Final = 7
"""The value in hand that gives a new lord a fair chance of being affordable."""
TEMPTING_PILE: Final = 3
TILES_TO_DRAW: Final = 3


def choose(c: Components, view: View, moves: Sequence[Move]) -> Move:
    """A sensible move for the seat to move. Of equals it takes the first, so it is deterministic."""
    return moves[0] if len(moves) == 1 else _DECIDERS[view["phase"]](_Seat(c, view), moves)


def arrival(lord: Lord) -> int:
    """What a lord's arrival brings."""
    if lord.effect == "draw_locations":
        return _LOCATIONS_DRAWN[lord.n - 1]
    return lord.n if lord.effect == "pearls" else _ARRIVAL.get(lord.effect, 0)


class _Seat:
    """What things are worth to the seat that must decide."""

    def __init__(self, c: Components, view: View) -> None:
        self.c, self.view = c, view
        self.seat: int = view["to_move"]
        self.players = read_players(c, view)
        self.me = self.players[self.seat]
        turn, closer, seats = view["turn"], view["closer"], len(self.players)
        wait = (self.seat - turn["seat"]) % seats
        self.plays_again: bool = (
            closer is None or (turn["extra"] and not wait) or 0 < wait < (closer - turn["seat"]) % seats
        )
        """Whether a later turn can still use pearls, powers and allies (A60, A71)."""
        self._prospects: dict[tuple[tuple[str, ...], int], float] = {}

    def score(self, me: Player) -> int:
        return standing([me if player is self.me else player for player in self.players], self.seat)[0]

    def keys(self, count: int) -> float:
        if self.plays_again:
            return KEY * count
        held = self.me.key_count()
        return UNSEEN_LOCATION * ((held + count) // KEYS_NEEDED - held // KEYS_NEEDED)

    def new_lord(self, lord: str) -> float:
        card = self.c.lords[lord]
        return card.points + self.keys(card.keys) + arrival(card) + LASTING.get(card.effect, 0) * self.plays_again

    def location(self, name: str) -> float:
        tile = self.c.locations[name]
        if tile.measure == "nothing" and size(self.view["stack"]):
            return PICK_OF_THE_STACK
        to_come = max(0, LORDS_TO_END - 1 - len(self.me.lords)) * self.plays_again
        return location_points(self.players, self.seat, name) + tile.factor * GROWTH.get(tile.measure, 0) * to_come

    @cached_property
    def court(self) -> dict[str, tuple[Terms, float]]:
        terms = all_terms(self.players, self.seat, self.view["court"])
        return {lord: (each, self.new_lord(lord)) for lord, each in terms.items()}

    def appeals(self, hand: Sequence[str], pearls: int) -> dict[str, float]:
        """Each court lord's worth, less for how far this hand is from paying."""
        totals, appeals = race_totals(self.c, hand), {}
        ranked = sorted(totals.values(), reverse=True)
        for lord, (terms, worth) in self.court.items():
            used = ranked[: terms.races]
            # The lord's own race takes the place of the weakest of the best.
            if terms.required_race and (own := totals.get(terms.required_race, 0)) not in used:
                used = ranked[: terms.races - 1] + [own] * (own > 0)
            missing = max(MISSING_RACE * (terms.races - len(used)), terms.price - sum(used) - pearls)
            appeals[lord] = worth - SHORTFALL * missing
        return appeals

    def prospect(self, hand: tuple[str, ...], pearls: int) -> float:
        if (hand, pearls) not in self._prospects:
            self._prospects[hand, pearls] = max(self.appeals(hand, pearls).values(), default=0)
        return self._prospects[hand, pearls]

    def allies(self, allies: Sequence[str], hand: tuple[str, ...], price: int = 0) -> float:
        """What these cards add to this hand."""
        grown = plus(hand, *allies)
        if not self.plays_again:  # only the final affiliation is left (A73)
            return self.score(replace(self.me, hand=grown)) - self.score(replace(self.me, hand=hand))
        rise = self.prospect(grown, self.me.pearls - price) - self.prospect(hand, self.me.pearls)
        return sum(self.c.value[ally] for ally in allies) + NEED * rise

    def is_worth(self, ally: str, bar: float, price: int = 0) -> bool:
        """Whether a card adds so much to the hand. Often its value settles that."""
        value = self.c.value[ally]
        if self.plays_again and _most_worth(value) < bar:
            return False
        return (self.plays_again and not price and value >= bar) or self.allies([ally], self.me.hand, price) >= bar

    def pile(self, move: Move, bar: float = 0) -> float:
        """0 for one that is plainly below the bar."""
        ally, count = _typical_ally(self.c, move.args[0]), size(self.view["council"][move.args[0]])
        hopeless = self.plays_again and _most_worth(count * self.c.value[ally]) < bar
        return 0 if hopeless else self.allies([ally] * count, self.me.hand)

    def reward(self, move: Move) -> float:
        keys, pearls, tokens = self.c.moves.reward_of[move]
        # The first pearls matter most: they buy allies.
        pearl = PEARL * self.plays_again * (2 if self.me.pearls < SPARE_PEARLS else 1)
        return self.keys(keys) + pearl * pearls + TOKEN * tokens


def _most_worth(value: int) -> float:
    """The most that cards of one race, with this value, can add to any hand."""
    return value + NEED * SHORTFALL * max(MISSING_RACE, value)


@lru_cache(64)
def _typical_ally(c: Components, race: str) -> str:
    return min((abs(ally.value - UNSEEN_ALLY), ally.name) for ally in c.ally_cards if ally.race == race)[1]


def _power(owner: Player, lord: str) -> float:
    """What a free lord is worth beyond its points."""
    card = owner.components.lords[lord]
    return KEY * card.keys + LASTING.get(card.effect, 0) if lord in owner.active else 0


def _with_verb(moves: Sequence[Move], verb: str) -> list[Move]:
    return [move for move in moves if move.verb == verb]


def _best(moves: Sequence[Move], worth: Callable[[str], float]) -> Move:
    """The move whose target is worth most. Declining counts only if there is nothing else."""
    return max([move for move in moves if move.args], key=lambda move: worth(move.args[0]), default=moves[0])


def _act(s: _Seat, moves: Sequence[Move]) -> Move:
    if sale := _sale(s, moves):
        return sale
    if recruits := _with_verb(moves, "recruit"):
        return _best(recruits, s.new_lord)
    if replacement := _replacement(s, moves):
        return replacement
    can_spare = s.me.pearls >= SPARE_PEARLS or not s.plays_again
    if s.c.moves.plot in moves and can_spare and sum(s.c.value[ally] for ally in s.me.hand) >= PLOTTING_HAND:
        return s.c.moves.plot
    exploring = EXPLORING if s.plays_again else TOKEN
    actions = [s.c.moves.explore, *_with_verb(moves, "council")]
    return max(actions, key=lambda move: s.pile(move, exploring) if move.args else exploring)


def _sale(s: _Seat, moves: Sequence[Move]) -> Move | None:
    """Sell a low card that the best lord does not need."""
    hand, pearls = s.me.hand, s.me.pearls
    for move in sorted(_with_verb(moves, "sell"), key=lambda move: s.c.value[move.args[0]]):
        if s.c.value[move.args[0]] <= (price := ready_powers(s.me, s.view["turn"]["used"])["sell"].n):
            rise = s.prospect(minus(hand, move.args[0]), pearls + price) - s.prospect(hand, pearls)
            helps_now = rise > 0 and s.view["phase"] == "action"
            if helps_now or (rise >= 0 and s.plays_again):
                return move
    return None


def _replacement(s: _Seat, moves: Sequence[Move]) -> Move | None:
    """Send away the least appealing lord, but never the only one."""
    if len(replacements := _with_verb(moves, "replace")) < 2:
        return None
    appeals = s.appeals(s.me.hand, s.me.pearls)
    return _best(replacements, lambda lord: -appeals[lord])


def _use_powers(s: _Seat, moves: Sequence[Move]) -> Move:
    # Clearing a pile waits until now, when a large pile would go to a rival.
    piles = s.view["council"]
    tempting = [move for move in _with_verb(moves, "clear") if size(piles[move.args[0]]) >= TEMPTING_PILE]
    clearing = _best([s.c.moves.pass_, *tempting], lambda race: size(piles[race]))
    return _sale(s, moves) or _replacement(s, moves) or clearing


def _consider_offer(s: _Seat, moves: Sequence[Move]) -> Move:
    price = len(s.view["turn"]["bought"]) + 1
    wanted = s.is_worth(s.view["track"][-1], BUYING * price if s.plays_again else 1, price)
    return s.c.moves.buy if wanted else s.c.moves.pass_


def _explore(s: _Seat, moves: Sequence[Move]) -> Move:
    track = s.view["track"]
    stop = max(_with_verb(moves, "fight"), key=s.reward) if track[-1] == MONSTER else s.c.moves.take
    if s.c.moves.continue_ not in moves:
        return stop
    bar = GOING_ON[len(track) - 1] if s.plays_again else TOKEN
    enough = s.reward(stop) >= bar if track[-1] == MONSTER else s.is_worth(track[-1], bar)
    return stop if enough else s.c.moves.continue_


_cheapest = lru_cache(64)(cheapest)
"""Each step of a payment asks again."""


def _pay(s: _Seat, moves: Sequence[Move]) -> Move:
    terms, picked = terms_for(s.players, s.seat, s.view["turn"]["about"]), tuple(s.view["turn"]["picked"])
    plan = _cheapest(s.c, terms, plus(s.me.hand, *picked), s.me.pearls) or ()
    rest = _rest_of_payment(s.c, terms, picked, s.me) if less(picked, plan) else less(plan, picked)
    return s.c.moves.pay[max(rest, key=s.c.value.__getitem__)] if rest else s.c.moves.confirm


def _rest_of_payment(c: Components, terms: Terms, picked: tuple[str, ...], me: Player) -> tuple[str, ...]:
    """The cheapest way to finish a payment that somebody began differently."""
    owed, held = pearls_due(c, terms, picked), race_totals(c, me.hand)
    endings: list[tuple[str, ...]] = [()]
    for count in range(1, terms.races + 1):
        for races in combinations(held, count):
            cards = [ally for ally in me.hand if c.race[ally] in races]
            endings.append(cheapest(c, Terms(owed, count, None), cards, me.pearls) or ())

    def cost(rest: tuple[str, ...]) -> tuple[int, int]:
        due = pearls_due(c, terms, picked + rest)
        return sum(c.value[ally] for ally in rest) + due, due

    return min((rest for rest in endings if is_complete(c, terms, picked + rest, me.pearls)), key=cost)


def _affiliate(s: _Seat, moves: Sequence[Move]) -> Move:
    kept = () if s.plays_again else s.me.hand
    return _best(moves, lambda ally: s.score(replace(s.me, hand=kept, affiliated=plus(s.me.affiliated, ally))))


def _discard(s: _Seat, moves: Sequence[Move]) -> Move:
    return _best(moves, lambda ally: -s.allies([ally], minus(s.me.hand, ally)))


def _hunt(s: _Seat, moves: Sequence[Move]) -> Move:
    return _best(moves, lambda rival: standing(s.players, int(rival))[0])


def _assassinate(s: _Seat, moves: Sequence[Move]) -> Move:
    victim = s.players[int(s.view["turn"]["about"])]
    return _best(moves, lambda lord: _power(victim, lord))


def _dismiss(s: _Seat, moves: Sequence[Move]) -> Move:
    """Give up the weakest lord, if a better one can be expected."""
    gain = max(map(s.new_lord, s.view["court"])) if s.view["phase"] == "traitor" else UNSEEN_LORD

    def loss(lord: str) -> float:
        return s.c.lords[lord].points + _power(s.me, lord)

    move = _best(moves, lambda lord: -loss(lord))
    return move if loss(move.args[0]) < gain else s.c.moves.pass_


def _trade(s: _Seat, moves: Sequence[Move]) -> Move:
    move = _best(moves, lambda name: -s.location(name))
    return move if s.location(move.args[0]) < max(map(s.location, s.view["locations"])) else s.c.moves.pass_


def _claim_or_draw(s: _Seat, moves: Sequence[Move]) -> Move:
    claims, draws = _with_verb(moves, "claim"), _with_verb(moves, "draw")[:TILES_TO_DRAW]
    good = [move for move in claims if not draws or s.location(move.args[0]) > UNSEEN_LOCATION]
    return _best(good, s.location) if good else draws[-1]


def _cover(s: _Seat, moves: Sequence[Move]) -> Move:
    """Lords without a lasting power go first, then tokens, then the weakest powers."""
    lasting = {name: LASTING.get(s.c.lords[name].effect, 0) for name in s.me.active}
    return min(moves, key=lambda move: (lasting.get(move.args[0], 0), move == s.c.moves.spend_key))


_DECIDERS: Final[dict[str, Callable[[_Seat, Sequence[Move]], Move]]] = {
    "action": _act,
    "powers": _use_powers,
    "offer": _consider_offer,
    "explore": _explore,
    "payment": _pay,
    "affiliate": _affiliate,
    "hunter": _hunt,
    "assassin": _assassinate,
    "illusionist": _trade,
    "location": _claim_or_draw,
    "cover": _cover,
    **dict.fromkeys(("jailer", "commander"), _discard),
    **dict.fromkeys(("traitor", "schemer"), _dismiss),
    **dict.fromkeys(("alchemist", "apprentice"), lambda s, moves: max(moves, key=s.pile)),
    **dict.fromkeys(("corruptor", "summon"), lambda s, moves: _best(moves, s.new_lord)),
    **dict.fromkeys(("keep", "exchange", "smokers"), lambda s, moves: _best(moves, s.location)),
}
