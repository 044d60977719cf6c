"""The referee's side of an entrant's process: a bot that asks it, and gives up on it in time."""

import json
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from threading import Thread
from time import monotonic, sleep
from typing import IO, Any, Final, NamedTuple
from weakref import WeakValueDictionary

from ..bots.functions import read_answer
from ..core.moves import Move
from ..core.players import BadChoice, Bot
from ..core.rules import RulesEngine, State
from ..core.viewpoints import with_names
from ..processes.pickling import dumps
from . import child
from .entrants import Entrant

_LAST_WORDS_SECONDS: Final = 1.0
"""How long past its time a process is left to say where it hangs."""
_LONGEST_REPLY: Final = 1_000_000


class Fault(NamedTuple):
    kind: str
    message: str
    traceback: str = ""


class Forfeit(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class RemoteBot(Bot):
    """Its process starts for its first game, and again after one that it did not survive."""

    level = "function"

    def __init__(self, name: str, entrant: Entrant) -> None:
        super().__init__(entrant.seed)
        self._name, self._code, self._seconds = name, entrant.code, entrant.seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._unloadable: Fault | None = None
        self._needs_a_world = False
        self._dumps: Callable[[object], bytes] = pickle.dumps
        self._sent: set[int] = set()
        """The ids of the moves that the process knows."""
        self.deadline: float | None = None
        self.new_game: int | None = None
        """The seed for the `random` module, until the process has been told of the game."""

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        legal = rules.legal(state)
        if self._needs_a_world:
            world = rules.resample(state, state.actor, Random(rng.getrandbits(64)))
            given = self._ask("world", self._seconds, world, rng.getrandbits(64), names)
        else:
            ids, view = [move._id for move in legal], with_names(rules.view(state, state.actor), names)
            new = None if self._sent.issuperset(ids) else dict(zip(ids, legal, strict=True))
            self._sent.update(new or ())
            given = self._ask("view", self._seconds, view, ids, new)
        try:
            if isinstance(given, dict):
                raise BadChoice(f"It returned {given.get('looks')}, and not one of the moves that it is given.")
            return read_answer(rules, state, legal, given, self._name, names)
        except BadChoice as error:
            raise Forfeit(Fault("illegal", str(error))) from None

    def get_ready(self, rules: RulesEngine[Any]) -> None:
        """Before each game. Raises a Forfeit if it cannot be loaded."""
        if self._process:
            return
        if self._unloadable:
            raise Forfeit(self._unloadable)
        _start_the_clock()
        self._dumps = dumps if rules.game_type.plugin else pickle.dumps  # a plug-in may come from a cell
        # -P keeps the working folder, where entrants may lie, from hiding the standard library.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", child.__name__, str(self._seconds)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": _python_path(), "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
            start_new_session=True,
        )
        _running[id(self)], self._sent, new_game = self, set(), self.new_game
        self.new_game = 0  # the same, whichever game happens to be its first
        try:
            self._needs_a_world = bool(self._ask("load", child.LOADING_SECONDS, *self._code, dumps(rules)))
        except Forfeit as forfeit:
            self._unloadable = forfeit.fault._replace(message=f"It cannot be loaded. {forfeit.fault.message}")
            self.close()
            raise Forfeit(self._unloadable) from None
        self.new_game = new_game

    def _ask(self, kind: str, seconds: float, *arguments: object) -> Any:
        process = self._process
        assert process and process.stdin and process.stdout
        request, self.new_game = (kind, seconds, self.new_game, arguments), None
        message = self._dumps(request)
        began, line = monotonic(), b""
        self.deadline = began + seconds + _LAST_WORDS_SECONDS
        try:
            _send(process.stdin, message)
            line = process.stdout.readline(_LONGEST_REPLY)
        except BaseException:
            self.close()
            raise
        finally:
            self.deadline = None
        late = monotonic() - began > seconds + child.GRACE_SECONDS
        if not line.endswith(b"\n"):
            code = self.close()
            raise Forfeit(Fault("hung", child.too_slow(seconds)) if late else Fault("exited", _ended(code)))
        reply = json.loads(line.decode())
        if reply[0] != "answer":
            if reply[0] in ("hung", "flooded"):
                self.close()
            raise Forfeit(Fault(*reply))
        if late:
            self.close()  # it may be about to say so too
            raise Forfeit(Fault("hung", child.too_slow(seconds)))
        return reply[1]

    def kill(self) -> None:
        """With any processes that it has started."""
        if process := self._process:
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL) if sys.platform != "win32" else process.kill()

    def close(self) -> int | None:
        """Return the process's exit code."""
        self.kill()
        process, self._process = self._process, None
        if process is None:
            return None
        for pipe in filter(None, (process.stdin, process.stdout)):
            with suppress(OSError):
                pipe.close()
        return process.wait()


_running: WeakValueDictionary[int, RemoteBot] = WeakValueDictionary()


@cache
def _start_the_clock() -> None:
    """One thread ends every process that is overdue, so that a question costs only a write and a read."""

    def watch() -> None:
        while True:
            sleep(0.2)
            for ref in _running.valuerefs():
                if (bot := ref()) and (deadline := bot.deadline) and deadline < monotonic():
                    bot.kill()

    Thread(target=watch, name="tablewidgets referee", daemon=True).start()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_start_the_clock.cache_clear)  # a thread does not outlast a fork


def _send(pipe: IO[bytes], message: bytes) -> None:
    try:
        pipe.write(message)
        pipe.flush()
    except OSError:
        return  # the process has gone, and may have said why


def _python_path() -> str:
    ours = Path(child.__file__).parents[2]
    installed = ours.name in ("site-packages", "dist-packages")  # in front, it could hide the standard library
    given = [str(Path(each).resolve()) for each in os.environ.get("PYTHONPATH", "").split(os.pathsep) if each]
    return os.pathsep.join(given if installed else [*given, str(ours)])


def _ended(code: int | None) -> str:
    return f"Its process was ended by signal {-code}." if code and code < 0 else f"Its process exited with code {code}."
