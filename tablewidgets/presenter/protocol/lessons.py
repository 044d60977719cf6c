"""What a view has of a lesson or a puzzle."""

from typing import Literal, NotRequired, TypedDict

from ...teaching.schema import Block
from ...text.schema import Span


class LessonLink(TypedDict):
    id: str
    """As `game/kind/id`."""
    title: str


class ListedLesson(LessonLink):
    name: str
    """What its progress is kept under."""
    kind: str
    """Either "lesson" or "puzzle"."""
    grade: int | None


class ShelvedLesson(ListedLesson):
    done: bool


class ShownRun(TypedDict):
    label: list[Span]
    steps: list[str]


class QuestionView(TypedDict):
    choices: list[tuple[str, str]]
    """Each answer to send, with its words. Without any, the answer is typed."""
    given: str
    shown: str | None
    """The right answer, after a second hint."""


class LessonView(ListedLesson):
    home: str | None
    """The id of the one that the table began with, if that is one of ours."""
    learner: NotRequired[str]
    """Their name, in a class."""
    kept: bool
    """Whether any progress is."""
    ours: bool
    """Whether its text is in the table's language. A teacher's may be in any."""
    handout: str | None
    """The name of a puzzle's handout."""
    step: int
    passed: list[bool]
    waiting: NotRequired[list[bool]]
    """In a class, the steps that cannot be opened yet."""
    switched: bool
    """The step goes on from the author's solution, which was not the learner's."""
    say: list[Block]
    task: list[Block]
    tip: list[Block]
    rule: str | None
    left: int | None
    """Moves left, where they are counted."""
    begun: bool
    state: Literal["read", "open", "right", "wrong"]
    happened: list[list[Span]]
    answer: list[Block]
    help: int
    most_help: int
    """1 where the move is never shown, and 0 if there is then no hint either."""
    question: QuestionView | None
    hint: list[Block]
    shown: ShownRun | None
    following: LessonLink | None
    """The game's next lesson or puzzle."""
    shelf: list[ShelvedLesson]
    """The game's own lessons and puzzles. It is empty for a teacher's."""
