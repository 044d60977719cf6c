"""Where a game starts: the rules' own set-up, or a position from a dict, JSON text or a file."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random
from typing import Any

from ..core.chance import FORMAT, FORMAT_WITH_VARIANT, MADE_UP, Moment, derive, with_options
from ..core.fields import Fields
from ..core.options import Value
from ..core.players import read_name
from ..core.rules import GameType, RulesEngine
from ..text.errors import PositionError, TableError, quote
from ..text.messages import Text, as_written, msg, sentence
from ..text.spelling import fold, plain
from .files import read_text
from .typed_data import POSITION, LineError, bounded_copy, straighten
from .variants.reading import stored_variant


def read_position(
    game_type: GameType,
    data: object,
    seed: int,
    options: Mapping[str, object],
    seats: int | None = None,
    version: int = FORMAT,
) -> tuple[Moment, list[str | None]]:
    """The moment that a position describes, and the names that it gives.

    `options` outrank the position's own. `version` is its format unless it states one.
    """
    if not isinstance(data, Mapping):
        raise PositionError([msg("Expected a dict, not {given}.", given=quote(data))])
    try:
        fields = Fields(bounded_copy(data, POSITION))
    except TableError as error:
        raise PositionError([as_written(str(error))]) from None
    if (version := fields.number("format", version, 1)) > FORMAT_WITH_VARIANT:
        newer = msg("The position's format is version {theirs}, and this release reads {ours}.")
        raise TableError(asking_to_upgrade(newer.given(theirs=version, ours=FORMAT_WITH_VARIANT)))
    if (changes := fields.get("variant")) is not None:
        game_type = _own_variant(game_type, changes)
    players = _read_players(game_type, fields, seats)
    names = [_read_name(player) for player in players]
    defaults = defaults_of_format(game_type, version)
    rules = game_type.rules(len(players), {**defaults, **options})
    if (own := fields.get("options")) is not None:
        try:
            rules = game_type.rules(len(players), {**defaults, **read_options(own), **options})
        except TableError as error:
            fields.fault(as_written(str(error)), "options")
    forced = fields.names("next", game_type.outcomes)
    guessed = _read_guesses(fields)
    fields.version = version
    state = rules.from_position(fields, players, forced, Random(derive(seed, "position", 0)))
    return Moment(rules, state, seed, forced, guessed=guessed), names


def _read_guesses(fields: Fields) -> tuple[str, ...]:
    piles = fields.items(MADE_UP)
    for wrong in (pile for pile in piles if not isinstance(pile, str)):
        fields.fault(msg("Expected text, not {given}.", given=quote(wrong)), MADE_UP)
    return tuple(dict.fromkeys(pile for pile in piles if isinstance(pile, str)))


def _own_variant(asked: GameType, changes: object) -> GameType:
    own = stored_variant(asked.id, changes)
    if asked.variant and own.variant and own.key != asked.key:
        raise TableError(msg("The position belongs to another variant, {name}.", name=quote(own.variant.name)))
    return own


def asking_to_upgrade(fault: Text) -> Text:
    return msg("{fault} Upgrade tablewidgets to open it.", fault=fault)


def defaults_of_format(game_type: GameType, version: int) -> Mapping[str, Value]:
    """What a position or a lesson of this format means by leaving an option out, where that is not today's default."""
    return game_type.format_1_defaults if version == 1 else {}


def under_format_1(rules: RulesEngine[Any]) -> RulesEngine[Any]:
    """The rules that the same choice of options gave in the days of format 1."""
    return rules.game_type.rules(rules.seats, {**rules.game_type.format_1_defaults, **rules.changed_options})


def as_in_a_record(position: Mapping[str, Any], rules: RulesEngine[Any]) -> dict[str, Any]:
    """A position as version 1 of a record holds it: with no format, and only the options that were unusual then.

    The record's own lines state every option, and the variant. So records and their digests stay as first written.
    """
    stated = with_options(position, unusual_in_format_1(rules))
    return {key: value for key, value in stated.items() if key not in ("format", "variant")}


def unusual_in_format_1(rules: RulesEngine[Any]) -> dict[str, Value]:
    usual = {name: option.default(rules.seats) for name, option in rules.offered_options.items()}
    usual |= rules.game_type.format_1_defaults
    return {name: value for name, value in rules.options.items() if value != usual[name]}


def read_options(*sources: object) -> dict[str, object]:
    """Gather dicts of options under folded names, refusing any that is given two ways."""
    options: dict[str, object] = {}
    for source in sources:
        if not isinstance(source, Mapping) or not all(isinstance(name, str) for name in source):
            raise TableError(f"Options are a dict of names and values, not {quote(source)}.")
        for name, value in source.items():
            if fold(quote(options.setdefault(fold(name), value))) != fold(quote(value)):
                raise TableError(msg("The option {name} is given twice, with different values.", name=quote(name)))
    return options


def _read_players(game_type: GameType, fields: Fields, seats: int | None) -> list[Fields]:
    players = fields.children("players")
    low, high = game_type.seat_counts[0], game_type.seat_counts[-1]
    if fields.get("players") is not None and len(players) not in game_type.seat_counts:
        wrong = msg("The game is for {low} to {high} players, not {n}.", low=low, high=high, n=len(players))
        fields.fault(wrong, "players")
    elif players and seats is not None and seats != len(players):
        wrong = msg("The position has {n} players, but {seats} are named.", n=len(players), seats=seats)
        fields.fault(wrong, "players")
    # Made up to a count that can be played, so that the other faults are found too.
    missing = (seats if seats and not players else low) - len(players)
    for extra in players[high:]:
        extra.ignore()
    return players[:high] + [fields.nested({}, "players") for _ in range(missing)]


def _read_name(player: Fields) -> str | None:
    given = player.get("name")
    try:
        return None if given is None else read_name(given)
    except TableError as error:
        player.fault(as_written(str(error)), "name")
        return None


class NotJson(TableError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.cause = cause

    def __str__(self) -> str:
        return sentence(msg("Line {line} of the position is not JSON: {error}.", line=self.args[0], error=self.cause))


def read_position_source(data: object) -> object:
    """What `read_position` takes, from a mapping, JSON text or the path of a JSON file."""
    if isinstance(data, os.PathLike) or (isinstance(data, str) and _is_path(data)):
        data = read_text(data)
    if not isinstance(data, str):
        return data
    with naming_the_line():
        return read_json(data)


def read_json(text: str) -> object:
    """Raises NotJson, or a LineError for what is beyond the limits."""
    check_length(text)
    source = straighten(text, POSITION, lambda code: re.sub(r"\bnone\b", "null", code.lower()))
    try:
        return json.loads(source, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise NotJson(error.lineno, error.msg.removesuffix(" at").removesuffix(" starting")) from None


def check_length(text: str) -> None:
    if len(text) > POSITION.characters:
        wrong = msg("A position has at most {most} characters, not {count}.")
        raise TableError(wrong.given(most=f"{POSITION.characters:,}", count=f"{len(text):,}"))


@contextmanager
def naming_the_line() -> Iterator[None]:
    try:
        yield
    except LineError as error:
        raise TableError(msg("Line {line} of the position: {error}", line=error.line, error=error.fault)) from None


def _is_path(text: str) -> bool:
    return len(text) < 5_000 and "\n" not in text and plain(text).lstrip()[:1] not in ("", "{", "[")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data: dict[str, object] = {}
    for key, value in pairs:
        if key in data:
            raise TableError(msg("The position has the key {key} twice.", key=quote(key)))
        data[key] = value
    return data
