"""From a TOML file or a dict to a script. Nothing in either is ever run."""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, Final, cast, get_args

from ..core.fields import Fields, split_fault
from ..core.moves import Move
from ..core.rules import GameType
from ..core.tree import UNSAVABLE
from ..formats.positions import read_options
from ..formats.typed_data import Bounds, bounded_copy, parse_toml
from ..formats.variants.reading import stored_variant, variant_key
from ..plugins.registry import find_game_type
from ..text.errors import PositionError, TableError, quote
from ..text.messages import meaning, sentence
from ..text.spelling import Names, fold, plain, unix_lines
from .conditions import Condition
from .questions import LONGEST_CHOICE, MOST_CHOICES, Kind, Question
from .script import FORMAT, LESSON, PUZZLE, Faults, LessonError, Remark, Script, Step

LONGEST_TEXT: Final = 4_000
MOST_STEPS: Final = 200
_BOUNDS: Final = Bounds(values=100_000, characters=1_000_000)
_TABLES: Final = "steps?|variant"
_KINDS = Names(meaning("unknown", "kind"), [LESSON, PUZZLE])
_QUESTIONS = Names(meaning("unknown", "kind"), get_args(Kind))


def read_toml(text: str, kind: str = LESSON, *, ours: bool = False) -> Script:
    if len(text) > _BOUNDS.characters:
        raise LessonError([f"A {kind} has at most {_BOUNDS.characters:,} characters, not {len(text):,}."])
    try:
        data, source = parse_toml(text, _BOUNDS, _TABLES)
    except TableError as error:
        raise LessonError([str(error)]) from None
    return read_script(data, kind, source, ours=ours)


def is_lesson(text: str) -> bool:
    """Whether the text is TOML with a game and steps, however faulty those are."""
    try:
        fields = Fields(parse_toml(text, _BOUNDS, _TABLES)[0])
    except TableError:
        return False
    steps = fields.items("step") + fields.items("steps")
    return fields.has("game") and any(isinstance(step, dict) for step in steps)


def read_script(data: Mapping[str, Any], kind: str = LESSON, source: str = "", *, ours: bool = False) -> Script:
    """`kind` holds unless the data names another."""
    try:
        data = bounded_copy(data, _BOUNDS)
    except TableError as error:
        raise LessonError([str(error)]) from None
    faults = Faults(source)
    head = _Part(data, None, faults)
    if (version := head.number("format", FORMAT, 1)) > FORMAT:
        raise LessonError([f"Its format is version {version}, and this release reads {FORMAT}. Upgrade tablewidgets."])
    game = None
    with faults.at(None, "game"):
        if head.get("game") is None:
            raise TableError("It is missing. Give the id of a game, one of tw.game_ids().")
        game = find_game_type(head.get("game"))
    listed = head.items("step") + head.items("steps")
    if game and (changes := head.get("variant") or _variant_among(listed)) is not None:
        usual, game = game, None
        with faults.at(None, "variant"):
            game = stored_variant(usual.id, changes)
    if game is None:
        raise LessonError(faults.found)
    if game.variant:  # it may have been given as the game
        data = {key: value for key, value in data.items() if fold(str(key)) not in ("game", "variant")}
        data = {"game": game.id, **variant_key(game), **data}
    options = head.options(game)
    count = sum(len(steps) for steps in map(head.get, ("step", "steps")) if isinstance(steps, list))
    if not 1 <= count <= MOST_STEPS:
        faults.add(None, "step", f"There must be 1 to {MOST_STEPS} steps, each under [[step]], not {count}.")
    title = re.sub(r"\s+", " ", head.text("title"), flags=re.ASCII)
    script = Script(
        format=version,
        game_type=game,
        kind=head.name("kind", _KINDS) or kind,
        id=head.text("id") or re.sub(r"\W+", "-", title.casefold()).strip("-") or kind,
        title=title,
        summary=head.text("summary"),
        grade=head.number("grade", 0, 1, 3) or None,
        options=options,
        players=head.number("players", 0, game.seat_counts[0], game.seat_counts[-1]) or None,
        seat=head.number("seat", 0, 0, game.seat_counts[-1] - 1),
        seed=head.number("seed", 0, -(2**128), 2**128),
        steps=tuple(
            _read_step(_Part(each, index, faults), game, first=index == 0)
            for index, each in enumerate(listed[:MOST_STEPS])
        ),
        data=data,
        source=source,
        ours=ours,
    )
    head.close()
    if faults.found:
        raise LessonError(faults.found)
    return script


def _variant_among(steps: list[Any]) -> object:
    """A position that was taken from a game names its variant."""
    positions = (Fields(step).get("position") for step in steps)
    return next(filter(None, (Fields(position).get("variant") for position in positions)), None)


def read_move_start(game_type: GameType, start: str) -> None:
    """Raise unless some move begins with these words."""
    if fold(start) not in _starts(game_type):
        game_type.moves.read(start)


@lru_cache(16)
def _starts(game_type: GameType) -> frozenset[str]:
    spelt = [fold(move).split() for move in game_type.moves]
    return frozenset(" ".join(words[: end + 1]) for words in spelt for end in range(len(words)))


def _read_step(part: _Part, game_type: GameType, *, first: bool) -> Step:
    guided, position = part.flag("guided"), part.get("position")
    question = _read_question(part)
    step = Step(
        position=position,
        options=part.options(game_type),
        before=part.moves("before", game_type),
        draws=part.names("draws", game_type.outcomes),
        say=part.text("say"),
        task=part.text("task"),
        marks=part.lines("marks"),
        rule=fold(part.text("rule")).upper() or None,
        goal=part.condition("goal") or (Condition("over") if guided else None),
        until=part.condition("until"),
        limit=part.number("limit", 0, 1, 1000) or None,
        solution=part.moves("solution", game_type),
        also=tuple(part.moves("also", game_type, way) for way in part.items("also")),
        replies=part.moves("replies", game_type),
        otherwise=part.moves("otherwise", game_type),
        hint=part.text("hint"),
        wrong=part.remarks("wrong", None if question else game_type),
        done=part.remarks("done", game_type),
        guided=guided,
        tips=part.remarks("tips", game_type),
        question=question,
    )
    if question and (step.plays or step.also or step.until or step.limit):
        part.complain("ask", "A question takes no moves. Leave out solution, also, guided, limit and until.")
    if not (guided or question or part.get("solution")) and (step.goal or step.task or step.wrong or step.also):
        part.complain("solution", "It is missing. List the learner's moves for one right way.")
    if step.options and not (first and position is None):
        part.complain("options", "They are for a first step that has no position. Give them in a position instead.")
    part.close()
    return step


def _read_question(part: _Part) -> Question | None:
    kind, answer = part.name("ask", _QUESTIONS), part.figure(part.get("answer"), "answer")
    choices = tuple(part.figure(each, "choices") for each in part.items("choices"))
    if not (kind := kind or ("choice" if choices else None)):
        if answer:
            part.complain("ask", 'It is missing. A question asks for a "number", a "probability" or a "choice".')
        return None
    if not answer:
        part.complain("answer", "It is missing. Give the right answer, or an expression that works it out.")
    if kind != "choice" and choices:
        part.complain("choices", f'They go with ask = "choice", not with {kind!r}.')
    elif kind == "choice" and not 2 <= len({*map(fold, filter(None, choices))}) == len(choices) <= MOST_CHOICES:
        part.complain("choices", f"There must be 2 to {MOST_CHOICES}, all different.")
    if any(len(choice) > LONGEST_CHOICE for choice in choices):
        part.complain("choices", f"Each is a button, and has at most {LONGEST_CHOICE} characters.")
    return Question(cast(Kind, kind), answer, choices)


class _Part(Fields):
    """The head of a lesson, or one step."""

    def __init__(self, data: object, step: int | None, faults: Faults) -> None:
        super().__init__(data)
        self._step, self._noted = step, faults

    def complain(self, key: str, text: str) -> None:
        self._noted.add(self._step, key, text)

    def close(self) -> None:
        try:
            self.finish()
        except PositionError as error:
            for place, fault in map(split_fault, error._faults):
                stray = "" if place else str(fault.params.get("given", "")).strip("'")
                self.complain(place or (stray if stray.isidentifier() else ""), sentence(fault))

    def text(self, key: str) -> str:
        return self._text(self.get(key), key)

    def figure(self, given: object, key: str) -> str:
        """Text that may be written as a bare number."""
        is_number = (
            isinstance(given, int | float | Fraction) and not isinstance(given, bool) and -(10**100) < given < 10**100
        )
        return self._text(str(given) if is_number else given, key)

    def lines(self, key: str, given: object = None) -> tuple[str, ...]:
        """A list of texts, or one text with commas between them."""
        given = self.get(key) if given is None else given
        if isinstance(given, str):
            given = plain(given).split(",")
        items = self.nested({key: given}, "").items(key)
        return tuple(filter(None, (self._text(item, key) for item in items)))

    def moves(self, key: str, game_type: GameType, given: object = None) -> tuple[Move, ...]:
        moves = []
        for text in self.lines(key, given):
            with self._noted.at(self._step, key):
                moves.append(game_type.moves.read(text))
        return tuple(moves)

    def options(self, game_type: GameType) -> Mapping[str, object]:
        with self._noted.at(self._step, "options"):
            game_type.rules(game_type.seat_counts[0], given := read_options(self.get("options") or {}))
            return given
        return {}

    def condition(self, key: str) -> Condition | None:
        return self._condition(self.get(key), key)

    def remarks(self, key: str, game_type: GameType | None) -> tuple[Remark, ...]:
        """A list of tables. For short: one table from moves to what is said, or one text for every case.

        With no game, they are on a question's answers.
        """
        given, about = self.get(key), "move" if game_type else "answer"
        if isinstance(given, str):
            return (Remark(say, None, None),) if (say := self._text(given, key)) else ()
        if isinstance(given, Mapping):
            given = [{about: move, "say": say} for move, say in given.items()]
        remarks = []
        for each in self.nested({key: given}, "").items(key):
            fields = self.nested(each, key)
            if (move := self.figure(fields.get(about), key)) and game_type:
                with self._noted.at(self._step, key):
                    read_move_start(game_type, move)
            if not (say := self._text(fields.get("say"), key)):
                self.complain(key, "Each entry needs something to say.")
            remarks.append(Remark(say, move or None, self._condition(fields.get("when"), key)))
        return tuple(remarks)

    def _condition(self, given: object, key: str) -> Condition | None:
        """A list of conditions must all hold."""
        parts = [f"({self._text(each, key)})" for each in given] if isinstance(given, list | tuple) else None
        with self._noted.at(self._step, key):
            return Condition(text) if (text := " and ".join(parts) if parts else self._text(given, key)) else None
        return None

    def _text(self, given: object, key: str) -> str:
        if given is None:
            return ""
        if not isinstance(given, str) or re.search(UNSAVABLE, given):
            self.complain(key, f"Expected text, not {quote(given)}.")
            return ""
        if len(given) > LONGEST_TEXT:
            self.complain(key, f"A text has at most {LONGEST_TEXT:,} characters, not {len(given):,}.")
        return tidy(given[:LONGEST_TEXT])


def tidy(text: str) -> str:
    """Without the indentation and the line endings that it was typed with."""
    return "\n".join(line.strip() for line in unix_lines(text).split("\n")).strip()
