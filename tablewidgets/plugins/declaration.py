"""Reads what a plug-in game's class declares, and names every fault in it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Final

from ..core.moves import MoveTable
from ..text.errors import TableError, quote
from ..text.messages import printable, word
from ..text.spelling import Names, fold
from .contract import Deck, Rules
from .decks import Data, Decks, DeclaredCard

MOST_SEATS: Final = 5
_MOST_MOVES: Final = 65_535
"""A simulation keeps each move in two bytes."""
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_KEY = re.compile(r"[a-z][a-z0-9_]*")
_WORDS = re.compile(r"\w[\w+-]*( [\w+-]+)*")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_PLAIN_CARD: Final = "#3d566b"
_RESERVED: Final = ("format", "name", "next", "options")
_WRITTEN = "letters, digits, + and -, with single spaces between words"


class DeclarationError(TableError):
    def __init__(self, name: str, faults: Sequence[str]) -> None:
        super().__init__(name, faults)
        self.faults = list(faults)

    def __str__(self) -> str:
        return printable("\n- ".join([f"{self.args[0]} cannot be a game yet:", *self.faults]))


def check_declaration(game: type[Rules]) -> None:
    faults = [*_missing(game)] or [*_name_faults(game), *_move_faults(game), *_deck_faults(game), *_choice_faults(game)]
    if faults:
        raise DeclarationError(game.__name__, faults)


def move_table(game: type[Rules]) -> MoveTable:
    table = MoveTable()
    for move in game.moves:
        table.add(*move.split())
    return table


def decks_of(game: type[Rules]) -> Decks:
    first_rule = next(iter(game.rulebook))
    cards: dict[str, DeclaredCard] = {}
    piles: dict[str, list[str]] = {}
    for key, deck in game.decks.items():
        for row in map(_card_row, deck.cards):
            name, look = row["name"], (row.get("text", ""), row.get("colour", _PLAIN_CARD), row.get("rule", first_rule))
            copies = row.get("copies", 1) + (cards[name].copies if name in cards else 0)
            cards[name] = DeclaredCard(name, key, copies, row.get("title", name), *look)
        for pile in (*deck.secret, *deck.open):
            piles.setdefault(pile, []).append(key)
    decks = Decks(cards, piles, {pile: key for key, deck in game.decks.items() for pile in deck.secret})
    for verb, _, named in (move.partition(" ") for move in game.moves):
        if named in cards:
            decks.verbs.setdefault(named, []).append(verb)
    return decks


def start_faults(start: object, seats: int, decks: Decks) -> Iterator[str]:
    players = start.get("players") if isinstance(start, dict) else None
    if not isinstance(start, dict) or not isinstance(players, list) or [*map(type, players)] != [dict] * seats:
        yield f'start() must return a dict with "players", a list of self.seats dicts, not {quote(start)}.'
        return
    if type(start.get("to_move")) is not int or start["to_move"] not in range(seats):
        yield 'start() must give "to_move", the seat that begins.'
    if any(player.keys() != players[0].keys() for player in players):
        yield "start() must give every player the same keys."
    for key in dict.fromkeys([*start, *players[0]]):
        if not _is(_KEY, key) or key in _RESERVED:
            yield f"The key {quote(key)} of start() must be a lower-case word, and none of {', '.join(_RESERVED)}."
    yield from _pile_faults(start, decks)


def _pile_faults(start: Data, decks: Decks) -> Iterator[str]:
    found = [(key, holder[key]) for _, holder, key in decks.places(start)]
    for key in decks.piles:
        held = [pile for name, pile in found if name == key]
        sound = all(isinstance(pile, list) and all(card in [*decks.cards] for card in pile) for pile in held)
        if not held or not sound:
            yield f"A deck names the pile {quote(key)}, so start() must give a list of its cards there, if only []."
    for key in decks.by_name.keys() & start.keys():
        yield f"start() must leave out {quote(key)}: a deck is added for you, with each card that lies nowhere else."


def _missing(game: type[Rules]) -> Iterator[str]:
    for name, example in (("id", '"my-game"'), ("rulebook", '{"R1": "Take turns."}'), ("moves", '["pass"]')):
        if not hasattr(game, name):
            yield f"It has no `{name}`, such as {name} = {example}."
    draws = ("chance", "resolve") if game.decks or game.dice else ()
    for name in ("start", "why_not", "apply", "score", *draws):
        if getattr(game, name) is getattr(Rules, name):
            yield f"It has no {name}() method. {str(getattr(Rules, name).__doc__).strip()}"
    if game.__init__ is not Rules.__init__:
        yield "It must have no __init__. Read self.seats and self.options where you need them."
    known = Names(word("name"), [name for name in vars(Rules) if getattr(game, name) is getattr(Rules, name)])
    for name in sorted({*dir(game)} - {*dir(Rules), *Rules.__annotations__}):
        if meant := known.nearest(name, cutoff=0.9):
            yield f"It has `{name}`, which nothing reads. Did you mean `{meant}`?"
    for name in ("rulebook", "decks", "dice", "offered_options"):
        if not isinstance(given := getattr(game, name, {}), Mapping):
            yield f"`{name}` is a dict, not {quote(given)}."
    for name in ("moves", "secret_verbs", "seat_counts"):
        if not _is_list(given := getattr(game, name, [])):
            yield f"`{name}` is a list, not {quote(given)}."


def _name_faults(game: type[Rules]) -> Iterator[str]:
    if not _is(_ID, game.id):
        yield f"The id {quote(game.id)} must be lower-case letters, digits and hyphens, such as 'my-game'."
    if not isinstance(game.title, str):
        yield f"The title is text, not {quote(game.title)}."
    if not _is(re.compile(r"[\w.-]+"), game.revision):
        yield f"The revision is one word, such as '2', not {quote(game.revision)}."
    counts = list(game.seat_counts)
    if not counts or counts not in [[*range(low, MOST_SEATS + 1)][: len(counts)] for low in range(2, MOST_SEATS + 1)]:
        yield f"seat_counts must rise by ones within 2 to {MOST_SEATS}, as in (2, 3, 4), not {quote(counts)}."
    if type(game.most_plies) is not int or game.most_plies < 1:
        yield f"most_plies is a whole number above 0, not {quote(game.most_plies)}."
    if not game.rulebook:
        yield "The rulebook needs at least one rule."
    for rule, text in game.rulebook.items():
        if not _is(re.compile(r"\w[\w.-]*"), rule) or not isinstance(text, str):
            yield f"A rule has one word as its id and then its text, unlike {quote(rule)}: {quote(text)}."


def _move_faults(game: type[Rules]) -> Iterator[str]:
    if not 0 < len(game.moves) <= _MOST_MOVES:
        yield f"A game has 1 to {_MOST_MOVES:,} moves, not {len(game.moves):,}. Split a large choice into steps."
    yield from _spelling_faults("move", game.moves)
    verbs = [move.partition(" ")[0] for move in game.moves if isinstance(move, str)]
    for verb in game.secret_verbs:
        if verb not in verbs:
            yield f"No move begins with the secret verb {quote(verb)}."


def _deck_faults(game: type[Rules]) -> Iterator[str]:
    names: list[object] = []
    piles: list[tuple[object, bool]] = []
    for key, deck in game.decks.items():
        if not _is(_KEY, key) or key in (*_RESERVED, "players", "to_move", *game.dice):
            yield f"The deck {quote(key)} needs a lower-case word of its own as its name."
        if not isinstance(deck, Deck) or not all(map(_is_list, deck)) or not deck.cards:
            yield f"The deck {quote(key)} must be like tw.Deck(cards, secret=['hand'], open=[]), not {quote(deck)}."
            continue
        rows = [_card_row(card) for card in deck.cards]
        yield from dict.fromkeys(fault for row in rows for fault in _card_faults(row, game))
        names += dict.fromkeys(row["name"] for row in rows if isinstance(row.get("name"), str))
        piles += [*((pile, True) for pile in deck.secret), *((pile, False) for pile in deck.open)]
    yield from _spelling_faults("card", names)
    for pile, secret in piles:
        if not _is(_KEY, pile) or pile in game.decks:
            yield f"The pile {quote(pile)} must be a key of the state, and not a deck's."
        elif secret and [name for name, _ in piles].count(pile) > 1:
            yield f"The secret pile {quote(pile)} is named twice. It holds cards of one deck: give another its own."


def _card_faults(row: Mapping[str, Any], game: type[Rules]) -> Iterator[str]:
    texts = [row.get("name"), *(row.get(key, "") for key in ("title", "text"))]
    if not all(isinstance(text, str) for text in texts):
        yield f'A card is a name, or a dict whose "name", "title" and "text" are text, unlike {quote(row)}.'
    if type(copies := row.get("copies", 1)) is not int or not 0 < copies <= 500:
        yield f"A card has 1 to 500 copies, not {quote(copies)}."
    if "colour" in row and not _is(_COLOUR, row["colour"]):
        yield f"A card's colour is like '#c23a24', not {quote(row['colour'])}."
    if "color" in row:
        yield 'A card\'s key is "colour", not "color".'
    if "rule" in row and row["rule"] not in [*game.rulebook]:
        yield f"A card cites the rule {quote(row['rule'])}, which is not in the rulebook."


def _choice_faults(game: type[Rules]) -> Iterator[str]:
    for kind, listed in (("die", game.dice), ("option", game.offered_options)):
        for key, values in listed.items():
            if not _is(_KEY, key) or not _is_list(values) or not values or {*map(type, values)} - {str, int, bool}:
                yield f"The {kind} {quote(key)} needs a lower-case name and a list of words or whole numbers."
            else:
                yield from _spelling_faults(f"{kind}'s value", dict.fromkeys(str(v).removeprefix("-") for v in values))


def _spelling_faults(kind: str, names: Iterable[object]) -> Iterator[str]:
    """What a record could not hold, or not tell apart."""
    folded: Counter[str] = Counter()
    for name in names:
        if isinstance(name, str) and _is(_WORDS, name):
            folded[fold(name)] += 1
        else:
            advice = ' Its "title" can be anything.' * (kind == "card")
            yield f"The {kind} {quote(name)} must be text of {_WRITTEN}.{advice}"
    yield from (f"The {kind} {quote(name)} is listed twice." for name, count in folded.items() if count > 1)


def _card_row(card: object) -> Mapping[str, Any]:
    return card if isinstance(card, Mapping) else {"name": card}


def _is(pattern: re.Pattern[str], given: object) -> bool:
    return isinstance(given, str) and pattern.fullmatch(given) is not None


def _is_list(given: object) -> bool:
    # A set would do but for its order, which differs between processes.
    return isinstance(given, Sequence) and not isinstance(given, str)
