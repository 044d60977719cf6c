"""A plug-in game with unknown cards or secret moves.

An author's code knows nothing of them. So each step is played several times, with different stand-ins, and is taken
only if all of them come to the same thing. A secret move that was not seen leaves a state for each that it may be.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from random import Random
from typing import Final

from ..core.moves import Move
from ..core.rules import CHANCE, RulesEngine, ScoreSheet
from ..core.unknown import UNKNOWN, FaceDown, cannot_be, with_one_named
from ..core.viewpoints import ALL, Event, View, Viewpoint
from ..text.errors import TableError, quote
from ..text.messages import Seat, as_written, msg
from .contract import Author, Data, fresh, label_of
from .filling import StandIn, counted, emptied, filled, fillings, hands, merged, with_decks, with_signs
from .state import PlainState

MOST_WORLDS: Final = 250
_TRIALS: Final = 12
_EVERY_CARD: Final = 500


class Unknowns:
    """`rules` plays the states that have stand-ins, which are ordinary ones to it."""

    def __init__(self, rules: RulesEngine[PlainState], author: Author, settled: Callable[[Data], PlainState]) -> None:
        self._rules, self._author, self._decks, self._settled = rules, author, author.decks, settled

    def start(self, data: Data, *, own_secrets: bool) -> PlainState:
        """From a position. With `own_secrets`, the author's `redeal` tells what a "?" outside the piles may be."""
        worlds = [with_decks(self._decks, data)]
        if own_secrets:
            view, own = self._decks.lay_open(filled(self._decks, data, 0)), self._without_cards
            redealt = (self._author.ask("redeal", fresh(view), Random(n)) for n in range(4 * MOST_WORLDS))
            worlds = _distinct([own(each, worlds[0]) for each in redealt])
        state = PlainState(data)
        self._adopt(state, [[self._settled(each) for each in fillings(self._decks, w, _TRIALS)] for w in worlds], "?")
        return state

    def _without_cards(self, redealt: Data, cards: Data) -> Data:
        """The author's own secrets from the first, and the piles of the second."""
        for (_, holder, key), (_, source, _) in zip(
            self._decks.places(redealt), self._decks.places(cards), strict=True
        ):
            holder[key] = list(source[key])
        return with_decks(self._decks, redealt)

    # What may be played

    def legal(self, state: PlainState, moves: Sequence[Move]) -> list[Move]:
        left = list(moves)
        for world in state.worlds:
            for _, view in self._sights(world, state.actor):
                left = [move for move in left if self._author.cited("why_not", view, move)]
                if not left:
                    return list(moves)
        return [move for move in moves if move not in left]

    def _sights(self, world: Data, seat: int) -> Iterator[tuple[Data, View]]:
        """Each way that the seat's own piles may be, as changes to its dict, and the view that it would then have."""
        view = self._author.ask("view", filled(self._decks, world, 0), seat)
        yield {}, view
        own = dict(view["players"][seat])
        for key, cards in hands(self._decks, world, seat):
            view["players"][seat] = own | {key: cards}
            yield {key: cards}, view

    def refusal(self, state: PlainState, move: Move) -> tuple[str, str] | None:
        """The author's words, if they are the same whatever the unknown cards are. Otherwise only a rule."""
        if self.legal(state, [move]):
            return None
        sights = (view for world in state.worlds for _, view in self._sights(world, state.actor))
        refusals = {self._author.cited("why_not", view, move) or ("", "") for view in sights}
        return min(refusals) if len(refusals) == 1 else (min(refusals)[0], "")

    def bag(self, state: PlainState) -> tuple[str, Sequence[str]]:
        pile, faces = self._rules.bag(self._settled(filled(self._decks, state.worlds[0], 0)))
        if pile not in self._decks.by_name:
            return pile, faces
        return pile, sorted(card for world in state.worlds for card in self._decks.unseen(world)[pile])

    def can_stay_unknown(self, state: PlainState) -> bool:
        """Whether the draw that is due is a card that goes to a secret pile, with no effect."""
        if self._rules.bag(state)[0] not in self._decks.by_name:
            return False
        with suppress(TableError):
            self.resolve(state.copy(), UNKNOWN)
            return True
        return False

    # Playing

    def apply(self, state: PlainState, move: Move) -> None:
        unseen, seat = move._id < 0, state.actor
        moves = [each for each in self._rules.moves if each.verb == move.verb] if unseen else [move]
        results = []
        for world in state.worlds or [state.data]:
            for each in moves:
                played = self._with_stand_ins(world, seat, each) if unseen else each
                trials = self._where_legal(world if unseen else self._showing(world, seat, each), seat, each)
                most = 2 if unseen else _TRIALS
                results.append([self._tried(state, data, played) for data in islice(trials, most)])
        self._adopt(state, [each for each in results if each], move)

    def _with_stand_ins(self, world: Data, seat: int, move: Move) -> Move:
        """A card that a secret move takes from among the unknown ones stays unknown."""
        decks = self._decks
        held = [
            card for owner, at, key in decks.places(world) if owner == seat and key in decks.secret for card in at[key]
        ]
        if not any(owner == seat for owner, _, _ in with_signs(decks, world)):
            return move
        return Move(
            move._id, move.verb, *(StandIn(arg) if arg in decks.cards and arg not in held else arg for arg in move.args)
        )

    def _showing(self, world: Data, seat: int, move: Move) -> Data:
        """With the cards that the move names in the seat's piles, where it cannot be played without them."""
        for card in move.args:
            twins = []
            for _, holder, key in with_signs(self._decks, world):
                if holder is world["players"][seat] and card in self._decks.unseen(world)[self._decks.secret[key]]:
                    twins.append(twin := fresh(world))
                    twin["players"][seat][key] = list(with_one_named(tuple(holder[key]), UNKNOWN, card))
            sights = self._sights(world, seat) if twins else ()
            lacking = (view for _, view in sights if not _has_stand_in(view["players"][seat], card))
            if twins and all(self._author.cited("why_not", view, move) for view in lacking):
                world = next((twin for twin in twins if any(self._where_legal(twin, seat, move))), world)
        return world

    def _where_legal(self, world: Data, seat: int, move: Move) -> Iterator[Data]:
        """Fillings in which the move is legal."""
        decks, cited = self._decks, self._author.cited
        usual = fillings(decks, world, _TRIALS - 2)
        yield from (each for each in usual if not cited("why_not", self._author.ask("view", each, seat), move))
        for order, (own, view) in enumerate(self._sights(world, seat)):
            if own and not cited("why_not", view, move):
                twin = fresh(world)
                twin["players"][seat] |= own
                yield filled(decks, twin, order)

    def resolve(self, state: PlainState, outcome: str) -> None:
        decks, pile, results = self._decks, self._rules.bag(state)[0], []
        for world in state.worlds or [state.data]:
            pool = decks.unseen(world).get(pile)
            if outcome == UNKNOWN and pool:
                cards = list(dict.fromkeys(pool))
                drawn = cards[:: -(-len(cards) // _TRIALS)]
                trials = [(filled(decks, world, n, [card]), StandIn(card)) for n, card in enumerate(drawn)]
                results.append([self._tried(state, data, card) for data, card in trials])
            elif pool is None or outcome in pool:
                kept = [] if pool is None else [outcome]
                results.append([self._tried(state, data, outcome) for data in fillings(decks, world, _TRIALS, kept)])
        self._adopt(state, results, outcome)

    def _tried(self, state: PlainState, data: Data, action: str) -> PlainState:
        trial = PlainState(data)
        trial.actor, trial.plies, trial.draws, trial.events = state.actor, state.plies, state.draws, []
        if isinstance(action, Move):
            self._rules.apply(trial, action)
        else:
            self._rules.resolve(trial, action)
        return trial

    def _adopt(self, state: PlainState, results: Sequence[Sequence[PlainState]], action: str) -> None:
        """Each list is one world, played with different stand-ins. Nothing that all can see may differ."""
        decks, trials = self._decks, list(chain(*results))
        sights = [self._sight_of(trial) for trial in trials]
        groups = [[emptied(decks, trial.data) for trial in group] for group in results]
        worlds = _distinct([group[0] for group in groups])
        revealed = any(key not in decks.secret for world in worlds for _, _, key in with_signs(decks, world))
        if revealed or any(each != sights[0] for each in sights) or any(len(_distinct(each)) > 1 for each in groups):
            wrong = msg("What {action} does depends on something that is unknown, so this game needs that named first.")
            raise TableError(wrong.given(action=quote(action)))
        if len(worlds) > MOST_WORLDS:
            raise TableError(
                msg("The secrets that were not seen can be over {most} things. Name some.", most=MOST_WORLDS)
            )
        first = trials[0]
        state.actor, state.mid_run, state.plies, state.draws = first.actor, first.mid_run, first.plies, first.draws
        self._keep(state, worlds)
        if state.events is not None:
            for told in zip(*(trial.events or () for trial in trials), strict=True):
                secret = told[0].secrets if all(each.secrets == told[0].secrets for each in told) else {}
                state.events.append(told[0]._replace(secrets=secret))

    def _sight_of(self, trial: PlainState) -> tuple[object, ...]:
        events = [Event(*event[:4]) for event in trial.events or ()]
        pile = self._rules.bag(trial)[0] if trial.actor == CHANCE else None
        return trial.actor, trial.mid_run, pile, events, self._author.ask("view", trial.data, None)

    def _keep(self, state: PlainState, worlds: Sequence[Data]) -> None:
        state.data = merged(self._decks, worlds)
        state.worlds = tuple(worlds) if len(worlds) > 1 or with_signs(self._decks, worlds[0]) else ()

    # Knowing

    def view(self, state: PlainState, viewpoint: Viewpoint) -> View:
        view: View = merged(
            self._decks, [self._rules.view(self._bare(state, each), viewpoint) for each in state.worlds]
        )
        return view

    @staticmethod
    def _bare(state: PlainState, world: Data) -> PlainState:
        bare = PlainState(world)
        bare.actor = state.actor
        return bare

    def score_sheets(
        self, state: PlainState, viewpoint: Viewpoint, score: Callable[[View], list[ScoreSheet]]
    ) -> list[ScoreSheet]:
        """Of each part, the least that any world gives for what is named in it."""
        views = (self._rules.view(self._bare(state, world), viewpoint) for world in state.worlds)
        seats = zip(*(score(counted(self._decks, view)) for view in views), strict=True)
        return [
            {part: min((each[part] for each in own), key=lambda items: items[0][1]) for part in own[0]} for own in seats
        ]

    def results(self, state: PlainState) -> list[tuple[list[ScoreSheet], list[int]]]:
        """The scores and the winners with each unknown card in each place, as far as they differ."""
        found: list[tuple[list[ScoreSheet], list[int]]] = []
        for data in (each for world in state.worlds for each in fillings(self._decks, world, _EVERY_CARD)):
            bare = self._bare(state, data)
            if (result := (self._rules.score_sheets(bare, ALL), self._rules.winners(bare))) not in found:
                found.append(result)
            if len(found) > 1:
                break
        return found

    def dealt_out(self, state: PlainState, rng: Random) -> PlainState:
        return self._settled(json.loads(json.dumps(filled(self._decks, rng.choice(state.worlds), rng))))

    def face_down(self, state: PlainState) -> list[FaceDown]:
        decks, found = self._decks, []
        for owner, holder, key in with_signs(decks, state.data) if state.worlds else ():
            named = {card for world in state.worlds for card in self._further(state, world, owner, key)}
            pools = (
                decks.unseen(world)[decks.secret[key]] for world in state.worlds if UNKNOWN in _at(world, owner)[key]
            )
            label = as_written(label_of(key))
            label = label if owner is None else msg("{who}: {pile}", who=Seat(owner), pile=label)
            could_be = tuple(sorted(named.union(*pools)))
            found.append(FaceDown(_place(owner, key), owner, holder[key].count(UNKNOWN), could_be, label))
        return found

    @staticmethod
    def _further(state: PlainState, world: Data, owner: int | None, key: str) -> list[str]:
        """The cards of a pile that this world names, and not all do."""
        cards = list(_at(world, owner)[key])
        for card in _at(state.data, owner)[key]:
            if card != UNKNOWN:
                cards.remove(card)
        return [card for card in cards if card != UNKNOWN]

    def name_piece(self, state: PlainState, place: str, card: str) -> None:
        decks, worlds = self._decks, []
        for owner, _, key in with_signs(decks, state.data) if state.worlds else ():
            for world in state.worlds if _place(owner, key) == place else ():
                if card in self._further(state, world, owner, key):
                    worlds.append(world)
                elif UNKNOWN in _at(world, owner)[key] and card in decks.unseen(world)[decks.secret[key]]:
                    twin = fresh(world)
                    _at(twin, owner)[key] = list(with_one_named(tuple(_at(twin, owner)[key]), UNKNOWN, card))
                    worlds.append(with_decks(decks, twin))
        if not worlds:
            raise cannot_be(place, card)
        self._keep(state, _distinct(worlds))


def _at(data: Data, owner: int | None) -> Data:
    holder: Data = data if owner is None else data["players"][owner]
    return holder


def _place(owner: int | None, key: str) -> str:
    return key if owner is None else f"seat {owner} {key}"


def _has_stand_in(player: Data, card: str) -> bool:
    piles = (pile for pile in player.values() if isinstance(pile, list))
    return any(type(each) is StandIn and each == card for pile in piles for each in pile)


def _distinct(worlds: Sequence[Data]) -> list[Data]:
    return [world for _, world in sorted({json.dumps(world, sort_keys=True): world for world in worlds}.items())]
