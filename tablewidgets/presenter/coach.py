"""A table with a lesson or a puzzle on it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final

from ..core.errors import whole_number
from ..core.players import shown_names
from ..core.stills import prose_html
from ..core.text import Text, msg, sentence, spans
from ..teaching import feedback
from ..teaching.attempt import UNLIMITED
from ..teaching.course import Course
from ..teaching.markdown import parse, plain
from ..teaching.script import PUZZLE, Script
from ..teaching.shelf import following
from ..teaching.staging import Stage, stage
from . import handout
from .intents import Intent, Reply
from .presenter import Presenter
from .sight import is_finished

_CONTROLS: Final = frozenset({"log", "rules"})
_AFTER_A_GAME: Final = _CONTROLS | {"timeline", "review", "hints", "moves"}


class Coach(Presenter):
    def __init__(
        self, script: Script, stages: Sequence[Stage], lang: object, on_change: Callable[[], None] = lambda: None
    ) -> None:
        self.course = Course(script, stages)
        self._completed: list[str] = []
        super().__init__(self.course.game, script.seat, on_change, lang=lang)
        self.course.on_new_game = self._follow

    @property
    def controls(self) -> frozenset[str]:
        ended = self.course.step.guided and is_finished(self.game)
        return _AFTER_A_GAME if ended else _CONTROLS

    @property
    def paused(self) -> bool:
        return self.course.state != "open"

    @property
    def keeps_its_game(self) -> bool:
        """Only a whole game is worth going back to."""
        return self.course.step.guided

    def progress(self) -> dict[str, Any]:
        course = self.course
        with self.speaking():
            own, written = self._verdict()
            said = [sentence(text, shown_names(self.game._names)) for text in own]
        return {
            "id": course.script.id,
            "step": course.index + 1,
            "steps": len(course.stages),
            "state": course.state,
            "feedback": " ".join([*said, *([plain(written)] if written else [])]),
            "passed": sorted(index + 1 for index in course.passed),
            "finished": course.finished,
            "mistakes": course.mistakes,
            "hints": course.hints,
            "completed": list(dict.fromkeys([*self._completed, *([course.script.id] if course.finished else [])])),
        }

    def _view(self) -> dict[str, Any]:
        course, script, step = self.course, self.course.script, self.course.step
        own, written = self._verdict()
        tip = course.attempt.remark(step.tips) if course.attempt.standing == "open" else None
        run = course.next_run() if course.help > 1 else None
        later = following(script)
        counted = 1 < course.stage.task.limit < UNLIMITED and not (step.until and not step.limit)
        lesson = {
            "kind": script.kind,
            "title": self._words(script.title),
            "grade": script.grade,
            "ours": script.ours,
            "handout": handout.name(script),
            "step": course.index,
            "passed": [index in course.passed for index in range(len(course.stages))],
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
            "shown": run and {"label": spans(self.game._rules.display.label(run)), "steps": self._left_of(run)},
            "following": later and self._words(later.title),
        }
        return super()._view() | {"lesson": lesson}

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
        ending = [feedback.why_it_ended_so(self.game, course.script.seat)] if self.game.is_over else []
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
        self.set_game(self.course.game, self.course.script.seat)

    def _carry_out(self, kind: str, intent: Intent) -> Reply | None:
        course = self.course
        if kind == "handout":
            return handout.reply(course.script, course.stages, self.lang, intent)
        if kind != "lesson":
            return super()._carry_out(kind, intent)
        # A second click on "Next" must not skip a step.
        if intent.field("at", int) != self._at:
            return {"stale": True}
        match intent.field("do", str):
            case "help":
                course.ask_for_help()
                self.publish()
            case "retry":
                course.retry()
            case "following" if later := following(course.script):
                self._completed = self.progress()["completed"]
                self.course = Course(later, stage(later))
                self.course.on_new_game = self._follow
                self._follow()
            case _:
                course.open(whole_number(intent.raw("step"), "The step", 0, len(course.stages) - 1))
        return None
