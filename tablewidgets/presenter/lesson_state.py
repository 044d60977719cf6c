"""A table with a lesson or a puzzle on it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, Final

from ..core.players import shown_names
from ..drawing.stills import prose_html
from ..teaching import feedback
from ..teaching.attempt import UNLIMITED
from ..teaching.course import Course
from ..teaching.markdown import parse, plain
from ..teaching.script import PUZZLE, Script
from ..teaching.shelf import following, full_id, kept_name, shelf_mates
from ..teaching.staging import Stage, stage
from ..text.messages import Text, msg, sentence, spans
from . import handout
from .controls import BASIC_CONTROLS
from .keeping.keeper import Work
from .progress_tracker import ProgressTracker
from .protocol.lessons import LessonView, ShelvedLesson, ShownRun
from .protocol.views import Control, View
from .state import TableState
from .visibility import is_finished

_AFTER_A_GAME: Final[frozenset[Control]] = BASIC_CONTROLS | {"timeline", "review", "hints", "moves"}


class LessonState(TableState):
    def __init__(
        self, script: Script, stages: Sequence[Stage], lang: object, on_change: Callable[[], None] = lambda: None
    ) -> None:
        self.course = Course(script, stages)
        self.home, self._home_stages = script, stages
        """The lesson that the table began with."""
        self.tracker = ProgressTracker(self)
        self._completed: list[str] = []
        super().__init__(self.course.cursor, script.seat, on_change, lang=lang)
        self.course.on_new_game = self._follow

    @property
    def controls(self) -> frozenset[Control]:
        ended = self.course.step.guided and is_finished(self.cursor)
        return _AFTER_A_GAME if ended else BASIC_CONTROLS

    @property
    def paused(self) -> bool:
        return self.course.state != "open"

    @property
    def keeps_its_game(self) -> bool:
        """Only a whole game is worth going back to."""
        return self.course.step.guided

    @property
    def revision(self) -> int:
        return self.serial - self.tracker.echoes

    def greeted(self) -> None:
        self.tracker.attach()

    def close(self) -> None:
        self.tracker.close()
        super().close()

    def publish(self, *, animate: bool = False) -> None:
        self.tracker.notice_change()
        super().publish(animate=animate)

    def restart(self) -> None:
        """Show the present lesson as if it had never been tried."""
        script = self.course.script
        self._completed = [each for each in self._completed if each != script.id]
        self.take(Course(script, self.course.stages))

    @contextmanager
    def watching(self, work: Work) -> Iterator[None]:
        learners = Work.LESSON in work or (Work.REPLY in work and self.tracker.follows(self.cursor))
        with super().watching(work), self.tracker.clicking() if learners else nullcontext():
            yield

    def progress(self) -> dict[str, Any]:
        course, kept = self.course, self.tracker.kept() if self.tracker.joined else None
        passed = course.passed | (kept.passed if kept else set())
        finished = len(passed) == len(course.stages)
        with self.speaking():
            own, written = self._verdict()
            said = [sentence(text, shown_names(self.cursor.match.names)) for text in own]
        return {
            "id": course.script.id,
            "step": course.index + 1,
            "steps": len(course.stages),
            "state": course.state,
            "feedback": " ".join([*said, *([plain(written)] if written else [])]),
            "passed": sorted(index + 1 for index in passed),
            "finished": finished,
            "mistakes": course.mistakes + (kept.mistakes if kept else 0),
            "hints": course.hints + (kept.hints if kept else 0),
            "completed": list(dict.fromkeys([*self._completed, *([course.script.id] if finished else [])])),
        }

    def _view(self) -> View:
        course, script, step = self.course, self.course.script, self.course.step
        own, written = self._verdict()
        tip = course.attempt.remark(step.tips) if course.attempt.standing == "open" else None
        later = following(script)
        counted = 1 < course.stage.task.limit < UNLIMITED and not (step.until and not step.limit)
        self.tracker.notice_view()
        kept = self.tracker.kept()
        passed = [index in course.passed or bool(kept and index in kept.passed) for index in range(len(course.stages))]
        shown: ShownRun | None = None
        if course.help > 1 and (run := course.next_run()):
            shown = {"label": spans(self.cursor.rules.display.label(run)), "steps": self._left_of(run)}
        lesson: LessonView = {
            "id": full_id(script),
            "kind": script.kind,
            "title": self._words(script.title),
            "grade": script.grade,
            "home": full_id(self.home) if self.home.ours else None,
            "name": self.tracker.name,
            "kept": kept is not None,
            "ours": script.ours,
            "handout": handout.name(script),
            "step": course.index,
            "passed": passed,
            "switched": course.switched,
            "say": parse(self._words(step.say)),
            "task": parse(self._words(step.task)),
            "tip": parse(self._words(tip.say if tip else "")),
            "rule": step.rule,
            "left": course.stage.task.limit - len(course.attempt.runs) if counted else None,
            "begun": bool(course.attempt.runs),
            "state": course.state,
            "happened": [spans(text) for text in own],
            "answer": parse(written),
            "help": course.help,
            "hint": parse(self._words(step.hint if course.help or course.state == "wrong" else "")),
            "shown": shown,
            "following": {"id": full_id(later), "title": self._words(later.title)} if later else None,
            "shelf": [self._shelved(each, all(passed)) for each in shelf_mates(script)],
        }
        return {**super()._view(), "lesson": lesson}

    def _shelved(self, script: Script, this_is_done: bool) -> ShelvedLesson:
        kept = self.tracker.kept(script)
        return {
            "id": full_id(script),
            "name": kept_name(script),
            "kind": script.kind,
            "title": self._words(script.title),
            "grade": script.grade,
            "done": this_is_done if script is self.course.script else bool(kept and kept.finished),
        }

    def _troubles(self) -> list[Text | None]:
        return [*super()._troubles(), self.tracker.trouble]

    def _offer(self) -> Text | None:
        if (offer := self.tracker.offer()) is None:
            return None
        script, kept = offer
        if script is not self.course.script:
            return msg("Continue: {title}", title=self._words(script.title))
        return msg("Continue from step {n}", n=kept.step + 1) if kept.steps > 1 else msg("Continue your try")

    def title(self) -> str:
        return self._words(self.course.script.title) or super().title()

    def _text(self) -> str:
        return "\n".join([*self._story(), "", super()._text()])

    def _picture(self) -> str:
        return prose_html(*self._story()) + super()._picture()

    def _story(self) -> list[str]:
        """A heading, and what the step says so far."""
        course, step = self.course, self.course.step
        count = msg("Step {n} of {steps}", n=course.index + 1, steps=len(course.stages))
        head = [self._words(course.script.title), *([sentence(count)] if len(course.stages) > 1 else [])]
        lines = [". ".join(filter(None, head)), plain(self._words(step.say)), plain(self._words(step.task))]
        return list(filter(None, [*lines, self.progress()["feedback"]]))

    def _verdict(self) -> tuple[list[Text], str]:
        """What the engine says of the attempt, and what the author says."""
        course, step = self.course, self.course.step
        if course.state in ("open", "read"):
            return [], ""
        ending = [feedback.why_it_ended_so(self.cursor, course.script.seat)] if self.cursor.is_over else []
        if course.state == "right":
            praise = msg("Solved.") if course.script.kind == PUZZLE else msg("That is right.")
            done = course.attempt.remark(step.done)
            return ending if step.guided and ending else [praise], self._words(done.say if done else "")
        if remark := course.attempt.remark(step.wrong):
            general = not remark.move and not remark.when
            return [*feedback.what_happened(course)] if general else [], self._words(remark.say)
        return [*feedback.what_happened(course), *(ending or [feedback.shortfall(course)])], ""

    def _left_of(self, run: Sequence[str]) -> list[str]:
        left = [str(step) for step in run]
        for step in self.draft.run:
            if step in left:
                left.remove(step)
        return left

    def _words(self, text: str) -> str:
        return self.course.script.words(text, self.lang)

    def _follow(self) -> None:
        self.set_game(self.course.cursor, self.course.script.seat)

    def take(self, course: Course) -> None:
        self.course, course.on_new_game = course, self._follow
        self._follow()

    def open(self, script: Script) -> None:
        """One of the game's lessons or this one, where the learner left it."""
        course, kept = self.course, self.tracker.kept(None if script is self.course.script else script)
        place = (kept.step, kept.moves) if kept and not kept.finished else None
        if script is course.script:
            course.go_to(*place or course.place)
        else:
            self._completed = self.progress()["completed"]
            course = Course(script, self._home_stages if script is self.home else stage(script))
            if place:
                course.go_to(*place)
            self.take(course)
        if place and self.keeper and self.keeps_its_game:
            self.keeper.store.recognise(self.cursor, restored=True)
