"""Every move (P22), and the names of cards. A card's printed name may be typed in place of its id."""

from collections.abc import Collection, Mapping, Sequence

from ...core.moves import Move, MoveTable
from ...text.errors import TableError, quote
from ...text.messages import Text, msg
from ...text.spelling import Names, fold
from .cards import TOKENS, Ally, Location, Lord


class CardNames(Names):
    """Finds the id of a card from its id or its name. Any other entry has just one spelling."""

    def __init__(self, kind: Text, entries: Collection[str], cards: Mapping[str, Ally | Location | Lord]) -> None:
        self._ids = {cards[card].name: card for card in entries if card in cards}
        super().__init__(kind, [*entries, *self._ids])

    def find(self, given: object) -> str | None:
        name = super().find(given)
        return name and self._ids.get(name, name)


class Moves(MoveTable):
    def __init__(self, cards: Mapping[str, Ally | Location | Lord]) -> None:
        super().__init__()
        allies, locations, lords = ([id for id in cards if type(cards[id]) is kind] for kind in (Ally, Location, Lord))
        self.pass_ = self.add("pass")
        self.take = self.add_each("take", allies)
        self.recruit = self.add_each("recruit", allies)
        self.explore = self.add_each("explore", locations)
        self.claim = self.add_each("claim", lords)
        self.reward = self.add_each("reward", (*TOKENS, "location"))
        self._cards, self._ids = cards, {fold(face.name): card for card, face in cards.items()}
        self._by_verb = {"take": self.take, "recruit": self.recruit, "explore": self.explore, "claim": self.claim}

    def read(self, given: object, legal: Sequence[Move] = ()) -> Move:
        if isinstance(given, str) and not self.find(given):
            by_verb, (verb, _, name) = self._by_verb, fold(given).partition(" ")
            if (card := self._ids.get(name)) and card in by_verb.get(verb, ()):
                return by_verb[verb][card]
            on_offer = {move: self._cards[move.args[0]].name for move in legal if move.verb == verb and verb in by_verb}
            for move, printed in on_offer.items():
                if name in fold(printed).split():
                    raise TableError(f"Unknown move {quote(given)}. Did you mean {quote(move)} ({printed})?")
            # A slip in a name, or the wrong verb for it, is nearer to that card than to any id.
            names = Names(msg("card"), [face.name for face in self._cards.values()])
            if name not in self.reward and (near := names.nearest(name, cutoff=0.75)):
                card = self._ids[fold(near)]
                meant = next(moves for moves in (by_verb.get(verb, {}), *by_verb.values()) if card in moves)[card]
                raise TableError(f"Unknown move {quote(given)}. Did you mean {quote(meant)} ({near})?")
        return super().read(given, legal)
