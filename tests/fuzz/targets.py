"""One target for each of our parsers, shared by the property tests and by `python -m tests.fuzz`.

A target makes an input from its choices and tries it. It returns whether the input was taken or refused with a
TableError, and anything that it raises is a fault.
"""

import copy
import json
import tomllib
import warnings
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import tablewidgets as tw
from tablewidgets.api.game import cursor_of, game_of
from tablewidgets.api.variants import Variant
from tablewidgets.formats.files import read_text
from tablewidgets.formats.variants.reading import read_variant
from tablewidgets.plugins.registry import find_game_type
from tablewidgets.presenter import LessonPresenter, Presenter, RulebookPresenter
from tablewidgets.server.addresses import Address
from tablewidgets.server.games import HostedGame, new_id
from tablewidgets.server.guests import PROTOCOL, SERVER_FAULT, Guest
from tablewidgets.server.links import Entrance, Entrances
from tablewidgets.server.store import Claim, Store, Stored
from tablewidgets.teaching import markdown
from tablewidgets.teaching.conditions import Condition
from tablewidgets.teaching.reading import LONGEST_TEXT, read_script, read_toml
from tablewidgets.teaching.script import LessonError
from tablewidgets.teaching.staging import stage
from tablewidgets.teaching.writing import write_toml
from tablewidgets.text.messages import sentence
from tests.core.helpers import play_randomly, shape, wander
from tests.fuzz import seeds
from tests.fuzz.choices import Choices
from tests.fuzz.messages import EDITS, KINDS, LESSON, next_message
from tests.fuzz.spoiling import any_value, condition, saved, spoil_data, spoil_text
from tests.teaching.faults import find_faults
from tests.unknown.seeing import check_moment, play_unseen

LONGEST_ERROR = 50_000


def run(name, data):
    """For each input that was tried, whether it was taken."""
    choices = Choices(data)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", "The record was made with revision")
        warnings.filterwarnings("ignore", "The bot .* is Python code|Line .* is read as the bot's name")
        warnings.filterwarnings("ignore", "The record has no seed|Play cannot go on without")
        taken = TARGETS[name](choices, choices.pick(seeds.GAMES))
    return taken if isinstance(taken, list) else [taken]


@contextmanager
def trying(given):
    try:
        yield
    except Exception as error:
        error.add_note(f"The input: {given!r:.20000}")
        raise


def result(read, *given):
    """None stands for a refusal, which must be fit to show."""
    try:
        return read(*given)
    except tw.TableError as error:
        assert 0 < len(str(error).encode()) < LONGEST_ERROR
        return None


def from_file(read, data):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "saved")).write_bytes(data)
        return read(path)


def assert_sound(game, choices):
    assert repr(game).startswith(sentence(game._cursor.rules.display.title))
    play_randomly(game, choices.pick([2, 10, 40]), Random(choices.below(256)))
    assert game.is_over or game.moves()
    game.log("all")
    record = game.record()
    twin = tw.loads(record)
    assert (shape(twin), twin.record()) == (shape(game), record)


def notation(choices, game_id):
    game, words = tw.position(game_id, seeds.some_moment(choices, game_id)), seeds.words(game_id)
    legal, before = game.moves(), shape(game)
    move = choices.pick(legal if legal and not choices.one_in(4) else list(game._cursor.rules.moves))
    typed = [any_value(choices, words) if choices.one_in(20) else spoil_text(move, choices, words)]
    if legal and choices.one_in(4):
        typed.insert(0, choices.pick(legal))
    with trying(typed):
        allowed = result(lambda: game.why_not(typed[0]) is None)
        played = result(lambda: game.play(*typed) or True)
        assert len(typed) > 1 or bool(allowed) == bool(played)
        if played and game.ply:  # a line may only name cards
            assert game.history()[0]["move"] in legal or game.history()[0]["move"].endswith("?")
        assert played or shape(game) == before
        return bool(played)


def unknown(choices, game_id):
    """Sound lines with much left unknown, some of which cannot be."""
    game, rng = tw.position(game_id, choices.pick(seeds.face_down_moments(game_id))), Random(choices.below(256))
    rules, taken = cursor_of(game).rules, []
    for _ in range(4):
        play_unseen(game, choices.below(12), rng)
        game.goto(game.ply - choices.below(min(game.ply, 3) + 1))
        places = [each.place for each in rules.face_down(cursor_of(game).now.state)]
        piece, before = choices.pick(list(rules.outcomes)), (game.record(), game.view("all"))
        line = choices.pick([f"{choices.pick(list(rules.moves))} -> ?", *(f"= {place}: {piece}" for place in places)])
        with trying((before[0], line)):
            taken.append(bool(result(lambda line=line: game.play(line) or True)))
            assert taken[-1] or (game.record(), game.view("all")) == before
    with trying(game.record()):
        check_moment(game, rng)
        assert_sound(game, choices)
    return taken


def records(choices, game_id):
    text = spoil_text(choices.pick(seeds.records(game_id)), choices, seeds.words(game_id))
    given = saved(text, choices) if choices.one_in(8) else text
    with trying(given):
        if game := result(tw.loads, given) if isinstance(given, str) else result(from_file, tw.load, given):
            assert_sound(game, choices)
        return bool(game)


def positions(choices, game_id):
    pool, words = seeds.positions(game_id), seeds.words(game_id)
    given = spoil_data(choices.pick(pool), choices, words, choices.pick(pool))
    if choices.one_in(4):
        text = spoil_text(json.dumps(choices.pick(pool), indent=1), choices, words)
        given = saved(text, choices) if choices.one_in(4) else "\n" + text  # which no path begins with
    before = repr(given)

    def read(source):
        return tw.position(game_id, source)

    with trying(given):
        game = result(from_file, read, given) if isinstance(given, bytes) else result(read, given)
        assert repr(given) == before
        if game:
            json.dumps(Presenter(cursor_of(game).copy(), "all").view())
            assert_sound(game, choices)
        return bool(game)


def variants(choices, game_id):
    given, words = seeds.variant(game_id), seeds.words(game_id)
    if choices.one_in(3):
        given = spoil_text(given, choices, words)
    else:
        given = spoil_data(tomllib.loads(given), choices, words, tomllib.loads(given))

    def read(source):
        if isinstance(source, str):
            return from_file(tw.variant, saved(source, choices))
        return Variant(read_variant(None, source))

    with trying(given):
        if variant := result(read, given):
            assert tw.variant(variant) == variant
            assert_sound(tw.new(variant, seed=0), choices)
        return bool(variant)


def lessons(choices, game_id):
    pool, words = seeds.short_lessons(game_id), seeds.words(game_id)
    given = choices.pick(pool)
    match choices.below(4):
        case 0:
            given = spoil_text(given, choices, words)
            given = saved(given, choices) if choices.one_in(4) else given
        case 1:
            given = tomllib.loads(given)
            step, keys = choices.pick(given["step"]), sorted(set(seeds.leaves(seeds.moments(game_id)[0])))
            text = condition(choices, [key for key in keys if key.isidentifier()])
            step.update(choices.pick([{"goal": text}, {"until": text}, {"done": [{"when": text, "say": "So."}]}]))
        case _:
            given = spoil_data(tomllib.loads(given), choices, words, tomllib.loads(choices.pick(pool)))

    def read(source):
        source = from_file(read_text, source) if isinstance(source, bytes) else source
        script = read_toml(source) if isinstance(source, str) else read_script(source)
        if faults := find_faults(script):
            raise LessonError(faults)
        return script

    with trying(given):
        if script := result(read, given):
            table = LessonPresenter(script, stage(script), "en")
            for index, step in enumerate(script.steps):
                table.course.open(index)
                _look_at(table)
                result(table.course.play, step.solution)
                _look_at(table)
            written = result(write_toml, script)
            assert written is None or find_faults(read_toml(written)) == []
        return bool(script)


@cache
def _scope(game_id, number):
    _, stages = _staged(seeds.short_lessons(game_id)[number])
    return stages[0].solved.scope()


def conditions(choices, game_id):
    scope = _scope(game_id, choices.below(8))
    names = sorted({name for name in seeds.leaves(scope) if name.isidentifier()})
    text = condition(choices, names, 1 + choices.below(3))
    text = spoil_text(text, choices, names) if choices.one_in(8) else text
    with trying(text):
        if read := result(Condition, text):
            assert read.holds(scope) in (True, False)
            read.values(scope).encode()
        return bool(read and result(lambda: read.check(scope) or True))


def prose(choices, game_id):
    """No text is refused, so this tells whether it had any markup."""
    signs = [
        "**",
        "**a ",
        "*",
        "_",
        " _a",
        "`",
        "[",
        "](",
        "(",
        ")",
        "[A1]",
        ":pearl:",
        "|",
        "\n",
        "\n- ",
        "\\",
        "a",
        " ",
    ]
    text = "".join(choices.pick(signs) * choices.pick([1, 1, 1, 2, 500]) for _ in choices.times(12))[:LONGEST_TEXT]
    with trying(text):
        markdown.plain(text)
        markdown.cited_rules(text)
        blocks = json.loads(json.dumps(markdown.parse(text)))
        return any(part != {"paragraph": [text.strip()]} for part in blocks)


def _look_at(table):
    json.dumps(table.view(), ensure_ascii=False, allow_nan=False).encode()
    table.text().encode()


def _session(table, choices, usual):
    """For each of a row of messages, whether it was carried out."""
    sent, taken = [], []
    for number in range(12):
        game, before = (
            game_of(table.cursor),
            (game_of(table.cursor).record(), table.editor and copy.deepcopy(table.editor.keep())),
        )
        sent.append(json.loads(json.dumps(next_message(table, choices, usual, number))))
        with trying(sent):
            reply = table.handle(sent[-1])
            json.dumps(reply, ensure_ascii=False, allow_nan=False).encode()
            inner = reply["data"].get("reply") if isinstance(reply.get("data"), dict) else None
            assert "error" not in reply and "error" not in (inner or {}), inner or reply
            taken.append("refusal" not in reply and "stale" not in reply)
            if not taken[-1]:
                assert game_of(table.cursor) is game, "It was refused, yet the game was replaced."
                assert (game.record(), table.editor and table.editor.keep()) == before, (
                    "It was refused, yet it had effect."
                )
            else:
                json.dumps(table.view(), ensure_ascii=False, allow_nan=False).encode()
    with trying(sent):
        _look_at(table)
        assert shape(tw.loads(game_of(table.cursor).record())) == shape(game_of(table.cursor))
    return taken


def _some_table(choices, game_id, role="owner"):
    position = seeds.some_moment(choices, game_id)
    players = [choices.pick(["Ann", "Bo", tw.bot("easy")]) for _ in position["players"]]
    game = wander(tw.position(game_id, position, players=players), choices.below(256), rounds=choices.below(3))
    viewpoint = choices.pick([None, "all", "all", 0, "spectator"]) if role == "owner" else game.to_move or 0
    return Presenter(cursor_of(game), viewpoint, lang=choices.pick(["en", "fa"]), role=role)


def table(choices, game_id):
    return _session(_some_table(choices, game_id), choices, [*KINDS, *["play"] * 12, "bot", "moves", "open", "open"])


def guest(choices, game_id):
    table = _some_table(choices, game_id, choices.pick(["player", "spectator"]))
    cursor, players, eyes = table.cursor, table.cursor.match.players, table.visibility.eyes
    line, size = cursor.line.copy(), cursor.match.size
    taken = _session(table, choices, [*KINDS, *["play"] * 24])
    added = cursor.line[len(line) :]
    assert (table.cursor, cursor.match.players, table.visibility.eyes) == (cursor, players, eyes)
    assert (cursor.line[: len(line)], cursor.match.size) == (line, size + len(added))
    assert all(node.seat == eyes for node in added)
    return taken


class _Line:
    def __init__(self):
        self.pushes, self.waiting = [], []
        self.later = self.waiting.append

    def send(self, push):
        self.pushes.append(json.dumps(push, allow_nan=False))

    def close(self):
        pass


def connection(choices, game_id):
    """What a server is sent, from the hello on, for a seat or a spectator of a hosted game."""
    words, cursor = seeds.words(game_id), cursor_of(tw.position(game_id, seeds.some_moment(choices, game_id)))
    claim = Claim(Store(None), Stored("room", "room", None, {}, Address(False, 1, None)))
    game, seat, entrances = HostedGame(cursor, new_id(), claim), choices.pick([cursor.to_move, None, 0]), Entrances()
    entrances.add(Entrance("x" * 22, 1, lambda guest, _: game.seat(guest, seat)))
    guest, sent, taken = Guest(line := _Line(), entrances), [], []
    hello = {"type": "hello", "protocol": PROTOCOL, "link": "x" * 22, "lang": "en", "serial": 0}
    for number in range(12):
        message = next_message(guest.table, choices, [*KINDS, *["play"] * 24], number) if guest.table else hello
        text = json.dumps(spoil_data(message, choices, words, message) if choices.one_in(8) else message)
        sent.append(spoil_text(text, choices, words) if choices.one_in(12) else text)
        with trying(sent):
            guest.receive(sent[-1])
            taken.append(bool(line.pushes) and '"refusal"' not in line.pushes[-1] and '"end"' not in line.pushes[-1])
            assert guest.entrance or all(push.startswith(('{"end"', "{}")) for push in line.pushes)
            assert not any(sentence(SERVER_FAULT) in push for push in line.pushes[-1:])
            assert all(node.seat == seat for node in game.head.line[1:])
            assert claim.games() == {game.id: game_of(game.head).record()}
    return taken


def editor(choices, game_id):
    table = _some_table(choices, game_id)
    table.handle({"type": "edit", "do": "open"})
    return _session(table, choices, EDITS)


@cache
def _staged(text):
    script = read_toml(text)
    return script, stage(script)


def coach(choices, game_id):
    table = LessonPresenter(*_staged(choices.pick(seeds.short_lessons(game_id))), choices.pick(["en", "fa"]))
    return _session(table, choices, [*LESSON, *["play", "play", "bot", "run", "unpick", "suggest"] * 4])


def rulebook(choices, game_id):
    rules = find_game_type(game_id)
    table = RulebookPresenter(rules.rules(choices.pick(rules.seat_counts), {}), None, choices.pick(["en", "fa"]))
    return _session(table, choices, ["picture", "example", "example", "example", "explain", "lang"])


TARGETS = {
    each.__name__: each
    for each in (
        notation,
        unknown,
        records,
        positions,
        variants,
        lessons,
        conditions,
        prose,
        table,
        guest,
        connection,
        editor,
        coach,
        rulebook,
    )
}
