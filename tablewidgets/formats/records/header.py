"""The head of a record: which game, who plays it and where it starts."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, Final, NamedTuple

from ...bots import make_bot
from ...core.chance import Moment, read_seed
from ...core.fields import Fields
from ...core.players import Bot, Player, read_name, seat_players
from ...core.rules import RulesEngine
from ...core.transcript import Transcript
from ...plugins.registry import find_game_type
from ...text.errors import TableError, quote
from ...text.messages import Text, msg
from ...text.spelling import Names, fold
from ..positions import NotJson, asking_to_upgrade, read_json, read_options, read_position
from ..typed_data import LineError
from ..variants.reading import stored_variant
from .syntax import (
    FUNCTION,
    SIGNATURE,
    VERSION,
    RecordLine,
    about_line,
    blaming,
    count_notes,
    lines_of,
    on_line,
    read_decimal,
    read_integer,
)
from .transcripts import MOST_WAITING, read_transcript

_OF_A_SHEET = ("sheet", "correcting", "waiting")
_OF_ANY_GAME = ("game", "variant", "revision", "option", "player", "bot", "seed", "position", "cursor", "origin")
_KEYS = Names(msg("header"), [*_OF_ANY_GAME, *_OF_A_SHEET])
_REPEATED = ("option", "player", "bot", "waiting")
_EXAMPLE: Final = "strong seconds 0.5 seed 3, Ada"
_COMMA: Final = "[,\N{ARABIC COMMA}]"
_PARTING_COMMA: Final = rf"((?<!\d){_COMMA}|{_COMMA}(?!\d+\b))"
"""Any comma but one inside a number."""
_LIKE_A_SETTING: Final = r"(seconds?|iterations?|seed)[ =:]*-?\.?\d|[\d.,]+ ?(s|secs?|seconds?|iterations?)$"


class Header:
    def __init__(self, text: str) -> None:
        self._text, lines = text, lines_of(text)
        self._version = _read_version(first := RecordLine(*next(lines, (1, ""))))
        self.function_seats: list[int] = []
        self.doubts: list[Text] = []
        self._entries: list[tuple[str, RecordLine]] = []
        self._waiting: list[RecordLine] = []
        self._position: object = None
        self._variant: object = None
        self._last = first.number
        notes = 0
        for number, words in lines:
            if words[0] == "#":
                notes = count_notes(notes, number, words)
            elif ":" in words and not re.match(r"[\d@=-]", words):
                self._add(RecordLine(number, words))
                self._last = number
            else:
                break
        game = self.one("game")
        if game is None:
            raise TableError(msg("The record has no 'game:' line."))
        with blaming(game):
            self._game_type = find_game_type(game.text)
        if variant := self.one("variant"):
            with blaming(variant):
                self._game_type = stored_variant(self._game_type.id, self._variant)

    def body(self) -> Iterator[tuple[int, str]]:
        """The lines after the header, and the comments within it."""
        return (line for line in lines_of(self._text) if line[0] > self._last or line[1][0] == "#")

    def holds(self, number: int) -> bool:
        return number <= self._last

    def one(self, key: str) -> RecordLine | None:
        return next((line for name, line in self._entries if name == key), None)

    @property
    def origin(self) -> str | None:
        line = self.one("origin")
        return fold(line.text) if line else None

    @property
    def other_revision(self) -> Text | None:
        """A warning, if the record was made with other card data than ours."""
        line, ours = self.one("revision"), self._game_type.revision
        if line is None or fold(line.text) == fold(ours):
            return None
        warning = msg("The record was made with revision {theirs} of the {game} data; this is {ours}.")
        return warning.given(theirs=quote(line.text), game=self._game_type.id, ours=quote(ours))

    def transcript(self, rules: RulesEngine[Any]) -> Transcript | None:
        sheet, correcting = self.one("sheet"), self.one("correcting")
        if sheet and not self.one("position"):
            return read_transcript(rules, sheet, correcting, self._waiting)
        if stray := sheet or correcting or next(iter(self._waiting), None):
            raise on_line(stray.number, msg("A score sheet has a 'sheet:' line, and no 'position:' line."))
        return None

    def _seats(self) -> list[tuple[str | None, Bot | None]]:
        """The name and the bot that the record gives each seat. It fills `function_seats` and `doubts`."""
        seats: list[tuple[str | None, Bot | None]] = []
        for key, line in self._entries:
            with blaming(line):
                if key == "player":
                    seats.append((read_name(line.text), None))
                elif key == "bot":
                    level, settings, name, doubt = read_bot_line(line.text, saved=self.one("revision") is not None)
                    if doubt:
                        self.doubts.append(about_line(line.number, doubt))
                    if level == FUNCTION:
                        if settings:
                            raise TableError(msg("A function takes no {key}.", key=quote(next(iter(settings)))))
                        self.function_seats.append(len(seats))
                    seats.append((name and read_name(name), None if level == FUNCTION else make_bot(level, **settings)))
        return seats

    def start(self) -> tuple[Moment, tuple[Player, ...], bool]:
        """The moment before the deal, the players, and whether the record gives a position."""
        seats, line = self._seats(), self.one("seed")
        with blaming(line):
            seed = read_seed(read_integer(line.text) if line else 0)
        options = self._old_defaults() | self._options()
        if line := self.one("position"):
            with blaming(line):
                position = self._game_type.recorded_position(self._position)
                moment, names = read_position(self._game_type, position, seed, options, len(seats) or None)
            seats = seats or [(name, None) for name in names]
        else:
            seats = seats or [(None, None)] * self._game_type.seat_counts[0]
            rules = self._game_type.rules(len(seats), options)
            moment = Moment(rules, rules.start(), seed)
        defaults = seat_players([bot for _, bot in seats])
        players = tuple(Player(name or default.name, bot) for (name, bot), default in zip(seats, defaults, strict=True))
        return moment, players, line is not None

    def _old_defaults(self) -> dict[str, object]:
        """What version 1 means by an option that its position does not state either."""
        if self._version > 1:
            return {}
        own = Fields(self._position).get("options") if isinstance(self._position, dict) else None
        stated = set(map(fold, own)) if isinstance(own, dict) else set()
        return {name: value for name, value in self._game_type.format_1_defaults.items() if name not in stated}

    def _options(self) -> dict[str, object]:
        options: dict[str, object] = {}
        for key, line in self._entries:
            if key == "option":
                name, _, value = (part.strip() for part in line.text.partition("="))
                with blaming(line):
                    self._game_type.rules(self._game_type.seat_counts[0], {name: value})
                    options = read_options(options, {name: value})
        return options

    def _add(self, line: RecordLine) -> None:
        given, _, value = line.text.partition(":")
        with blaming(line):
            key = _KEYS.get(given)
            if key not in _REPEATED and self.one(key):
                raise TableError(msg("The header has {key} twice.", key=quote(key)))
            if len(self._entries) > 100 or len(self._waiting) >= MOST_WAITING:
                raise TableError(msg("The header has too many lines."))
            if key == "position":  # now, or the rest of a position typed over several lines is blamed instead
                self._position = _read_json(value, msg("The position is not JSON on one line: {error}."))
            elif key == "variant":
                self._variant = _read_json(value, msg("The variant is not JSON on one line: {error}."))
        if key == "waiting":
            self._waiting.append(RecordLine(line.number, value.strip()))
        else:
            self._entries.append((key, RecordLine(line.number, value.strip())))


def is_header_line(text: str) -> bool:
    """Whether the line starts with a header's key, however it goes on."""
    return _KEYS.find(re.split(r"[\s:=]", text, maxsplit=1)[0]) is not None


def _read_json(text: str, wrong: Text) -> object:
    try:
        return read_json(text.strip())
    except NotJson as error:
        raise TableError(wrong.given(error=error.cause)) from None
    except LineError as error:
        raise TableError(error.fault) from None


def _read_version(line: RecordLine) -> int:
    signature, _, version = fold(line.text).rpartition(" ")
    with blaming(line):
        if signature != SIGNATURE:
            wrong = msg("A record begins with {start}, not {given}.")
            if line.text.endswith(".tw"):
                wrong = msg("A record begins with {start}, not {given}. For a file, use tw.load.")
            raise TableError(wrong.given(start=quote(f"{SIGNATURE} 2"), given=quote(line.text)))
        if not 1 <= (number := read_integer(version)) <= VERSION:
            wrong = msg("The record's format is version {theirs}, and this release reads {ours}.")
            wrong = wrong.given(theirs=number, ours=VERSION)
            raise TableError(asking_to_upgrade(wrong) if number > VERSION else wrong)
    return number


class BotLine(NamedTuple):
    """A `bot:` line: a level, its settings and a name. People put commas elsewhere than before the name."""

    level: str
    settings: dict[str, Any]
    """Keywords for `make_bot`, which checks them."""
    name: str | None
    doubt: Text | None
    """Set if the name may have been meant as a setting."""


def read_bot_line(text: str, *, saved: bool) -> BotLine:
    """In a `saved` record all that follows the first ", " is the name, since a seat may be called "Seed 1"."""
    first, *rest = re.split(_PARTING_COMMA, text)
    commas, parts = rest[::2], rest[1::2]
    strays = [part for part in parts if re.match(_LIKE_A_SETTING, fold(part))]
    split_number = _split_number(first, parts)
    as_written = saved and bool(parts) and parts[0].startswith(" ")
    moved = [] if as_written else strays
    left_out = set(moved)
    name = "".join(comma + part for comma, part in zip(commas, parts, strict=True) if part not in left_out)[1:].strip()
    if split_number and not as_written:
        wrong = msg("{given} may be one number, or a number and a name. Drop the comma, or put a letter in the name.")
        raise TableError(wrong.given(given=quote(split_number)))
    doubt = None
    if as_written and (strays or split_number):
        doubt = msg("{name} is read as the bot's name. Settings come before the comma, as in {example}.")
        doubt = doubt.given(name=quote(name), example=quote(_EXAMPLE))
    level, *pairs = re.split(r" (seconds|iterations|seed)(?![a-z]) ?[=:]? ?", " ".join(map(fold, [first, *moved])))
    if re.search(r"\d", level):
        raise TableError(
            msg("A bot is written like {example}, unlike {given}.", example=quote(_EXAMPLE), given=quote(text))
        )
    settings: dict[str, Any] = {}
    for key, value in zip(pairs[::2], pairs[1::2], strict=True):
        if key in settings:
            raise TableError(msg("The bot has {key} twice.", key=quote(key)))
        settings[key] = read_decimal(value) if key == "seconds" else read_integer(value)
    return BotLine(level, settings, name or None, doubt)


def _split_number(first: str, parts: Sequence[str]) -> str | None:
    """A setting's value with the bare digits that follow its comma, such as "1, 000"."""
    for index, (before, after) in enumerate(pairwise([first, *parts])):
        is_setting = not index or re.match(_LIKE_A_SETTING, fold(before))
        digits_follow = re.match(r"\d+$|\d+ (seconds|iterations|seed)\b", fold(after))
        if is_setting and fold(before)[-1:].isdigit() and digits_follow:
            return f"{before.split()[-1]},{after}"
    return None
