"""Every move (P22), and the names of cards. A card's printed name may be typed in place of its id."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...core.moves import Move, MoveTable
from ...text.errors import TableError, quote
from ...text.messages import Text, msg
from ...text.spelling import Names, fold
from .cards import ALLIES, CARDS, LOCATIONS, LORDS, REWARDS

_IDS = {fold(face.name): card for card, face in CARDS.items()}


class CardNames(Names):
    """Finds the id of a card from its id or its name."""

    def __init__(self, kind: Text, cards: Collection[str]) -> None:
        super().__init__(kind, [*cards, *(CARDS[card].name for card in cards if card in CARDS)])

    def find(self, given: object) -> str | None:
        name = super().find(given)
        return name and _IDS.get(fold(name), name)


class _Moves(MoveTable):
    def read(self, given: object, legal: Sequence[Move] = ()) -> Move:
        if isinstance(given, str) and not self.find(given):
            verb, _, name = fold(given).partition(" ")
            if (card := _IDS.get(name)) and card in _BY_VERB.get(verb, ()):
                return _BY_VERB[verb][card]
            on_offer = {move: CARDS[move.args[0]].name for move in legal if move.verb == verb and verb in _BY_VERB}
            for move, printed in on_offer.items():
                if name in fold(printed).split():
                    raise TableError(f"Unknown move {quote(given)}. Did you mean {quote(move)} ({printed})?")
            # A slip in a name, or the wrong verb for it, is nearer to that card than to any id.
            if name not in REWARD and (near := _PRINTED.nearest(name, cutoff=0.75)):
                card = _IDS[fold(near)]
                meant = next(moves for moves in (_BY_VERB.get(verb, {}), *_BY_VERB.values()) if card in moves)[card]
                raise TableError(f"Unknown move {quote(given)}. Did you mean {quote(meant)} ({near})?")
        return super().read(given, legal)


TABLE = _Moves()

PASS = TABLE.add("pass")
TAKE = TABLE.add_each("take", ALLIES)
RECRUIT = TABLE.add_each("recruit", ALLIES)
EXPLORE = TABLE.add_each("explore", LOCATIONS)
CLAIM = TABLE.add_each("claim", LORDS)
REWARD = TABLE.add_each("reward", REWARDS[-1])

_BY_VERB = {"take": TAKE, "recruit": RECRUIT, "explore": EXPLORE, "claim": CLAIM}
_PRINTED = Names(msg("card"), [face.name for face in CARDS.values()])

ALLY = CardNames(msg("ally"), ALLIES)
LOCATION = CardNames(msg("location"), LOCATIONS)
LORD = CardNames(msg("lord"), LORDS)
CARD = CardNames(msg("card"), CARDS)
