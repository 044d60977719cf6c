"""The odds of the next card or token, for someone who has counted all that came into sight."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction

from ...core.odds import Odds, even_odds
from ...core.piles import less
from ...core.viewpoints import ALL, Viewpoint, sees
from .cards import MONSTER, RACE, TOKEN_NAMES
from .engine.exploring import Reveal, Token
from .engine.locations import FirstLocation
from .engine.recruiting import NewLord
from .redealing import tokens_seen
from .state import AbyssState


def odds(s: AbyssState, viewpoint: Viewpoint) -> dict[str, Odds]:
    seen = tokens_seen(s, viewpoint)
    held = [value for seat, player in enumerate(s.players) for value in less(player.tokens, seen.get(seat, ()))]
    return {
        Reveal.pile: _exploration(s, viewpoint) if s.deck else even_odds(s.discard),  # A16
        NewLord.pile: even_odds(s.lord_deck),
        FirstLocation.pile: even_odds(s.stack),
        Token.pile: even_odds(*([TOKEN_NAMES[value] for value in values] for values in (s.token_supply, held))),
    }


def _exploration(s: AbyssState, viewpoint: Viewpoint) -> Odds:
    """In a staged position, unseen allies lie in hands and council piles too: some of a known race, none a monster."""
    rivals = [player for seat, player in enumerate(s.players) if not sees(viewpoint, seat)]
    council = () if viewpoint == ALL else s.council_unseen
    elsewhere = [*council, *(ally for rival in rivals for ally in rival.unseen)]
    of_race = Counter([*(RACE[ally] for ally in council), *(race for rival in rivals for race in rival.unseen_races)])
    pool = Counter(sorted([*s.deck, *elsewhere]))
    races = Counter(RACE[card] for card in pool.elements() if card != MONSTER)
    # Of the allies that no known race accounts for, this share is in the deck.
    in_deck = Fraction(races.total() - len(elsewhere), races.total() - of_race.total() or 1)

    def share(card: str) -> Fraction:
        return Fraction(1) if card == MONSTER else in_deck * (1 - Fraction(of_race[RACE[card]], races[RACE[card]]))

    return Odds({card: n * share(card) / len(s.deck) for card, n in pool.items() if share(card)}, len(elsewhere))
