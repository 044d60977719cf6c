"""The Game that users hold: play it, look into it and step through it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from fractions import Fraction
from typing import Any
from weakref import WeakValueDictionary

from ..bots.choices import Choices
from ..bots.functions import Function, FunctionBot
from ..core.chance import write_position
from ..core.cursor import Cursor
from ..core.guesses import least_scores
from ..core.moves import Move
from ..core.players import Bot, choose_in, read_name, refuse_level, shown_names
from ..core.tree import Node
from ..core.viewpoints import ALL, SPECTATOR, View, Viewpoint
from ..drawing.picture import to_svg
from ..drawing.stills import image_html
from ..drawing.text_board import caption, text_board
from ..formats.files import RECORD
from ..formats.records.writing import write_record
from ..text.errors import IllegalMove, Refusal, TableError, quote, whole_number
from ..text.languages import ENGLISH
from ..text.messages import sentence
from ..text.spelling import read_lang


class Game:
    """A game with its whole history. `tw.new`, `tw.position` and `tw.load` make one.

    Every method either succeeds or raises a TableError and leaves the game as it was. Other threads never find one
    half done.
    """

    def __init__(self, cursor: Cursor) -> None:
        self._cursor, self._match = cursor, cursor.match

    # Where it stands

    @property
    def to_move(self) -> int | None:
        """The seat that must decide, or None at the end."""
        return self._cursor.to_move

    @property
    def is_over(self) -> bool:
        return self._cursor.is_over

    @property
    def ply(self) -> int:
        """How many moves the seats have made, up to the cursor."""
        return self._cursor.ply

    def moves(self) -> list[Move]:
        """The legal moves of the seat to move. With unknown cards, all that it could play."""
        with self._match.lock:
            return self._cursor.rules.legal(self._cursor.now.state)

    def choices(self) -> Sequence[tuple[Move, ...]]:
        """Every whole decision, such as a lord with its payment, each a tuple of moves for `play(*choice)`.

        They are found as they are asked for, since there may be thousands.
        """
        with self._match.lock:
            return Choices(self._cursor.rules, self._cursor.now.state)

    def why_not(self, move: str) -> Refusal | None:
        """None for a legal move, else a refusal. Text that is no move at all raises a TableError."""
        with self._match.lock:
            if isinstance(move, str) and move in self.moves():
                return None
            try:
                self._cursor.try_out(move)
            except IllegalMove as error:
                return error._refusal
            return None

    def view(self, viewpoint: Viewpoint = SPECTATOR) -> View:
        """What a seat, "spectator" or "all" may know, in a position's keys, with counts for what is hidden."""
        with self._match.lock:
            return self._cursor.view(self._cursor.read_viewpoint(viewpoint))

    def scores(self, viewpoint: Viewpoint = ALL) -> list[dict[str, int]]:
        """Each seat's score parts and "total" if the game ended now, less what the viewpoint may not know.

        Where something is unknown or was made up, each figure is the least that it can be.
        """
        with self._match.lock:
            eyes = self._cursor.read_viewpoint(viewpoint)
            return least_scores(self._cursor.node, eyes) if self._cursor.now.guessed else self._cursor.scores(eyes)

    def odds(self, viewpoint: Viewpoint = SPECTATOR) -> dict[str, dict[str, Fraction]]:
        """For each pile and die, the exact chance of all that it may give next, from what the viewpoint has seen."""
        with self._match.lock:
            return self._cursor.odds(self._cursor.read_viewpoint(viewpoint))

    def winners(self) -> list[int]:
        """The seats that would win if the game ended now. It is empty while what was not seen could change that."""
        with self._match.lock:
            return self._cursor.winners()

    # Playing

    def play(self, *moves: str) -> None:
        """Play all the moves, or raise IllegalMove and play none. Chance resolves by itself; bots do not move.

        A record's line, such as "explore -> crab-3" or "fight token -> ?", gives the draws too. Commas join a run.
        """
        if moves:
            self._cursor.play(*moves)

    def step(self, bot: Bot | Function | None = None) -> Move:
        """Play and return one move, chosen by `bot` or else by the bot in the seat to move.

        If a function of your own returns a whole choice, all of it is played, and its first move is returned.
        """

        def choose_bot() -> Bot:
            if self.to_move is None:
                raise TableError("The game is over, so there is no move to step.")
            player = self._match.players[self.to_move]
            if (given := player.bot if bot is None else bot) is None:
                raise TableError(f"{player.name} is not a bot. Play a move, or lend one: game.step(tw.bot('easy')).")
            if (chooser := as_bot(given)) is None:
                raise TableError(f"step() takes a bot, such as tw.bot('easy'), not {quote(bot)}.")
            return chooser

        return self._cursor.step(choose_bot)

    def set_player(self, seat: int, player: str | Bot | Function | None = None) -> None:
        """Hand a seat to a bot, or to a person: one of this name, or with None one who keeps the seat's."""
        rules = self._cursor.rules
        number = whole_number(seat, "The seat", 0, rules.seats - 1)
        refuse_level(player)
        if isinstance(player, Bot):
            player._check_seat(rules.game_type, rules.seats, number)
        self._cursor.set_player(number, None if player is None else as_bot(player) or read_name(player))

    # Stepping

    def back(self, n: int = 1) -> None:
        """Move the cursor back. The later moves stay, and a different move from here opens a variation."""
        with self._match.lock:
            self._cursor.goto(self.ply - self._steps(n, "back", self.ply))

    def forward(self, n: int = 1) -> None:
        """Move the cursor on along the line last played or visited."""
        with self._match.lock:
            self._cursor.goto(self.ply + self._steps(n, "forward", self._cursor.last_ply - self.ply))

    def goto(self, ply: int) -> None:
        """Put the cursor after `ply` moves of the present line."""
        with self._match.lock:
            self._cursor.goto(whole_number(ply, "The ply", 0, self._cursor.last_ply))

    def history(self) -> list[dict[str, Any]]:
        """A row of ply, seat, move and outcomes for each move up to the cursor. Outcomes include secret draws."""
        with self._match.lock:
            return [_row(node) for node in self._cursor.line[1 : self.ply + 1]]

    def log(self, viewpoint: Viewpoint = SPECTATOR, *, lang: str = ENGLISH) -> list[str]:
        """What has happened up to the cursor, in sentences, as far as the viewpoint may know."""
        eyes, display = self._cursor.read_viewpoint(viewpoint), self._cursor.rules.display
        with self._match.lock:
            events = [event for node in self._cursor.line[: self.ply + 1] for event in node.events]
        with display.speaking(read_lang(lang)):
            names = shown_names(self._match.names)
            return [sentence(display.narrate(event.seen_from(eyes)), names) for event in events]

    # Variations

    def variations(self) -> list[dict[str, Any]]:
        """Every move that has been played from the cursor, the main one first: a history row, and its comment."""
        with self._match.lock:
            return [_row(node) | {"comment": node.comment} for node in self._cursor.node.children]

    def follow(self, index: int) -> None:
        """Step forward into `variations()[index]`."""
        with self._match.lock:
            if not (children := self._cursor.node.children):
                raise TableError(f"No move has been played from ply {self.ply}, so there is none to follow.")
            self._cursor.visit(children[whole_number(index, "The variation", -len(children), len(children) - 1)])

    def promote(self) -> None:
        """Make the line that leads to the cursor the main line."""
        self._cursor.promote()

    def delete(self) -> None:
        """Delete the move at the cursor, with the rest of its run and all that follows it, and step back."""
        self._cursor.delete()

    def redraw(self, *outcomes: str) -> None:
        """Open a variation in which the move at the cursor draws these outcomes first. The seed supplies the rest."""
        if self.ply and not outcomes:
            raise TableError("redraw() takes the outcomes to put in place of those in game.history().")
        self._cursor.redraw(outcomes)

    def comment(self, text: str) -> None:
        """Set the note on the move at the cursor. It is kept in the record and shown on the table."""
        self._cursor.comment(text)

    def mark(self, place: str | None = None, *, to: str | None = None) -> None:
        """Highlight a place or a legal move at the cursor, or draw an arrow `to` another. With none, clear the marks.

        Marks are kept in the record and shown on the table.
        """
        self._cursor.mark(place, to)

    # Keeping

    def copy(self) -> Game:
        """An independent game with the same history, players and coming draws."""
        return game_of(self._cursor.copy())

    def position(self) -> dict[str, Any]:
        """JSON data, secrets included, from which `tw.position` restores this moment."""
        with self._match.lock:
            return write_position(self._cursor.now, self._match.names)

    def record(self) -> str:
        """The whole game as text, secrets and variations included, for `tw.loads`."""
        return write_record(self._cursor)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the record to a file, whole or not at all. To replace a file that is no record takes `overwrite`."""
        RECORD.write(path, self.record(), overwrite=overwrite)

    def to_svg(
        self, viewpoint: Viewpoint = SPECTATOR, only: str | Sequence[str] | None = None, *, lang: str = ENGLISH
    ) -> str:
        """A picture of the position at the cursor, as the viewpoint sees it. `only` names the parts to draw."""
        return to_svg(self._cursor, self._cursor.read_viewpoint(viewpoint), only, lang=read_lang(lang))

    def __repr__(self) -> str:
        with self._match.lock:
            return text_board(self._cursor, SPECTATOR)

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        with self._match.lock:
            return {"text/html": image_html(self.to_svg(), caption(self._cursor, SPECTATOR)), "text/plain": repr(self)}

    def __reduce__(self) -> tuple[Any, ...]:
        return game_of, (self._cursor.copy(),)

    def _steps(self, n: int, way: str, most: int) -> int:
        where = f"At ply {self.ply} of {self._cursor.last_ply}"
        if most == 0 and isinstance(n, int) and n > 0:
            raise TableError(f"{where}, there is no move to step {way} over.")
        return whole_number(n, f"{where}, the number of steps {way}", 0, most)


_games: WeakValueDictionary[int, Game] = WeakValueDictionary()


def game_of(cursor: Cursor) -> Game:
    """A cursor has one Game, so that `table.game is game`."""
    return _games.setdefault(id(cursor), Game(cursor))


def cursor_of(game: Game) -> Cursor:
    return game._cursor


def as_bot(given: object) -> Bot | None:
    """A bot as it is, a function as a bot, and None for anything else."""
    if isinstance(given, Bot):
        return given
    return FunctionBot(given, game_of) if callable(given) else None


@choose_in.register
def _choose_in_a_game(game: Game, bot: Bot) -> Move:
    return cursor_of(game).choice_of(bot)


def _row(node: Node) -> dict[str, Any]:
    return {"ply": node.ply, "seat": node.seat, "move": str(node.move), "outcomes": [*map(str, node.outcomes)]}
