"""How a game shows itself. It is handed views and never a state, so it has no secret to let slip."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from importlib.resources import files
from typing import NamedTuple

from ..text.languages import speaking, voice
from ..text.messages import Param, Seat, Text, msg, plural, series, word
from .editing import Editing
from .foresight import Foresight
from .layout import Look, Part, Row
from .moves import Move
from .options import Value
from .places import Place
from .transcribing import Transcribing
from .viewpoints import Event, View


class Button(NamedTuple):
    """A move offered in the prompt. Its label names the result."""

    move: Move
    label: Text
    primary: bool = False
    icons: Sequence[str] = ()
    """Drawn in place of a label that has no room, which is still read out."""


class Prompt(NamedTuple):
    """What the deciding player is told: the question, how to answer it, and the rule."""

    question: Text
    guide: Text
    rule: str
    buttons: Sequence[Button] = ()
    suggestion: Sequence[Move] = ()
    """Steps that could stand in for those picked so far in a run, after its first."""
    suggestion_label: Text | None = None


class ReferenceCard(NamedTuple):
    """An entry of the card reference. The board's `Card` draws its face from the id."""

    id: str
    name: Param
    text: Param
    """All that its face says, in sentences: for search and for screen readers."""
    rule: str


def result(winners: Sequence[int], total: int, tie_break: Text | None) -> Text:
    """The last line of a log. `tie_break` is what the one winner of a tie had, such as "the most pearls"."""
    who, points = series(map(Seat, winners)), plural("{n} point", "{n} points", total)
    if len(winners) > 1:
        return msg("{who} share the win with {points}.", who=who, points=points)
    if tie_break:
        return msg("{who} wins the tie at {points} by having {edge}.", who=who, points=points, edge=tie_break)
    return msg("{who} wins with {points}.", who=who, points=points)


def note(event: Event) -> Text:
    """The line of the log for an event of the kind NOTE."""
    text: Text = event.details["text"]
    return text


class Display(ABC):
    title: Text
    turn_rule: str
    """The id of the rule that says who plays when, cited to someone who clicks out of turn."""
    score_parts: Mapping[str, Text]
    notable: Mapping[str, Sequence[str]] = {}
    """The kinds of event that best tell what a rival did, the best first. Each has the spots to point at, in which
    `{seat}` and the names of its public details are filled in. With none, any event will do."""
    package: str | None = None
    """The package, if any, with the game's `rulebook.md`, `book.toml`, `locale`, `icons.svg`, lessons and puzzles."""
    edition: str = ""
    """Tells apart the standing text and card faces of games that were registered under one id."""
    event_details: Collection[str] = ()
    """Those that the board gets. The others are only for the log."""
    look: Look = Look()
    foresight: Foresight = Foresight()
    editing: type[Editing] = Editing
    """What the position editor may change. It is the one part of a display that is handed secrets."""
    transcribing: Transcribing = Transcribing()

    def speaking(self, lang: str) -> AbstractContextManager[None]:
        """Within it, messages are put into this language, the game's own included."""
        return speaking(voice(lang, self.package))

    @abstractmethod
    def stage(self, view: View) -> Text:
        """How far the game has come, such as "Turn 3"."""

    @abstractmethod
    def duty(self, view: View) -> Text:
        """What the seat to move must do, as a verb phrase such as "choose an action"."""

    @abstractmethod
    def prompt(self, view: View, moves: Sequence[Move]) -> Prompt:
        """The prompt for someone who may play these moves."""

    @abstractmethod
    def narrate(self, event: Event) -> Text:
        """The event as one sentence of the log."""

    def label(self, steps: Sequence[Move]) -> Param:
        """A run, or the start of one, in a few words: for the move list and hints."""
        return ", ".join(steps)

    def heading(self, event: Event) -> Text | None:
        """A word or two for the move list, if this event begins a turn."""
        return None

    def pile_name(self, pile: str) -> Text:
        return word(pile.capitalize())

    def outcome_name(self, outcome: str) -> Param:
        return outcome

    def remembered(self, view: View) -> Sequence[Row]:
        """The hidden pieces that the view lists as `known`."""
        return ()

    def places(self, view: View) -> Iterable[Place]:
        """All that the board draws of this view and that a teacher may point at, or a player ask about."""
        return ()

    def reference(self) -> Sequence[tuple[Text, Sequence[ReferenceCard]]]:
        """Every different card and tile, under headings."""
        return ()

    def figures(self, options: Mapping[str, Value], seats: int) -> Mapping[str, Param]:
        """What stands for each `{name}` in `book.toml`: the numbers that options and data files can change."""
        return {}

    def vocabulary(self) -> Iterable[str]:
        """Every key that the game or its board gives to `word`."""
        return ()

    @abstractmethod
    def layout(self, view: View) -> Sequence[Part]:
        """The view as plain parts, from which the text board and the still picture are drawn."""

    @abstractmethod
    def board(self, view: View) -> Mapping[str, object]:
        """The JSON that the game's own board draws, as its `schema.py` declares it."""

    def board_events(self, events: Sequence[Event], views: Callable[[], list[View]]) -> Sequence[Mapping[str, object]]:
        """The JSON that the board gets for each event of a move. `views()` has the view before it and at each event."""
        return [{key: each.details[key] for key in self.event_details if key in each.details} for each in events]

    @abstractmethod
    def components(self) -> Mapping[str, object]:
        """JSON for the board that never changes, such as card faces. It travels once."""

    def rulebook(self) -> str:
        """The exact rules in Markdown, each an item that starts `- **ID**`."""
        return (files(self.package) / "rulebook.md").read_text(encoding="utf-8") if self.package else ""
