"""A class's first tries at one step, counted, and a table that draws them on the board. It has no names."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import takewhile

from ..core.cursor import Cursor
from ..core.players import seat_players
from ..presenter import Presenter
from ..presenter.intents import identity_of
from ..presenter.page import empty_prompt
from ..presenter.protocol.replies import Reply
from ..presenter.protocol.views import Counted, View
from ..teaching.attempt import Attempt, Run
from ..teaching.journal import Entry, played
from ..teaching.markdown import plain
from ..teaching.questions import Value
from ..teaching.staging import Stage
from ..teaching.syllabus import Assigned
from ..text.messages import as_written, msg, plural, sentence
from .learners import Learner
from .schema import Answers, ListedAnswer


class Tally:
    def __init__(self, lesson: Assigned, step: int) -> None:
        self.lesson, self.step, self.stage = lesson, step, lesson.stages[step]
        self._played: dict[tuple[str, ...], tuple[Run, ...]] = {}
        self._first_of: dict[tuple[Run, ...], Run] = {}
        self.tries: list[Entry] = []

    def count(self, learners: Sequence[Learner]) -> bool:
        """Whether anything is new."""
        journals = (list(each.journals.get(self.lesson.key, ())) for each in learners)
        firsts = (next((e for e in each if e.step == self.step and e.kind == "try"), None) for each in journals)
        old, self.tries = self.tries, sorted(filter(None, firsts))
        return old != self.tries

    def task(self, lang: str) -> str:
        step = self.stage.task.step
        return plain(self.lesson.script.words(step.task or step.say, lang))

    def listing(self, lang: str) -> Answers:
        """Call it while the game's display speaks `lang`."""
        counts = Counter((self._label(each, lang), each.right) for each in self.tries)
        rows: list[ListedAnswer] = [
            {"label": label, "count": n, "right": right} for (label, right), n in counts.most_common()
        ]
        return {"task": self.task(lang), "rows": rows, "after": self._worded(self.shared())}

    def lines(self) -> list[tuple[Run, ...]]:
        """A whole game is no answer to draw."""
        return [self._runs(each.moves) for each in self.tries] if self.stage.task.step.solution else []

    def shared(self) -> tuple[Run, ...]:
        """The runs with which all begin, up to the first at which they part."""
        lines = self.lines()
        alike = takewhile(lambda runs: len(set(runs)) == 1, zip(*lines, strict=False))
        return tuple(runs[0] for runs in alike) if len(set(lines)) > 1 else ()

    def _runs(self, moves: tuple[str, ...]) -> tuple[Run, ...]:
        """The same cards paid in another order are the same answer."""
        if moves not in self._played:
            runs: tuple[Run, ...] = ()
            for run in played(self.stage, moves).runs:
                runs += (self._first_of.setdefault((*runs, (run[0], *sorted(run[1:]))), run),)
            self._played[moves] = runs
        return self._played[moves]

    def _label(self, entry: Entry, lang: str) -> str:
        step = self.stage.task.step
        if step.question:
            value: Value = step.question.read(entry.moves[0]).value
            if isinstance(value, str):
                return self.lesson.script.words(value, lang)
            # All that pass are one answer, however they were rounded.
            right = Fraction(self.stage.solved.worked_out())
            return _figure(right if entry.right else value, as_percentage=step.question.kind == "probability")
        if step.guided:
            return sentence(msg("Goal met") if entry.right else msg("Goal not met"))
        return self._worded(self._runs(entry.moves)[len(self.shared()) :])

    def _worded(self, runs: Sequence[Run]) -> str:
        label = self.stage.task.start.rules.display.label
        return " · ".join(sentence(label(run), self.stage.names) for run in runs)


def _figure(value: Fraction, *, as_percentage: bool) -> str:
    decimal = f"{100 * float(value):.3g}%" if as_percentage else f"{float(value):.10g}"
    # Nobody who typed 0.33 thought of 33/100.
    typed_so = value.denominator == 1 or (
        10**9 % value.denominator == 0 and (value.denominator > 20 or not as_percentage)
    )
    return decimal if typed_so else f"{value} ({decimal})"


class AnswersTable(Presenter):
    """The step's board as the learners saw it. It takes no move."""

    def __init__(self, tally: Tally, lang: str, on_change: Callable[[], None]) -> None:
        stage, shared = tally.stage, tally.shared()
        self._task, self._answered = tally.task(lang), len(tally.tries)
        counts = Counter(line[len(shared)] for line in tally.lines() if line[len(shared) :])
        self._counts: list[Counted] = [{"steps": list(run), "count": n} for run, n in counts.most_common()]
        cursor = Cursor.begin(_reached(stage, shared).moment.copy(), seat_players(stage.names), staged=True)
        super().__init__(cursor, stage.task.seat, on_change, lang=lang, controls=[], role="player")

    @property
    def paused(self) -> bool:
        """Otherwise the pieces that can be played are drawn as such, which is how the counts find them."""
        return not self._counts

    def handle(self, message: object) -> Reply:
        is_harmless = isinstance(message, dict) and message.get("type") in ("ping", "lang")
        return super().handle(message) if is_harmless else {"id": identity_of(message), "serial": self.serial}

    def _view(self) -> View:
        answered = plural("{n} learner has answered.", "{n} learners have answered.", self._answered)
        view = super()._view()
        prompt = empty_prompt(as_written(self._task), answered)
        return {**view, "prompt": {**prompt, "buttons": view["prompt"]["buttons"]}, "counts": self._counts}


def _reached(stage: Stage, runs: Sequence[Run]) -> Attempt:
    if stage.task.step.plays:
        return played(stage, [step for run in runs for step in run])
    return stage.solved
