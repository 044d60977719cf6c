"""A learner's way through a lesson or a puzzle: the step in hand, its game, and the verdicts so far."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any, Final, Literal

from ..core.chance import Moment
from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.players import Bot, Player
from ..core.rules import RulesEngine, State
from ..core.tree import Node
from ..drawing.text_board import headline
from ..text.errors import TableError
from ..text.messages import Param, Seat, Text, msg
from .attempt import Attempt, Run, Solver, TooLarge
from .journal import Entry, lesson_key
from .script import Remark, Script, Step
from .staging import Stage

_POSITIONS_A_MOVE: Final = 1_500
"""How far a move is looked into before the learner is left to play on."""
_MOST_EVENTS: Final = 2
_MOST_WAITING: Final = 16
"""A click makes fewer entries than this, and nobody collects those that Python makes."""


class _Rival(Bot):
    level = "script"
    _recordable = False

    def __init__(self, course: Course) -> None:
        super().__init__()
        self._course = course

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        # On a copy of the lesson's game there is no script to follow.
        attempt = self._course.attempt
        own = attempt if attempt.moment.state == state else Attempt(attempt.task, Moment(rules, state, 0))
        return own.reply()


class Course:
    """It judges whatever is played at `cursor`, and calls `on_new_game` when that is replaced."""

    index: int
    cursor: Cursor
    attempt: Attempt
    state: Literal["read", "open", "right", "wrong"]

    def __init__(self, script: Script, stages: Sequence[Stage]) -> None:
        self.script, self.stages = script, stages
        self.on_new_game: Callable[[], None] = lambda: None
        self.passed: set[int] = set()
        self.mistakes = self.hints = 0
        self._entries: deque[Entry] = deque(maxlen=_MOST_WAITING)
        self.open(0)

    @cached_property
    def key(self) -> str:
        return lesson_key(self.script, self.stages)

    @property
    def stage(self) -> Stage:
        return self.stages[self.index]

    @property
    def step(self) -> Step:
        return self.stage.task.step

    @property
    def place(self) -> tuple[int, tuple[str, ...]]:
        """The step and its moves, short of a wrong one, for `go_to`."""
        line = self.cursor.line[self._base + 1 : self._sound + 1 if self.state == "wrong" else None]
        return self.index, tuple(str(node.move) for node in line if node.move)

    def go_to(self, index: int, moves: Sequence[str]) -> None:
        self.index, self.help, self.switched = index, 0, False
        try:
            self._begin(moves)
        except TableError:  # they were played in another release's lesson
            self._begin([])

    def open(self, index: int) -> None:
        goes_on = index > 0 and self.script.steps[index].position is None
        # Every right way passes, but a step's words fit only the author's.
        just_passed = goes_on and self.index == index - 1 and self.state == "right"
        self.switched = just_passed and self.attempt.view != self.stage.solved.view
        self.index = index
        self.help = 0
        """1 once the hint is on show, and 2 once the move is."""
        self._begin([])

    def next(self) -> None:
        if self.index + 1 == len(self.stages):
            raise TableError(f"This is the {self.script.kind}'s last step.")
        self.open(self.index + 1)

    def retry(self) -> None:
        """Take back a wrong move, or else start the step again."""
        self._begin(self.place[1] if self.state == "wrong" else [])

    def play(self, moves: Sequence[str]) -> None:
        """The learner's moves, with the rivals' replies between them. A question takes its answer in their place."""
        for move in moves:
            self._let_rivals_reply()
            if self.state != "open":
                way_on = "retry()" if self.state == "wrong" else "next()"
                raise TableError(f"This step takes no further move, so {move!r} was not played. Call {way_on}.")
            if self.step.question:
                self.answer(move)
            else:
                self.cursor.play(move)
        self._let_rivals_reply()

    def answer(self, typed: str) -> None:
        if not self.step.question or self.state != "open":
            raise TableError(msg("No question is open."))
        with self.cursor.changing(held=True):
            right = self.attempt.is_answered_by(self.step.question.read(typed))
            self.given, self.state = typed, "right" if right else "wrong"
            self.mistakes += not right
            self.passed |= {self.index} if right else set()
            self._entries.append(Entry(self.index, "try", (typed,), right))

    def collect(self) -> list[Entry]:
        """The tries and hints since the last call."""
        entries = list(self._entries)
        self._entries.clear()
        return entries

    def remark(self, remarks: Sequence[Remark]) -> Remark | None:
        if self.step.question:
            return self.attempt.remark_on(self.step.question.read(self.given), remarks)
        return self.attempt.remark(remarks)

    def ask_for_help(self) -> None:
        self.help = min(self.help + 1 if self.step.hint else 2, 2)
        self.hints += 1
        self._entries.append(Entry(self.index, "hint"))

    def next_run(self) -> Run | None:
        """The move to show a learner who is stuck, if one is known."""
        if self.state != "open" or self.attempt.standing != "open":
            return None
        return self.attempt.usual_run() if self.step.guided else self._way[0] if self._way else None

    def last_run(self) -> list[Node]:
        """The learner's latest move, and what has followed it."""
        line = self.cursor.line[self._base + 1 : self.cursor.ply + 1]
        own = [node.ply for node in line if node.seat == self.script.seat]
        return [node for node in line if own and node.ply > self.cursor.run_start(own[-1] - 1)]

    def keep(self) -> dict[str, Any]:
        """The learner's way so far, as JSON data for `resume`."""
        return {
            "index": self.index,
            "moves": [node.move for node in self.cursor.line[self._base + 1 :]],
            "ply": self.cursor.ply,
            "given": self.given,
            "passed": sorted(self.passed),
            "notes": [self.mistakes, self.hints, self.help, self.switched, self._sound],
        }

    def resume(self, kept: dict[str, Any]) -> None:
        self.index = kept["index"]
        self._begin(kept["moves"])
        if kept["given"]:
            self.answer(kept["given"])
        if self.cursor.ply != kept["ply"]:
            self.cursor.goto(kept["ply"])
        self.passed = set(kept["passed"])
        self.mistakes, self.hints, self.help, self.switched, self._sound = kept["notes"]

    def _begin(self, moves: Sequence[str]) -> None:
        stage, rival = self.stage, _Rival(self)
        if hasattr(self, "cursor"):
            self.cursor.match.stop_listening(self._judge)
        players = [Player(name, None if seat == self.script.seat else rival) for seat, name in enumerate(stage.names)]
        dealt = self.index == 0 and self.step.position is None
        cursor = self.cursor = Cursor.begin(stage.opening.copy(), players, staged=not dealt)
        cursor.play(*self.step.before)
        self._base = cursor.ply
        cursor.play(*map(cursor.rules.moves.read, moves))  # a learner's file does not choose the draws
        self._sound = cursor.ply
        """The last ply from which the goal is known to be within reach."""
        self._judged: Node | None = None
        self.given = ""
        """The answer to a question, as it was typed."""
        self._judge()
        cursor.match.listen(self._judge)
        self.on_new_game()

    def _judge(self) -> None:
        cursor = self.cursor
        if cursor.node is not self._judged and not (cursor.node.mid_run and self._judged):
            self._judged = cursor.node
            played = cursor.line[self._base + 1 : cursor.ply + 1]
            self.attempt = Attempt.along(self.stage.task, cursor.now.copy(), played)
            self.state = self._verdict() if self.step.asks else "read"
            self.mistakes += self.state == "wrong" and not cursor.stepped
            if self.state in ("right", "wrong") and not cursor.stepped:
                moves = tuple(str(move) for run in self.attempt.runs for move in run)
                self._entries.append(Entry(self.index, "try", moves, self.state == "right"))
            self.help = min(self.help, 1)
            if not self.step.plays or (not self.attempt.runs and self.attempt.standing == "open"):
                cursor.node.marks = self.stage.marks
            if self.state in ("read", "right"):
                self.passed.add(self.index)
        cursor.held |= self.state != "open" or not self.step.plays

    def _verdict(self) -> Literal["open", "right", "wrong"]:
        attempt = self.attempt
        self._way: list[Run] | None = None
        if self.step.question:
            return "open"
        if attempt.standing == "right" or attempt.standing == "wrong":
            return attempt.standing
        if self.step.guided:
            return "open"
        try:
            self._way = Solver(_POSITIONS_A_MOVE, self.stage.solved.runs).way_on(attempt)
        except TooLarge:
            # The author's word decides where the search cannot.
            remark = attempt.remark(self.step.wrong)
            return "wrong" if remark and remark.move else "open"
        if self._way is None:
            return "wrong"
        if attempt.standing == "open":
            self._sound = self.cursor.ply
        return "open"

    def _let_rivals_reply(self) -> None:
        while self.step.plays and self.state == "open" and self.attempt.standing == "reply":
            self.cursor.play(*self.attempt.reply())


# What a learner is told of a move, and of a finished game, beyond the author's own words


def what_happened(course: Course) -> Sequence[Text]:
    """The start of the log of the learner's latest move."""
    narrate, seat = course.cursor.rules.display.narrate, course.script.seat
    events = [event for node in course.last_run() for event in node.events]
    own = [event for event in events if event.seat == seat] or events
    return [narrate(event.seen_from(seat)) for event in own[:_MOST_EVENTS]]


def shortfall(course: Course) -> Text:
    """For a wrong move that the author did not foresee."""
    if course.attempt.standing == "wrong":
        return msg("That does not meet the goal.")
    return msg("After that, the goal is out of reach.")


def why_it_ended_so(cursor: Cursor, seat: int) -> Text:
    """The result, and the part of the score that did most to decide it."""
    scores, winners = cursor.scores(), cursor.winners()
    others = [other for other in range(len(scores)) if other != seat]
    rival = max(others, key=lambda other: (other in winners, scores[other]["total"]))
    mine, theirs, parts = scores[seat], scores[rival], cursor.rules.display.score_parts
    part = (max if seat in winners else min)(parts, key=lambda name: mine[name] - theirs[name])
    figures: dict[str, Param] = {"mine": mine["total"], "theirs": theirs["total"], "rival": Seat(rival)}
    if mine["total"] == theirs["total"]:
        return msg("You and {rival} both scored {mine}. {result}", result=headline(cursor), **figures)
    figures |= {"part": parts[part], "own": mine[part], "other": theirs[part]}
    if seat in winners:
        return msg("You won, {mine} to {theirs}. Your largest lead was in {part}: {own} against {other}.", **figures)
    return msg("You lost, {mine} to {theirs}. The largest gap was in {part}: {own} against {other}.", **figures)
