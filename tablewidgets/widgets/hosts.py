"""The widgets that a host holds: a room, and a class."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable
from threading import Thread
from typing import Any, Final

from ..api.game import Game, game_of
from ..presenter.payloads import check
from ..server import classes, rooms
from ..server.guests import Guest
from ..server.hosting import Hosted
from ..server.links import Entrances
from ..server.panels import ClassPanel, RoomPanel
from ..server.schema import Command, PanelState, Push
from ..teaching.results import Results
from ..text.errors import TableError
from ..text.languages import speaking, voice
from ..text.messages import sentence
from .panel import Panel

_SECONDS_BETWEEN_LOOKS: Final = 0.4


class _HostPanel(Panel):
    _panel: RoomPanel | ClassPanel

    def __init__(self, hosted: Hosted, lang: str) -> None:
        self._hosted = hosted
        self._told: PanelState | None = None
        self._watcher = Thread(target=self._watch, name="tablewidgets panel", daemon=True)
        super().__init__(lang)

    def __del__(self) -> None:
        """ipywidgets would close it, and a room must outlive its process."""

    def _close(self, hosted: rooms.Room | classes.Classroom) -> None:
        """Widget.close_all() comes here too, having closed the layout. It means the panel, and not the guests."""
        if self.layout.comm is None:
            super().close()
        else:
            hosted.close()

    def _greet(self) -> None:
        super()._greet()
        self._told = None
        self._look()
        if not self._watcher.ident:
            self._watcher.start()

    def _watch(self) -> None:
        """Looking now and then costs the same however much 200 people do meanwhile."""
        while self._hosted.is_open and self.comm:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            try:
                self._turns.submit(self._look).exception()
            except RuntimeError:  # Python is ending
                return

    def _look(self) -> None:
        if (state := self._panel.state(self._lang)) != self._told:
            self._told = state
            self._tell({"state": state})

    def _command(self, command: Any) -> None:
        check(command, Command, "a command")
        with speaking(voice(self._lang)):
            if file := self._panel.carry_out(command, self._lang):
                self._tell({"file": file, "for": command.get("page")})
        self._look()

    def _summary(self, what: str) -> str:
        return f"{what}. {sentence(self._hosted.reach)}" if self._hosted.is_open else f"{what}, closed."

    def _check_open(self) -> None:
        if not self._hosted.is_open:
            raise TableError("It has been closed, or opened again with another address. Run its cell again.")


class Room(_HostPanel):
    """A game with a seat on each person's own screen. `tw.host` makes one."""

    def __init__(self, room: rooms.Room, lang: str) -> None:
        self._room, self._panel = room, RoomPanel(room)
        super().__init__(room, lang)

    @property
    def game(self) -> Game:
        """The live Game. What is played at its end is played for everyone."""
        return game_of(self._room.game.cursor)

    @property
    def links(self) -> list[str | None]:
        """By seat, and None for a bot. Whoever has one sees that hand and plays it."""
        self._check_open()
        return [self._room.link_of(seat) for seat in range(self._room.game.head.rules.seats)]

    @property
    def spectator_link(self) -> str:
        self._check_open()
        link = self._room.link_of(None)
        assert link is not None
        return link

    def close(self) -> None:
        """End the links and their connections. The game stays among the kept games."""
        self._close(self._room)

    def __repr__(self) -> str:
        head = self._room.game.head
        with head.rules.display.speaking("en"):
            return self._summary(f"A room for {sentence(head.rules.display.title)}: {', '.join(head.match.names)}")


class _ScreenLine:
    def __init__(self, send: Callable[[Push], None], later: Callable[[Callable[[], None]], None]) -> None:
        self.send, self.later = send, later

    def close(self) -> None:
        """It has no socket."""


class Classroom(_HostPanel):
    """Lessons that a class takes on its own screens, and what it does. `tw.classroom` makes one."""

    def __init__(self, classroom: classes.Classroom, lang: str) -> None:
        self._class = classroom
        self._screen = Guest(_ScreenLine(self._push, self._later), Entrances(), lang)
        self._panel = ClassPanel(classroom, self._screen)
        super().__init__(classroom, lang)

    @property
    def link(self) -> str:
        self._check_open()
        return self._class.link(self._class.entrance)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """For each learner and step: learner, lesson, step, passed, tries and hints."""
        return self._class.rows()

    def to_pandas(self) -> Any:
        return Results(self.rows).to_pandas()

    def to_csv(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the rows for a spreadsheet, in which no name becomes a formula."""
        Results(self.rows).to_csv(path, overwrite=overwrite)

    def close(self) -> None:
        """End all connections. Running its cell again opens it as it was."""
        self._close(self._class)

    def __repr__(self) -> str:
        return self._summary(f"A class taking {', '.join(each.label for each in self._class.lessons)}")

    def _pass_on(self, intent: Any) -> None:
        if self._screen.table:
            self._screen.receive(json.dumps(intent))
