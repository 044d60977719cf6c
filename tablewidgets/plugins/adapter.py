"""A plug-in game under the full rules contract."""

from __future__ import annotations

import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import chain
from random import Random
from typing import Any, Final

from ..core.fields import Fields
from ..core.moves import Move
from ..core.options import Choice
from ..core.piles import Odds, even_odds
from ..core.rules import CHANCE, NOBODY, GameType, RulesEngine, ScoreSheet, totals
from ..core.unknown import UNKNOWN, FaceDown
from ..core.viewpoints import ALL, REVEALED, SPECTATOR, UNTOLD, View, Viewpoint
from ..text.errors import Refusal, TableError, quote
from ..text.messages import as_written, msg
from ..text.spelling import Names
from .contract import Author, Data, Rules, Tell, as_sentence, fresh, label_of
from .declaration import DeclarationError, check_declaration, decks_of, move_table, start_faults
from .display import PlainDisplay
from .filling import counted, filled, has_signs, with_signs
from .positions import encode, read_state
from .state import PlainState
from .unknown import Unknowns

_MOST_DRAWS: Final = 2_000
"""In a row."""
_latest: dict[type, PluginType] = {}
"""The last reading of each class, which its pickles come back as."""


def _unpickle(plugin: type[Rules]) -> PluginType:
    return _latest.get(plugin) or PluginType(plugin)


class PluginType(GameType):
    plugin: type[Rules]

    def __init__(self, plugin: type[Rules]) -> None:
        """Raises a TableError if the class cannot even be set up."""
        check_declaration(plugin)
        self.plugin, self.id, self.revision = plugin, plugin.id, plugin.revision
        self.decks, self.moves, seats = decks_of(plugin), move_table(plugin), plugin.seat_counts[0]
        self.seat_counts = range(seats, plugin.seat_counts[-1] + 1)
        self.faces = {name: [str(face) for face in die] for name, die in plugin.dice.items()}
        self.outcomes = Names(msg("outcome"), chain(self.decks.cards, *self.faces.values()))
        self.offered_options = {
            name: Choice(as_written(label_of(name)), {value: as_written(str(value)) for value in values})
            for name, values in plugin.offered_options.items()
        }
        defaults = {name: option.default(seats) for name, option in self.offered_options.items()}
        author = Author(plugin, self.decks, seats, defaults)
        parts = _read_score(author, self.decks.lay_open(_read_start(author)), 0)
        labels = {part: as_written(label_of(part)) for part in parts}
        self.display = PlainDisplay(author, self.moves, labels)
        self.set_ups: dict[Hashable, tuple[Author, PlainDisplay, Data]] = {}
        """By seat count and options, on which the layout too may depend."""
        _latest[plugin] = self

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.plugin,)

    def rules(self, seats: int, options: Mapping[str, object]) -> PluginEngine:
        return PluginEngine(self, seats, options)

    def cards(self) -> list[dict[str, Any]]:
        rows = (card for deck in self.plugin.decks.values() for card in deck.cards)
        own = {row["name"]: row for row in rows if isinstance(row, Mapping)}
        return [
            {"name": name, **fresh(dict(own.get(name, {}))), "deck": card.deck, "copies": card.copies}
            for name, card in self.decks.cards.items()
        ]


class PluginEngine(RulesEngine[PlainState]):
    def __init__(self, game_type: PluginType, seats: int, options: Mapping[str, object]) -> None:
        super().__init__(game_type, seats, options)
        self.plugin, self.decks, self.faces = game_type.plugin, game_type.decks, game_type.faces
        key = (seats, *self.options.values())
        if key not in game_type.set_ups:
            author = Author(self.plugin, self.decks, seats, self.options)
            display = PlainDisplay(author, self.moves, self.display.score_parts)
            game_type.set_ups[key] = author, display, _read_start(author)
        self.author, self.display, self._set_up = game_type.set_ups[key]
        self._unknowns = Unknowns(self, self.author, lambda data: self._settled(PlainState(data), "start"))

    def start(self) -> PlainState:
        return self._settled(PlainState(fresh(self._set_up)), "start")

    def legal(self, state: PlainState) -> list[Move]:
        if state.actor < 0:
            return []
        if state.worlds and (moves := self._unknowns.legal(state, list(self.moves))):
            return moves
        view, cited = self.view(state, state.actor), self.author.cited
        if moves := [move for move in self.moves if cited("why_not", view, move) is None]:
            return moves
        raise self.author.failed("why_not", f"leaves seat {state.actor} no legal move. Let it pass, or skip its turn")

    def why_not(self, state: PlainState, move: Move) -> Refusal | None:
        if state.actor < 0:
            return Refusal(self.display.turn_rule, msg("The game is over."))
        if state.worlds:
            refusal = self._unknowns.refusal(state, move)
            if refusal and not refusal[1]:
                return Refusal(refusal[0], msg("That cannot be played, whatever the unknown cards are."))
        else:
            refusal = self.author.cited("why_not", self.view(state, state.actor), move)
        return refusal and Refusal(refusal[0], as_written(as_sentence(refusal[1])))

    def apply(self, state: PlainState, move: Move) -> None:
        if state.worlds or move._id < 0:
            self._unknowns.apply(state, move)
            return
        seat, told = state.actor, len(state.events or ())
        state.plies, state.draws = state.plies + 1, 0
        if state.plies > self.most_plies():
            raise self.author.failed("apply", f"has not ended the game within most_plies, {self.most_plies():,} moves")
        self._change(state, "apply", move)
        if state.events is not None and len(state.events) == told and not state.mid_run:
            state.tell(UNTOLD, self.display.turn_rule, seat, move=move.verb if self.is_secret(move) else str(move))
            if self.is_secret(move):
                state.confide(seat, move=str(move))

    def bag(self, state: PlainState) -> tuple[str, Sequence[str]]:
        if state.worlds:
            return self._unknowns.bag(state)
        name = self.author.ask("chance", state.data)
        return name, self.faces.get(name) or state.data[name]

    def resolve(self, state: PlainState, outcome: str) -> None:
        if state.worlds or outcome == UNKNOWN:
            self._unknowns.resolve(state, outcome)
            return
        if (name := self.bag(state)[0]) in self.decks.by_name:
            state.data[name].remove(outcome)
        state.draws += 1
        if state.draws > _MOST_DRAWS:
            raise self.author.failed("chance", "never stops asking for draws")
        self._change(state, "resolve", outcome)

    def mid_run(self, state: PlainState) -> bool:
        return state.mid_run

    def most_plies(self) -> int:
        return self.plugin.most_plies

    def census(self, state: PlainState) -> list[Hashable]:
        undealt = (card for deck in self.decks.by_name for card in state.data[deck])
        return [*undealt, *self.decks.in_sight(state.data).elements()]

    def view(self, state: PlainState, viewpoint: Viewpoint) -> View:
        if state.worlds:
            return self._unknowns.view(state, viewpoint)
        if viewpoint == ALL or state.actor == NOBODY:
            return self.decks.lay_open(state.data)
        view: View = self.author.ask("view", state.data, None if viewpoint == SPECTATOR else viewpoint)
        return view

    def needs_secrets(self, state: PlainState) -> bool:
        own_secrets = self.plugin.view is not Rules.view
        return own_secrets or any(key in self.decks.secret for key in self._set_up["players"][0])

    def deals(self, state: PlainState) -> Iterable[tuple[PlainState, float]] | None:
        return super().deals(state) if self.needs_secrets(state) else [(state, 1.0)]

    def is_secret(self, move: Move) -> bool:
        return move.verb in self.plugin.secret_verbs

    def resample(self, state: PlainState, viewpoint: Viewpoint, rng: Random) -> PlainState:
        if state.worlds:
            state = self._unknowns.dealt_out(state, Random(rng.random()))
        if viewpoint == ALL or state.actor == NOBODY:
            return state.copy()
        return self._imagine(self.view(state, viewpoint), rng)

    def has_unknown(self, state: PlainState) -> bool:
        return bool(state.worlds)

    def allows(self, state: PlainState, move: Move) -> bool:
        if state.worlds and state.actor >= 0 and move._id >= 0:
            return bool(self._unknowns.legal(state, [move]))
        return super().allows(state, move)

    def readings(self, state: PlainState) -> Sequence[str]:
        return [UNKNOWN] if self._unknowns.can_stay_unknown(state) else super().readings(state)

    def unseen_moves(self, state: PlainState) -> Sequence[Move]:
        verbs = (move.verb for move in self.legal(state) if move.args and self.is_secret(move))
        return [*map(self.moves.unseen, dict.fromkeys(verbs))]

    def face_down(self, state: PlainState) -> Sequence[FaceDown]:
        return self._unknowns.face_down(state)

    def name_piece(self, state: PlainState, place: str, piece: str) -> None:
        self._unknowns.name_piece(state, place, piece)

    def score_is_known(self, state: PlainState) -> bool:
        return not state.worlds or [sheets for sheets, _ in self._unknowns.results(state)] == [
            self.score_sheets(state, ALL)
        ]

    def odds(self, state: PlainState, viewpoint: Viewpoint) -> dict[str, Odds]:
        view, odds = self.view(state, viewpoint), {name: even_odds(faces) for name, faces in self.faces.items()}
        for name, unseen in self.decks.unseen(view).items():
            odds[name] = even_odds(unseen[: view[name]], unseen[view[name] :])
        return odds

    def encode(self, view: View) -> list[float]:
        own = self.author.ask("encode", view)
        return encode(self.decks, self._set_up, view) if own is None else list(map(float, own))

    def heuristic(self, view: View, moves: Sequence[Move]) -> Move:
        if (own := self.author.ask("heuristic", view, list(moves))) is not None:
            if own not in moves:
                raise self.author.failed("heuristic", "must return None or one of the moves that it is given")
            return moves[moves.index(own)]
        rng = Random(json.dumps(view, default=str))
        world = self._imagine(view, rng)

        def lead(move: Move) -> int:
            after = world.copy()
            self.apply(after, move)
            points = self._points(after)
            return points[world.actor] * self.seats - sum(points)

        return max(rng.sample(list(moves), len(moves)), key=lead)

    def score_sheets(self, state: PlainState, viewpoint: Viewpoint) -> list[ScoreSheet]:
        if state.worlds:
            return self._unknowns.score_sheets(state, viewpoint, self._sheets)
        return self._sheets(self.view(state, viewpoint))

    def _sheets(self, view: View) -> list[ScoreSheet]:
        labels = self.display.score_parts
        scores = [_read_score(self.author, view, seat) for seat in range(self.seats)]
        if any(score.keys() != labels.keys() for score in scores):
            raise self.author.failed("score", f"must give the same parts each time: {', '.join(labels)}")
        return [{part: [(label, score[part])] for part, label in labels.items()} for score in scores]

    def winners(self, state: PlainState) -> list[int]:
        if state.worlds:
            return self._unknowns.results(state)[0][1] if self.score_is_known(state) else []
        view = self.view(state, ALL)
        breaks = [self.author.ask("tie_break", view, seat) for seat in range(self.seats)]
        numbers = [list(each) if isinstance(each, list | tuple) else [each] for each in breaks]
        if not all(isinstance(number, int | float) for row in numbers for number in row):
            raise self.author.failed("tie_break", f"must return a number or a tuple of them, unlike {quote(breaks)}")
        ranks = list(zip(self._points(state), numbers, strict=True))
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def to_position(self, state: PlainState) -> dict[str, Any]:
        return {key: fresh(value) for key, value in state.data.items() if key not in self.decks.by_name}

    def from_position(
        self, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random
    ) -> PlainState:
        redeals = self.plugin.redeal is not Rules.redeal
        state = PlainState(read_state(self.decks, self._set_up, fields, players, own_secrets=redeals))
        fields.finish()
        try:
            own_secrets = redeals and has_signs(counted(self.decks, self.decks.lay_open(state.data)))
            if unknown := own_secrets or with_signs(self.decks, state.data):
                state = self._unknowns.start(state.data, own_secrets=own_secrets)
            whole = filled(self.decks, state.worlds[0], 0) if state.worlds else state.data
            faults = [as_written(as_sentence(str(each))) for each in self.author.ask("faults", whole) or ()]
            if not faults:
                self.legal(state if unknown else self._settled(state, "start"))
                self._points(state)
                self.display.board(self.view(state, ALL))
        except TableError as error:
            faults = [as_written(str(error))]
        for fault in faults:
            fields.fault(fault)
        fields.finish()
        return state

    def _points(self, state: PlainState) -> list[int]:
        return [totals(sheet)["total"] for sheet in self.score_sheets(state, ALL)]

    def _imagine(self, view: View, rng: Random) -> PlainState:
        return self._settled(PlainState(self.author.ask("redeal", view, rng)), "redeal")

    def _change(self, state: PlainState, method: str, action: str) -> None:
        result = self.author.ask(method, state.data, action, _teller(state))
        if result is not None and result is not state.data:
            raise self.author.failed(method, "must change the state that it is given, and return nothing")
        self._settled(state, method)

    def _settled(self, state: PlainState, method: str) -> PlainState:
        """Work out who acts, now that `method` has changed the data."""
        data, author = state.data, self.author
        seat = data.get("to_move", "nothing")
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.seats):
            raise author.failed(method, f'left {quote(seat)} as "to_move", which must be a seat, or None at the end')
        for deck in self.decks.by_name:
            data[deck].sort()  # the seed decides each draw, so an order would only tell equal states apart
        state.actor, state.mid_run = NOBODY if seat is None else seat, False
        if seat is None:
            return state
        if (name := author.ask("chance", data)) is not None:
            if name not in [*self.faces, *self.decks.by_name]:
                raise author.failed("chance", f"must return None or the name of a deck or a die, not {quote(name)}")
            if name in self.decks.by_name and not data[name]:
                raise author.failed("chance", f"asks for a card from {quote(name)}, which is empty")
            state.actor = CHANCE
        elif self.plugin.mid_run is not Rules.mid_run:
            state.mid_run = bool(author.ask("mid_run", self.view(state, seat)))
        return state


def _read_start(author: Author) -> Data:
    start = author.ask("start")
    if faults := list(start_faults(start, author.seats, author.decks)):
        raise DeclarationError(author.game.__name__, faults)
    return {**author.decks.unseen(start), **fresh(start)}


def _read_score(author: Author, view: View, seat: int) -> Mapping[str, int]:
    score = author.ask("score", view, seat)
    parts = score if isinstance(score, Mapping) else {"points": score}
    if not parts or not all(isinstance(part, str) and type(points) is int for part, points in parts.items()):
        raise author.failed("score", f"must return a whole number, or a dict of them, not {quote(score)}")
    if "total" in parts:
        raise author.failed("score", 'must leave out "total", which is added for you')
    return parts


def _teller(state: PlainState) -> Tell:
    def tell(rule: str, seat: int | None, words: str, secret: str | None = None, *, reveals: bool = False) -> None:
        if not isinstance(rule, str) or not isinstance(words, str) or not isinstance(secret, str | None):
            raise TypeError(f"tell takes a rule's id, a seat or None, and words, not {quote((rule, seat, words))}")
        if seat is not None and (type(seat) is not int or seat not in range(len(state.data["players"]))):
            raise ValueError(f"tell was given {quote(seat)}, which is no seat")
        state.tell(REVEALED if reveals else "told", rule, seat, words=as_sentence(words))
        if secret is not None and seat is not None:
            state.confide(seat, words=as_sentence(secret))

    return tell
