"""The odds of the next card or token, for someone who has counted all that came into sight."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from ...core.odds import Odds, even_odds
from ...core.piles import less
from ...core.viewpoints import ALL, Viewpoint, sees
from .cards import MONSTER
from .components import Components
from .engine.exploring import Reveal, Token
from .engine.locations import FirstLocation
from .engine.recruiting import NewLord
from .engine.soldiers import Hunter, Steal, exposed_rivals
from .redealing import tokens_seen
from .state import AbyssState

THEFT_FROM = "theft from seat "


def odds(s: AbyssState, viewpoint: Viewpoint) -> dict[str, Odds]:
    c, seen = s.components, tokens_seen(s, viewpoint)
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
    rivals = [player for seat, player in enumerate(s.players) if not sees(viewpoint, seat)]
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
