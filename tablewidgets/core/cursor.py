"""A place in a match. Whoever looks at a match has one, and plays and steps from it."""

from __future__ import annotations

import copy
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from itertools import pairwise
from typing import Any

from ..text.errors import TableError
from ..text.messages import msg
from .chance import Moment, guesses_of, write_position
from .fitting import Fitter
from .lines import Step, read_line, read_outcome
from .marking import Targets, with_mark
from .match import Match
from .moves import Move
from .players import Bot, Player, replacing, seat_players
from .rules import NOBODY, RulesEngine, totals
from .tree import Node, grow, read_comment
from .unknown import Naming, Unseen
from .viewpoints import ALL, SPECTATOR, View, Viewpoint, read_viewpoint, with_names


class Cursor:
    """Each change is made under the match's lock, whole or not at all, and is told to its listeners."""

    def __init__(self, match: Match, through: Node | None = None) -> None:
        """It stands at the start of the line that leads `through` a node, by default the main one."""
        self.match = match
        self.line = [match.root]
        """From the root, through the cursor, to the end of the variation in view."""
        self.forks: list[int] = []
        """The plies of that line from which more than one move has been played, in order."""
        self.ply = 0
        self.now = match.root.moment()
        self.stepped = True
        """Whether it came here by stepping, not by a move."""
        self.held = False
        """Whether bots wait although the line ends here. They would play a deleted move straight back."""
        self._follow(through or match.root)
        match.cursors.add(self)

    @classmethod
    def deal(cls, rules: RulesEngine[Any], seed: int, players: Sequence[Player] = ()) -> Cursor:
        """A new match from the rules' own set-up, by default among people without names."""
        return cls.begin(Moment(rules, rules.start(), seed), players or seat_players([None] * rules.seats))

    @classmethod
    def begin(cls, moment: Moment, players: Sequence[Player], *, staged: bool = False) -> Cursor:
        """Deal a new match. A `staged` one begins at a position, not with the rules' own set-up."""
        position = write_position(moment) if staged else None
        return cls(Match(grow(None, moment, None), players, position))

    # Where it stands

    @property
    def rules(self) -> RulesEngine[Any]:
        return self.now.rules

    @property
    def node(self) -> Node:
        return self.line[self.ply]

    @property
    def last_ply(self) -> int:
        return len(self.line) - 1

    @property
    def to_move(self) -> int | None:
        actor = self.now.state.actor
        return None if actor == NOBODY else actor

    @property
    def is_over(self) -> bool:
        return self.now.state.actor == NOBODY

    @property
    def holds_a_bot(self) -> bool:
        if not self.held or (seat := self.to_move) is None:
            return False
        return self.match.players[seat].bot is not None or self.match.belongs_to_a_function(seat)

    def run_start(self, ply: int) -> int:
        """The last ply, at or before this one, that is not in the middle of a run."""
        while ply > 0 and self.line[ply].mid_run:
            ply -= 1
        return ply

    def run_end(self, ply: int) -> int:
        """The first such ply at or after this one. The end of the line is always one."""
        ply = min(ply, self.last_ply)
        while 0 < ply < self.last_ply and self.line[ply].mid_run:
            ply += 1
        return ply

    def read_viewpoint(self, given: object) -> Viewpoint:
        return read_viewpoint(given, self.rules.seats)

    def view(self, eyes: Viewpoint = SPECTATOR) -> View:
        return with_names(self.rules.view(self.now.state, eyes), self.match.names) | guesses_of(self.now)

    def scores(self, eyes: Viewpoint = ALL) -> list[dict[str, int]]:
        return [totals(sheet) for sheet in self.rules.score_sheets(self.now.state, eyes)]

    def odds(self, eyes: Viewpoint) -> dict[str, dict[str, Fraction]]:
        piles = {} if self.is_over else self.rules.odds(self.now.state, eyes)
        return {pile: odds.chances for pile, odds in piles.items() if odds.chances and not self.now.is_guessed(pile)}

    def winners(self) -> list[int]:
        return [] if self.now.guessed else self.rules.winners(self.now.state)

    def choice_of(self, bot: Bot) -> Move:
        """The move that a bot would play here."""
        with self.match.lock:
            if self.is_over:
                raise TableError("The game is over, so there is no move to choose.")
            now, ply = self.now, self.ply
        return self._decision(bot, now, ply)[0]

    def step(self, bot_for: Callable[[], Bot]) -> Move:
        """Play a bot's move. It thinks with the lock free, and thinks again if the cursor has moved meanwhile."""
        while True:
            with self.match.lock:
                bot, node, now = bot_for(), self.node, self.now
            steps = self._decision(bot, now, node.ply)
            with self.match.lock:
                if self.node is node:
                    self.play(*(steps if bot._plays_all_steps else steps[:1]))
                    return steps[0]

    def _decision(self, bot: Bot, now: Moment, ply: int) -> Sequence[Move]:
        return bot._decide(now.rules, now.state, bot._rng(now, ply), self.match.names)

    # Stepping

    def goto(self, ply: int) -> None:
        with self.changing():
            self._stand_at(ply)

    def visit(self, node: Node, *, onward: bool = False) -> None:
        """Stand at any node of the tree, or `onward` at the end of its run."""
        with self.changing():
            self._follow(node)
            self._stand_at(self.run_end(node.ply) if onward else node.ply)

    def catch_up(self) -> None:
        """After a change from another cursor, keep as much of the line as is still in the tree."""
        old, end, follows = self.line, self.match.root, self.match.hosted and self.ply == self.last_ply
        for node in old[1:]:
            if node not in end.children:
                break
            end = node
        self.line, self.forks = [self.match.root], []
        self._follow(end)
        self._stand_at(self.last_ply if follows else min(self.ply, end.ply))
        self.stepped &= not follows

    # Changing the match

    def play(self, *moves: object) -> None:
        """Play all the moves, or raise and play none. Each may be a record's line, or a run with commas."""
        fitter = Fitter(self.match.names)
        with self.changing(stepped=False), fitter.undoing():
            node, moment, grown = self._extended(moves, fitter)
            self.match.attach(grown)
            self._follow(node)
            self.ply, self.now = node.ply, moment

    def try_out(self, *moves: object) -> None:
        """Raise what `play` would, and change nothing."""
        fitter = Fitter(self.match.names)
        with self.match.lock, fitter.undoing(always=True):
            self._extended(moves, fitter)

    def _extended(self, moves: Sequence[object], fitter: Fitter) -> tuple[Node, Moment, list[Node]]:
        """Where the moves lead, and the nodes that they add."""
        moment, node, grown = self.now.copy(), self.node, []
        for step in (step for given in moves for step in read_line(self.rules, given)):
            if isinstance(step, Naming):
                if step not in node.named or self._is_nameable(moment, step):
                    moment = fitter.name(node, step)
                continue
            if node.children and (known := self._known(node, step)):
                known.replay(moment)
                node = known
            else:
                node, moment = fitter.play(node, moment, step)
                grown.append(node)
        return node, moment, grown

    def _known(self, node: Node, step: Step) -> Node | None:
        """A record may hold one move twice with different draws; the line in view wins."""
        moves = self.rules.moves
        try:
            move = moves.find_unseen(step.move) or moves.read(step.move)
        except TableError:
            return None
        for child in self.line[node.ply + 1 : node.ply + 2] + node.children:
            if child.parent is node and child.move == move and child.outcomes[: len(step.outcomes)] == step.outcomes:
                return child
        return None

    def _is_nameable(self, moment: Moment, naming: Naming) -> bool:
        """If not, a naming that is there already is only being played again, as a move may be."""
        return any(each.place == naming.place for each in self.rules.face_down(moment.state))

    def redraw(self, outcomes: Sequence[str]) -> None:
        """Go to a variation in which the move here has these first draws."""
        with self.changing(held=True):
            parent, move = self.node.parent, self.node.move
            if parent is None:
                raise TableError(
                    msg("The deal cannot be redrawn. To start from other cards, use tw.edit or tw.position.")
                )
            drawn = [each if isinstance(each, Unseen) else read_outcome(self.rules, each) for each in outcomes]
            twin = grow(parent, parent.moment(), move, drawn)
            alike = (each for each in parent.children if (each.move, each.outcomes) == (move, twin.outcomes))
            known = next(alike, twin)
            self.match.attach([twin] if known is twin else [])
            self._follow(known)
            self._stand_at(known.ply)

    def promote(self) -> None:
        """Make the line that leads here the main one."""
        with self.amending():
            for parent, node in pairwise(self.line[: self.ply + 1]):
                parent.children.remove(node)
                parent.children.insert(0, node)

    def delete(self) -> None:
        """Cut the run here, as far back as no other line shares it, and all that follows."""
        with self.changing(held=True):
            if not (ply := self.ply):
                raise TableError(msg("The cursor is at the start, where there is no move to delete."))
            while ply > 1 and self.line[ply - 1].mid_run and len(self.line[ply - 1].children) == 1:
                ply -= 1
            self.match.detach(self.line[ply])
            del self.line[ply:]
            if self.match.unseen:
                Fitter(self.match.names).reconsider(self.match.root)
            self._follow(self.line[-1])
            self._stand_at(self.run_start(ply - 1))

    def comment(self, text: object, node: Node | None = None) -> None:
        with self.amending():
            (node or self.node).comment = read_comment(text)

    def mark(self, place: object = None, to: object = None) -> None:
        """Add a highlight or an arrow here. With neither end, clear them."""
        with self.amending():
            node, clearing = self.node, place is None and to is None
            node.marks = () if clearing else with_mark(node.marks, Targets(self.rules, self.now.state).mark(place, to))

    def set_player(self, seat: int, player: str | Bot | None = None) -> None:
        with self.match.lock:
            self.reseat(replacing(self.match.players, seat, player), settled=seat)

    def reseat(self, players: Sequence[Player], settled: int | None = None) -> None:
        """A bot that takes over from one that waits, waits too. Nobody stands in any longer in the `settled` seat."""
        with self.match.lock, self.changing(stepped=self.stepped, held=self.holds_a_bot):
            self.match.players = tuple(players)
            self.match.vacated = frozenset(each for each in self.match.vacated if each[0] != settled)

    def take_over(self, other: Cursor, players: Sequence[Player] | None = None) -> None:
        """Go on with another match's moves, from where its cursor stands, and with its players or these."""
        with self.changing(held=other.held):
            ours, theirs = self.match, other.match
            ours.root, ours.size, ours.staged, ours.origin = theirs.root, theirs.size, theirs.staged, theirs.origin
            ours.unseen, ours.transcript = theirs.unseen, theirs.transcript
            ours.players, ours.vacated = (tuple(players), frozenset()) if players else (theirs.players, theirs.vacated)
            self.line, self.forks, self.ply, self.now = other.line, other.forks, other.ply, other.now

    @contextmanager
    def changing(self, *, stepped: bool = True, held: bool = False) -> Iterator[None]:
        # One lock round the change and its announcement: some kernels run clicks on a thread of their own.
        with self.match.lock:
            yield
            self.stepped, self.held = stepped, held
            if len(self.match.cursors) > 1:
                for other in set(self.match.cursors) - {self}:
                    other.catch_up()
            self.match.announce()

    @contextmanager
    def amending(self) -> Iterator[None]:
        """A change that leaves the cursor, and the bots, as they are."""
        with self.match.lock, self.changing(stepped=self.stepped, held=self.held):
            yield

    # Copies

    def copy(self) -> Cursor:
        """The same place in an independent match."""
        return copy.copy(self)

    def __reduce__(self) -> tuple[Any, ...]:
        with self.match.lock:
            way = [parent.children.index(node) for parent, node in pairwise(self.line)]
            return _placed, (copy.copy(self.match), way, self.ply, self.held)

    def _stand_at(self, ply: int) -> None:
        self.now, self.ply = self.line[ply].moment(), ply

    def _follow(self, node: Node) -> None:
        """Bring the line through `node` into view. The cursor must be moved next, unless it is on that line."""
        path = []
        while node.ply >= len(self.line) or self.line[node.ply] is not node:
            path.append(node)
            assert node.parent is not None
            node = node.parent
        changed = node.ply if path else self.last_ply
        self.line[changed + 1 :] = reversed(path)
        while self.line[-1].children:
            self.line.append(self.line[-1].children[0])
        later = [each.ply for each in self.line[changed:] if len(each.children) > 1]
        self.forks[bisect_left(self.forks, changed) :] = later


def _placed(match: Match, way: Sequence[int], ply: int, held: bool) -> Cursor:
    end = match.root
    for index in way:
        end = end.children[index]
    cursor = Cursor(match, through=end)
    cursor._stand_at(ply)
    cursor.held = held
    return cursor
