"""What a viewpoint sees of a state (A78-A81), as JSON and as numbers, and the worlds and odds that it leaves open."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from operator import not_
from random import Random
from typing import Any

from ...core.piles import Odds, deck_odds, even_odds, less, plus, size, tally
from ...core.unknown import UNKNOWN, is_sign, masked, masked_pile, named_in
from ...core.viewpoints import ALL, View, Viewpoint, hidden_from, sees
from .components import KEY, MONSTER, MOST_SEATS, RACES, TRACK_SLOTS, Components
from .engine import PHASES
from .engine.exploring import Reveal, Token
from .engine.locations import FirstLocation
from .engine.powers import Hunter, Steal, exposed_rivals
from .engine.recruiting import NewLord
from .payments import can_finish
from .state import AbyssState, Player, Task
from .unknown.chances import by_the_trail, exploration
from .unknown.dealing import dealt_out
from .unknown.places import Place
from .unknown.playing import may_be_a_monster
from .unknown.pool import DECK, SUPPLY, pool_of, race_of, seen_in_deck

THEFT_FROM = "theft from seat "
_TRIES = 5_000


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
    view["stack"] = masked_pile(s.stack) if searching else len(s.stack)
    return view


def read_players(c: Components, view: View) -> list[Player]:
    """The players with what the view shows of them. Hidden and unknown cards and tokens are left out of the hands."""
    players = []
    for data in view["players"]:
        hand, tokens = _named(data["hand"]), _named(data["monster_tokens"])
        lords: tuple[str, ...] = ()
        active, covered = lords, {}
        for lord in data["lords"]:
            lords += (name := lord["name"],)
            if lord["under"]:
                covered[name] = lord["under"]
            elif not lord["assassinated"] and name != UNKNOWN:
                active += (name,)
        affiliated, locations = tuple(data["affiliated"]), tuple(data["locations"])
        players.append(
            Player(c, data["pearls"], data["keys"], hand, affiliated, tokens, lords, active, covered, locations)
        )
    return players


def _named(held: int | list[Any]) -> tuple[Any, ...]:
    if isinstance(held, int):
        return ()
    return tuple(piece for piece in held if piece != UNKNOWN) if UNKNOWN in held else tuple(held)


def _describe(s: AbyssState, viewpoint: Viewpoint) -> dict[str, Any]:
    *later, task = s.pending
    over = task.phase == "over"
    view: dict[str, Any] = {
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
    if s.pool:
        _mask(s, view)
    if s.deck_seen and (cards := seen_in_deck(s)):  # after a reshuffle (A16)
        view["known"]["deck"] = list(cards)
    return view


def _mask(s: AbyssState, view: dict[str, Any]) -> None:
    """Write every sign as "?". What is known of an ally's race goes under `known`."""
    known = view["known"]
    for data, remembered in zip(view["players"], known["hands"], strict=True):
        if isinstance(data["hand"], list):
            data["hand"] = masked_pile(data["hand"])
            data["monster_tokens"] = [value or UNKNOWN for value in sorted(data["monster_tokens"], key=not_)]
        for lord in data["lords"]:
            lord["assassinated"] &= lord["name"] != UNKNOWN
        remembered[:] = sorted(race_of(ally) if is_sign(ally) else ally for ally in remembered if ally != UNKNOWN)
    view["council"] = {
        race: pile if isinstance(pile, int) else masked_pile(pile) for race, pile in view["council"].items()
    }
    view["track"], view["discard"], view["removed"] = masked(s.track), masked_pile(s.discard), masked_pile(s.removed)
    known["council"] = list(named_in(known["council"]))
    if s.strays:
        view["strays"] = len(s.strays)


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
    council: tuple[str, ...] = sum(s.council.values(), ())
    return {
        "hands": [[*(plus(less(p.hand, p.unseen), *p.unseen_races) if p.unseen else p.hand)] for p in s.players],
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


def redeal(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> AbyssState:
    in_the_deck, dealt_by_trail = seen_in_deck(s), s.trails
    if s.pool or s.trails:
        s = dealt_out(s, viewpoint, Random(rng.random()))  # its own generator, so that the rest does not depend on this
    twin = s.copy()
    if s.pending[-1].phase != "over" and viewpoint != ALL:
        rivals = s.rivals(viewpoint) if isinstance(viewpoint, int) else list(range(len(s.players)))
        if "card" not in dealt_by_trail:
            twin = _with_other_allies(s, rivals, in_the_deck, rng)
        if "token" not in dealt_by_trail:
            _redeal_tokens(twin, viewpoint, rng)
        if twin.theft and not knows_theft(s, viewpoint):
            twin.theft = twin.theft._replace(value=rng.choice(twin.players[twin.theft.thief].tokens))
    return twin


def _with_other_allies(s: AbyssState, rivals: Sequence[int], in_the_deck: Sequence[str], rng: Random) -> AbyssState:
    twin = s.copy()
    for _ in range(_TRIES):
        _redeal_allies(twin, rivals, in_the_deck, rng)
        if _payment_is_possible(twin):  # everyone has seen that it could be begun
            return twin
    twin = s.copy()  # hardly any other hand could
    _redeal_allies(twin, [seat for seat in rivals if seat != s.actor], in_the_deck, rng)
    return twin


def _payment_is_possible(s: AbyssState) -> bool:
    task = s.pending[-1]
    return task.phase != "payment" or can_finish(s.players, task.seat, task.about, s.picked)


def _redeal_allies(s: AbyssState, seats: Sequence[int], in_the_deck: Sequence[str], rng: Random) -> None:
    rivals, race_of = [s.players[seat] for seat in seats], s.components.race
    # Sorted first, so that where the cards really lie has no say in the result.
    pool = sorted([*less(s.deck, in_the_deck), *s.council_unseen, *(ally for rival in rivals for ally in rival.unseen)])
    rng.shuffle(pool)

    def deal(race: str | None) -> str:
        return pool.pop(next(i for i, card in enumerate(pool) if card != MONSTER and race in (None, race_of[card])))

    # Places that need a race go first, while it is sure to be there.
    council = [deal(race_of[ally]) for ally in s.council_unseen]
    for race, pile in s.council.items():
        s.council[race] = plus(less(pile, s.council_unseen), *(ally for ally in council if race_of[ally] == race))
    s.council_unseen = tuple(sorted(council))
    hands = [[deal(race) for race in rival.unseen_races] for rival in rivals]
    rng.shuffle(pool)  # dealing by race has left the front of the pool short of those races
    for rival, hand in zip(rivals, hands, strict=True):
        hand += [deal(None) for _ in range(len(rival.unseen) - len(hand))]
        rival.hand, rival.unseen = plus(less(rival.hand, rival.unseen), *hand), tuple(sorted(hand))
    s.deck = tuple(sorted([*pool, *in_the_deck]))


def _tokens_seen(s: AbyssState, viewpoint: Viewpoint) -> dict[int, tuple[int, ...]]:
    """By owner, the monster tokens whose values the viewpoint knows."""
    stolen = {s.theft.thief: (s.theft.value,)} if s.theft and knows_theft(s, viewpoint) else {}
    own = {seat: player.tokens for seat, player in enumerate(s.players) if sees(viewpoint, seat)}
    return stolen | ({seat: tuple(filter(None, tokens)) for seat, tokens in own.items()} if s.pool else own)


def _redeal_tokens(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> None:
    seen = _tokens_seen(s, viewpoint)
    pool = list(less(s.components.tokens, [value for values in seen.values() for value in values]))
    rng.shuffle(pool)
    for owner, player in enumerate(s.players):
        kept = seen.get(owner, ())
        player.tokens = plus(kept, *(pool.pop() for _ in range(len(player.tokens) - len(kept))))
    s.token_supply = tuple(sorted(pool))


def odds(s: AbyssState, viewpoint: Viewpoint) -> dict[str, Odds]:
    c, seen = s.components, _tokens_seen(s, viewpoint)
    held = [value for seat, player in enumerate(s.players) for value in less(player.tokens, seen.get(seat, ()))]
    unseen = [*filter(None, (*s.token_supply, *held)), *(c.token_values[name] for name in pool_of(s, "token"))]
    tokens, supply = [c.token_names[value] for value in unseen], len(s.token_supply)
    if pool_of(s, "card"):
        cards = exploration(s, viewpoint, doubtful=may_be_a_monster(s))
    else:
        cards = _exploration(s, viewpoint) if s.deck and not s.deck_seen else even_odds(s.deck or s.discard)  # A16
        cards = cards._replace(chances=by_the_trail(s, DECK, viewpoint)) if s.deck and "card" in s.trails else cards
    piles = {
        Reveal.pile: cards,
        NewLord.pile: deck_odds(s.lord_deck, pool_of(s, "lord")),
        FirstLocation.pile: deck_odds(s.stack, pool_of(s, "location")),
        Token.pile: even_odds(tokens[:supply], tokens[supply:]),
    }
    victims = _victims(s)
    piles |= {pile: _theft(c, s.players[seat].tokens, seen.get(seat, ()), unseen) for pile, seat in victims.items()}
    if "token" in s.trails:
        places = {Token.pile: SUPPLY} | {pile: Place("tokens", seat) for pile, seat in victims.items()}
        piles |= {pile: piles[pile]._replace(chances=by_the_trail(s, at, viewpoint)) for pile, at in places.items()}
    return piles


def _victims(s: AbyssState) -> dict[str, int]:
    """Who is being robbed, or may soon be, by the name of the pile (A54)."""
    if s.pending and s.pending[-1].phase == Steal.name:
        return {Steal.pile: int(s.pending[-1].about)}
    at_court = any(lord.name in s.court for lord in s.components.by_effect["steal_token"])
    if at_court or any(task.phase == Hunter.name for task in s.pending):
        return {f"{THEFT_FROM}{seat}": seat for seat in exposed_rivals(s, s.turn)}
    return {}


def _theft(c: Components, tokens: Sequence[int], seen: Sequence[int], unseen: Sequence[int]) -> Odds:
    """Each of the victim's tokens that is not known may be any of the unseen ones."""
    hidden, chances = len(tokens) - len(seen), defaultdict[str, Fraction](Fraction)
    for value in sorted(seen):
        chances[c.token_names[value]] += Fraction(1, len(tokens))
    for value in sorted(unseen) if hidden else ():
        chances[c.token_names[value]] += Fraction(hidden, len(tokens) * len(unseen))
    return Odds(dict(chances), len(unseen) - hidden if hidden else 0)


def _exploration(s: AbyssState, viewpoint: Viewpoint) -> Odds:
    """In a staged position, unseen allies lie in hands and council piles too: some of a known race, none a monster."""
    rivals = hidden_from(viewpoint, s.players)
    c, council = s.components, () if viewpoint == ALL else s.council_unseen
    elsewhere = [*council, *(ally for rival in rivals for ally in rival.unseen)]
    of_race = Counter([*(c.race[ally] for ally in council), *(race for rival in rivals for race in rival.unseen_races)])
    pool = Counter(sorted([*s.deck, *elsewhere]))
    races = Counter(c.race[card] for card in pool.elements() if card != MONSTER)
    # Of the allies that no known race accounts for, this share is in the deck.
    in_deck = Fraction(races.total() - len(elsewhere), races.total() - of_race.total() or 1)

    def share(card: str) -> Fraction:
        return Fraction(1) if card == MONSTER else in_deck * (1 - Fraction(of_race[c.race[card]], races[c.race[card]]))

    return Odds({card: n * share(card) / len(s.deck) for card, n in pool.items() if share(card)}, len(elsewhere))
