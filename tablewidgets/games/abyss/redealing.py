"""What one viewpoint cannot see: other worlds that look the same, and the odds for someone who counts cards."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from ...core.odds import Odds, even_odds
from ...core.piles import less, plus
from ...core.viewpoints import ALL, Viewpoint, hidden_from, sees
from .cards import MONSTER
from .components import Components
from .engine.exploring import Reveal, Token
from .engine.locations import FirstLocation
from .engine.recruiting import NewLord
from .engine.soldiers import Hunter, Steal, exposed_rivals
from .payments import can_finish
from .state import AbyssState
from .views import knows_theft

THEFT_FROM = "theft from seat "


def redeal(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> AbyssState:
    twin = s.copy()
    if s.pending[-1].phase != "over" and viewpoint != ALL:
        _redeal_allies(twin, viewpoint, rng)
        while not _payment_is_possible(twin):  # everyone has seen that it could be begun
            _redeal_allies(twin, viewpoint, rng)
        _redeal_tokens(twin, viewpoint, rng)
    return twin


def _payment_is_possible(s: AbyssState) -> bool:
    task = s.pending[-1]
    return task.phase != "payment" or can_finish(s.players, task.seat, task.about, s.picked)


def _redeal_allies(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> None:
    rivals = [s.players[rival] for rival in s.rivals(viewpoint)] if isinstance(viewpoint, int) else s.players
    race_of = s.components.race
    # Sorted first, so that where the cards really lie has no say in the result.
    pool = sorted([*s.deck, *s.council_unseen, *(ally for rival in rivals for ally in rival.unseen)])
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
    s.deck = tuple(sorted(pool))


def _tokens_seen(s: AbyssState, viewpoint: Viewpoint) -> dict[int, tuple[int, ...]]:
    """By owner, the monster tokens whose values the viewpoint knows."""
    stolen = {s.theft.thief: (s.theft.value,)} if s.theft and knows_theft(s, viewpoint) else {}
    return {**stolen, **{seat: player.tokens for seat, player in enumerate(s.players) if sees(viewpoint, seat)}}


def _redeal_tokens(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> None:
    theft, seen = s.theft, _tokens_seen(s, viewpoint)
    pool = list(less(s.components.tokens, [value for values in seen.values() for value in values]))
    rng.shuffle(pool)
    for owner, player in enumerate(s.players):
        kept = seen.get(owner, ())
        player.tokens = plus(kept, *(pool.pop() for _ in range(len(player.tokens) - len(kept))))
    s.token_supply = tuple(sorted(pool))
    if theft and not knows_theft(s, viewpoint):
        s.theft = theft._replace(value=rng.choice(s.players[theft.thief].tokens))


def odds(s: AbyssState, viewpoint: Viewpoint) -> dict[str, Odds]:
    c, seen = s.components, _tokens_seen(s, viewpoint)
    held = [value for seat, player in enumerate(s.players) for value in less(player.tokens, seen.get(seat, ()))]
    piles = {
        Reveal.pile: _exploration(s, viewpoint) if s.deck else even_odds(s.discard),  # A16
        NewLord.pile: even_odds(s.lord_deck),
        FirstLocation.pile: even_odds(s.stack),
        Token.pile: even_odds(*([c.token_names[value] for value in values] for values in (s.token_supply, held))),
    }
    unseen = [*s.token_supply, *held]
    return piles | {
        pile: _theft(c, s.players[seat].tokens, seen.get(seat, ()), unseen) for pile, seat in _victims(s).items()
    }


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
