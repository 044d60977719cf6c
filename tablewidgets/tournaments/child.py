"""The process of one entrant. It reads pickled requests, and writes a line of JSON for each.

A reply is `["answer", steps]`, or a kind of fault with its message and traceback. After "hung" or "flooded" it exits.
"""

import faulthandler
import json
import linecache
import os
import pickle
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib.util import decode_source
from itertools import count
from pathlib import Path
from threading import Lock, Thread, main_thread
from time import monotonic, sleep
from types import ModuleType
from typing import Any, BinaryIO, Final, NoReturn

from ..core.players import BadChoice, Bot, takes
from ..text.errors import TableError, quote

MOST_OUTPUT: Final = 1_000_000
"""Bytes in one game."""
GRACE_SECONDS: Final = 0.1
"""For the messages, and for a busy moment of the computer."""
LOADING_SECONDS: Final = 20
_MOST_TOLD: Final = 4_000
_MOST_STEPS: Final = 200
_OURS: Final = str(Path(__file__).parent.parent)


class Child:
    def __init__(self, seconds: float) -> None:
        self._longest_silence = max(seconds, LOADING_SECONDS) + 5
        # The entrant gets no input, and its output goes to a pipe of our own, so neither can mix with the messages.
        self._requests: BinaryIO = os.fdopen(os.dup(0), "rb")
        self._replies, self._replying = os.dup(1), Lock()
        self._output, printing = os.pipe()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(printing, 1)
        os.dup2(printing, 2)
        self._printed, self._seconds = 0, 0.0
        self._deadline: float | None = None
        self._bot: Any = None
        self._rules: Any = None
        self._moves: dict[int, Any] = {}

    def serve(self) -> NoReturn:
        for watch in (self._count_output, self._watch_the_clock):
            Thread(target=watch, daemon=True).start()
        handlers: dict[str, Callable[..., object]] = {
            "load": self._load,
            "view": self._on_view,
            "world": self._on_world,
        }
        while True:
            try:
                kind, self._seconds, new_game, arguments = pickle.load(self._requests)
            except EOFError:
                os._exit(0)  # whatever threads the entrant has left
            if new_game is not None:
                self._printed = 0
                random.seed(new_game)
                if numpy := sys.modules.get("numpy"):
                    numpy.random.seed(new_game % 2**32)
            self._deadline = monotonic() + self._seconds + GRACE_SECONDS  # never before the referee's
            try:
                reply = ["answer", handlers[kind](*arguments)]
            except BaseException as error:
                reply = _fault(error)
            self._deadline = None
            self._reply(reply)

    def _load(self, code: bytes, file: str | None, paths: list[str], rules: bytes) -> object:
        """Answers whether the bot needs a world to think in, and not only a view."""
        # Last, so that an entrant called random.py hides nothing.
        sys.path += [path for path in paths if path not in sys.path]
        found = _run_file(code, file) if file else pickle.loads(code)
        if callable(found) and not isinstance(found, Bot) and takes(found, 2):
            self._bot = found
            return False
        from ..api.game import as_bot  # most bots need none of what this loads

        if (bot := as_bot(found)) is None:
            raise TableError(f"Its bot is {quote(found)}, which is no function.")
        self._bot, self._rules = bot, pickle.loads(rules)
        return True

    def _on_view(self, view: object, legal: list[int], new_moves: dict[int, Any] | None) -> object:
        self._moves.update(new_moves or ())
        return _as_json(self._bot(view, [*map(self._moves.__getitem__, legal)]))

    def _on_world(self, world: Any, seed: int, names: list[str]) -> object:
        return self._bot._decide(self._rules, world, random.Random(seed), names)

    def _reply(self, reply: list[Any]) -> None:
        line = json.dumps(reply).encode() + b"\n"
        with self._replying:
            while line:
                line = line[os.write(self._replies, line) :]
            if reply[0] in ("hung", "flooded"):
                os._exit(1)

    def _count_output(self) -> None:
        while (chunk := os.read(self._output, 65_536)) and self._printed + len(chunk) <= MOST_OUTPUT:
            self._printed += len(chunk)
        if chunk:
            self._reply(["flooded", f"It printed more than {MOST_OUTPUT // 10**6} MB in one game.", _where()])

    def _watch_the_clock(self) -> None:
        """It can tell where the bot was. The referee keeps time too, for a bot that lets no other thread run."""
        for tick in count():
            if (deadline := self._deadline) is not None and deadline < monotonic():
                break
            if not tick % 8:  # should the referee be gone too, this needs no other thread to run
                faulthandler.dump_traceback_later(self._longest_silence, exit=True, file=2)
            sleep(0.25)
        self._reply(["hung", too_slow(self._seconds), _where()])


def too_slow(seconds: float) -> str:
    return f"It gave no answer within {seconds:g} s."


def _run_file(code: bytes, file: str) -> object:
    module = ModuleType(f"entrant_{Path(file).stem}")
    module.__file__, sys.modules[module.__name__] = file, module
    with suppress(OSError):  # for a data file beside it
        os.chdir(Path(file).parent)
    compiled = compile(code, file, "exec")
    # The file itself may be on another machine.
    linecache.cache[file] = (len(code), None, decode_source(code).splitlines(keepends=True), file)
    exec(compiled, vars(module))
    if "bot" not in vars(module):
        raise TableError(f"{Path(file).name} has no function called bot.")
    return module.bot


def _as_json(given: object) -> object:
    """Text and lists of it as they are. Of anything else only its look matters, since it is no move."""
    if isinstance(given, str):
        return given[:_MOST_TOLD]
    if isinstance(given, list | tuple) and all(isinstance(step, str) for step in given[:_MOST_STEPS]):
        return [step[:200] for step in given[:_MOST_STEPS]]
    return {"looks": quote(given)}


def _fault(error: BaseException) -> list[Any]:
    if isinstance(error, BadChoice):
        return ["illegal", str(error)[:_MOST_TOLD], ""]
    if isinstance(error, TableError) and error.__cause__ and not _own_frames(traceback.extract_tb(error.__traceback__)):
        error = error.__cause__  # we had wrapped it
    told = traceback.TracebackException.from_exception(error)
    told.stack = _own_frames(told.stack)
    kind = "exited" if isinstance(error, SystemExit) else "raised"
    what = next((line for line in told.format_exception_only() if not line.startswith(" ")), "").strip()
    what = str(error) if isinstance(error, TableError) and not told.stack else what
    return [kind, what[:300], "".join(told.format())[-_MOST_TOLD:]]


def _where() -> str:
    frames = _own_frames(traceback.extract_stack(sys._current_frames()[main_thread().ident or 0]))
    return "".join(["Traceback (most recent call last):\n", *frames.format()])[-_MOST_TOLD:] if frames else ""


def _own_frames(frames: traceback.StackSummary) -> traceback.StackSummary:
    """From the entrant's first."""
    first = next((place for place, each in enumerate(frames) if not each.filename.startswith((_OURS, "<froz"))), None)
    return traceback.StackSummary.from_list([] if first is None else frames[first:])


if __name__ == "__main__":
    Child(float(sys.argv[1])).serve()
