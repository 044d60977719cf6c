"""The Game that users hold: play it, look into it and step through it.

What playing can do without is imported where it is used.
"""

from __future__ import annotations

import copy
import os
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from threading import RLock
from typing import TYPE_CHECKING, Any, Final

from .counted import Counted
from .errors import Refusal, TableError, quote, whole_number
from .function_bot import Function, as_bot
from .languages import ENGLISH, speaking, voice
from .players import Bot, Player, read_name, refuse_level, replacing, shown_names
from .rules import NOBODY, RulesEngine, totals
from .spelling import read_lang
from .start import with_names, write_position
from .text import Seat, Text, msg, plural, sentence, series
from .tree import Node, Tree, grow
from .viewpoints import ALL, SPECTATOR, View, Viewpoint, read_viewpoint

if TYPE_CHECKING:
    from fractions import Fraction

    from .chance import Moment
    from .moves import Move

TABLE_LOCK: Final = RLock()
"""The lock of every game that is on a table. Tables change games and observers tie games together, so locks of their
own would be taken in any order."""


class Game:
    """A game with its whole history. `tw.new`, `tw.position` and `tw.load` make one.

    Every method either succeeds or raises a TableError and leaves the game as it was. Other threads never find one
    half done.
    """

    # What a record shows. Tables assign these too.
    _tree = Counted[Tree]()
    _players = Counted[tuple[Player, ...]]()
    _staged = Counted[dict[str, Any] | None]()
    _origin = Counted[str | None]()
    _held = Counted[bool]()
    _vacated = Counted[frozenset[tuple[int, str]]]()

    def __init__(
        self, tree: Tree, players: Sequence[Player], staged: dict[str, Any] | None = None, origin: str | None = None
    ) -> None:
        self._changes = 0
        """Goes up whenever the record may have changed, before any watcher is told."""
        self._tree = tree
        self._players = tuple(players)
        self._staged = staged
        """The start position, unless the game began with the rules' own set-up."""
        self._origin = origin
        """Names the cell whose table autosaves this game, if the cell alone would not lead to it."""
        self._seeded = True
        """Whether the call that began it would deal the same again."""
        self._stepped = True
        """Whether the cursor came here by stepping, not by a move."""
        self._held = False
        """Whether bots wait although the line ends here. They would play a deleted move straight back."""
        self._vacated = frozenset()
        """The seat and name of each function that the opened record had. A person stands in."""
        self._lock = RLock()
        self._watchers: list[weakref.WeakMethod[Callable[[], None]]] = []

    # Where it stands

    @property
    def to_move(self) -> int | None:
        """The seat that must decide, or None at the end."""
        actor = self._tree.now.state.actor
        return None if actor == NOBODY else actor

    @property
    def is_over(self) -> bool:
        return self._tree.now.state.actor == NOBODY

    @property
    def ply(self) -> int:
        """How many moves the seats have made, up to the cursor."""
        return self._tree.ply

    def moves(self) -> list[Move]:
        """The legal moves of the seat to move."""
        with self._lock:
            return self._rules.legal(self._tree.now.state)

    def why_not(self, move: str) -> Refusal | None:
        """None for a legal move, else a refusal. Text that is no move at all raises a TableError."""
        with self._lock:
            refusal = self._rules.why_not(self._tree.now.state, self._rules.moves.read(move, self.moves()))
            return refusal and refusal._naming(self._names)

    def view(self, viewpoint: Viewpoint = SPECTATOR) -> View:
        """What a seat, "spectator" or "all" may know, in a position's keys, with counts for what is hidden."""
        with self._lock:
            return with_names(self._rules.view(self._tree.now.state, self._viewpoint(viewpoint)), self._names)

    def scores(self, viewpoint: Viewpoint = ALL) -> list[dict[str, int]]:
        """Each seat's score parts and "total" if the game ended now, less what the viewpoint may not know."""
        with self._lock:
            sheets = self._rules.score_sheets(self._tree.now.state, self._viewpoint(viewpoint))
        return [totals(sheet) for sheet in sheets]

    def odds(self, viewpoint: Viewpoint = SPECTATOR) -> dict[str, dict[str, Fraction]]:
        """For each pile and die, the exact chance of all that it may give next, from what the viewpoint has seen."""
        eyes = self._viewpoint(viewpoint)
        with self._lock:
            piles = {} if self.is_over else self._rules.odds(self._tree.now.state, eyes)
        return {pile: odds.chances for pile, odds in piles.items() if odds.chances}

    def winners(self) -> list[int]:
        """The seats that would win if the game ended now."""
        with self._lock:
            return self._rules.winners(self._tree.now.state)

    # Playing

    def play(self, *moves: str) -> None:
        """Play all the moves, or raise IllegalMove and play none. Chance resolves by itself; bots do not move."""
        if moves:
            with self._changing(stepped=False):
                self._tree.play(moves, self._names)

    def step(self, bot: Bot | Function | None = None) -> Move:
        """Play and return one move, chosen by `bot` or else by the bot in the seat to move."""
        with self._lock:
            if self.to_move is None:
                raise TableError("The game is over, so there is no move to step.")
            player = self._players[self.to_move]
            if bot is None and (bot := player.bot) is None:
                raise TableError(f"{player.name} is not a bot. Play a move, or lend one: game.step(tw.bot('easy')).")
            if (chooser := as_bot(bot)) is None:
                raise TableError(f"step() takes a bot, such as tw.bot('easy'), not {quote(bot)}.")
            move = chooser.choose(self)
            self.play(move)
            return move

    def set_player(self, seat: int, player: str | Bot | Function | None = None) -> None:
        """Hand a seat to a bot, or to a person: one of this name, or with None one who keeps the seat's."""
        with self._lock:
            number = whole_number(seat, "The seat", 0, self._rules.seats - 1)
            refuse_level(player)
            if isinstance(player, Bot):
                player._check_seat(self._rules.game_type, self._rules.seats, number)
            players = replacing(self._players, number, None if player is None else as_bot(player) or read_name(player))
            self._reseat(players, settled=number)

    # Stepping

    def back(self, n: int = 1) -> None:
        """Move the cursor back. The later moves stay, and a different move from here opens a variation."""
        with self._changing():
            self._tree.goto(self.ply - self._steps(n, "back", self.ply))

    def forward(self, n: int = 1) -> None:
        """Move the cursor on along the line last played or visited."""
        with self._changing():
            self._tree.goto(self.ply + self._steps(n, "forward", self._tree.last_ply - self.ply))

    def goto(self, ply: int) -> None:
        """Put the cursor after `ply` moves of the present line."""
        with self._changing():
            self._tree.goto(whole_number(ply, "The ply", 0, self._tree.last_ply))

    def history(self) -> list[dict[str, Any]]:
        """A row of ply, seat, move and outcomes for each move up to the cursor. Outcomes include secret draws."""
        with self._lock:
            return [_row(node) for node in self._tree.line[1 : self.ply + 1]]

    def log(self, viewpoint: Viewpoint = SPECTATOR, *, lang: str = ENGLISH) -> list[str]:
        """What has happened up to the cursor, in sentences, as far as the viewpoint may know."""
        eyes, narrate = self._viewpoint(viewpoint), self._rules.display.narrate
        with self._lock:
            events = [event for node in self._tree.line[: self.ply + 1] for event in node.events]
        with speaking(voice(read_lang(lang), self._rules.display.package)):
            names = shown_names(self._names)
            return [sentence(narrate(event.seen_from(eyes)), names) for event in events]

    # Variations

    def variations(self) -> list[dict[str, Any]]:
        """Every move that has been played from the cursor, the main one first: a history row, and its comment."""
        with self._lock:
            return [_row(node) | {"comment": node.comment} for node in self._tree.cursor.children]

    def follow(self, index: int) -> None:
        """Step forward into `variations()[index]`."""
        with self._changing():
            if not (children := self._tree.cursor.children):
                raise TableError(f"No move has been played from ply {self.ply}, so there is none to follow.")
            self._tree.visit(children[whole_number(index, "The variation", -len(children), len(children) - 1)])

    def promote(self) -> None:
        """Make the line that leads to the cursor the main line."""
        with self._amending():
            self._tree.promote()

    def delete(self) -> None:
        """Delete the move at the cursor, with the rest of its run and all that follows it, and step back."""
        with self._changing(held=True):
            if not self.ply:
                raise TableError(msg("The cursor is at the start, where there is no move to delete."))
            self._tree.prune()

    def redraw(self, *outcomes: str) -> None:
        """Open a variation in which the move at the cursor draws these outcomes first. The seed supplies the rest."""
        with self._changing(held=True):
            if not self.ply:
                raise TableError(
                    msg("The deal cannot be redrawn. To start from other cards, use tw.edit or tw.position.")
                )
            if not outcomes:
                raise TableError("redraw() takes the outcomes to put in place of those in game.history().")
            self._tree.redraw([self._rules.outcomes.get(outcome) for outcome in outcomes])

    def comment(self, text: str) -> None:
        """Set the note on the move at the cursor. It is kept in the record and shown on the table."""
        with self._lock:
            self._comment_on(self._tree.cursor, text)

    def mark(self, place: str | None = None, *, to: str | None = None) -> None:
        """Highlight a place or a legal move at the cursor, or draw an arrow `to` another. With none, clear the marks.

        Marks are kept in the record and shown on the table.
        """
        from .marking import read_mark, with_mark

        with self._amending():
            node, state = self._tree.cursor, self._tree.now.state
            clearing = place is None and to is None
            node.marks = () if clearing else with_mark(node.marks, read_mark(self._rules, state, place, to))

    # Keeping

    def copy(self) -> Game:
        """An independent game with the same history, players and coming draws."""
        with self._lock:
            twin = Game(copy.copy(self._tree), self._players, self._staged, self._origin)
            twin._seeded, twin._held, twin._vacated = self._seeded, self._held, self._vacated
            return twin

    def position(self) -> dict[str, Any]:
        """JSON data, secrets included, from which `tw.position` restores this moment."""
        with self._lock:
            return write_position(self._tree.now, self._names)

    def record(self) -> str:
        """The whole game as text, secrets and variations included, for `tw.loads`."""
        with self._lock:
            return "".join(self._record_pieces())

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the record to a file, whole or not at all. To replace a file that is no record takes `overwrite`."""
        from .records.kinds import RECORD

        RECORD.write(path, self.record(), overwrite=overwrite)

    def to_svg(
        self, viewpoint: Viewpoint = SPECTATOR, only: str | Sequence[str] | None = None, *, lang: str = ENGLISH
    ) -> str:
        """A picture of the position at the cursor, as the viewpoint sees it. `only` names the parts to draw."""
        from .picture import draw_picture

        with self._lock, speaking(voice(read_lang(lang), self._rules.display.package)):
            return draw_picture(self, self._viewpoint(viewpoint), only)

    def __repr__(self) -> str:
        with self._lock:
            return self._text_board(SPECTATOR)

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from .stills import image_html

        with self._lock:
            svg = self.to_svg()
            return {"text/html": image_html(svg, self._caption(SPECTATOR)), "text/plain": repr(self)}

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            rest = {"_held": self._held, "_vacated": self._vacated}
            return Game, (copy.copy(self._tree), self._players, self._staged, self._origin), rest

    # For the rest of the package

    @classmethod
    def _begin(cls, moment: Moment, players: Sequence[Player], *, staged: bool = False) -> Game:
        position = write_position(moment) if staged else None
        return cls(Tree(grow(None, moment, None)), players, position)

    def _record_pieces(self) -> Iterator[str]:
        """The record in pieces, each quick to make and some empty. One that would be too large raises on the way.

        Hold `_lock` for each piece. Once `_changes` has moved, ask for no more: start again.
        """
        from .records.writing import record_pieces

        return record_pieces(self)

    def _comment_on(self, node: Node, text: str) -> None:
        from .records.syntax import read_comment

        with self._amending():
            node.comment = read_comment(text)

    def _reseat(self, players: Sequence[Player], settled: int | None = None) -> None:
        """A bot that takes over from one that waits, waits too. Nobody stands in any longer in the `settled` seat."""
        with self._lock, self._changing(stepped=self._stepped, held=self._holds_a_bot):
            self._players = tuple(players)
            self._vacated = frozenset(each for each in self._vacated if each[0] != settled)

    def _is_functions(self, seat: int) -> bool:
        """Whether the seat belongs to a bot that a record cannot make again."""
        name, bot = self._players[seat]
        return not bot._recordable if bot else (seat, name) in self._vacated

    @property
    def _holds_a_bot(self) -> bool:
        if not self._held or (seat := self.to_move) is None:
            return False
        return self._players[seat].bot is not None or self._is_functions(seat)

    @property
    def _rules(self) -> RulesEngine[Any]:
        return self._tree.now.rules

    @property
    def _names(self) -> list[str]:
        return [player.name for player in self._players]

    def _viewpoint(self, given: object) -> Viewpoint:
        return read_viewpoint(given, self._rules.seats)

    def _steps(self, n: int, way: str, most: int) -> int:
        where = f"At ply {self.ply} of {self._tree.last_ply}"
        if most == 0 and isinstance(n, int) and n > 0:
            raise TableError(f"{where}, there is no move to step {way} over.")
        return whole_number(n, f"{where}, the number of steps {way}", 0, most)

    def _headline(self) -> Text:
        """Who must do what, or who has won."""
        if self.to_move is not None:
            return msg("{who} is to {duty}.", who=Seat(self.to_move), duty=self._rules.display.duty(self.view()))
        winners = self.winners()
        who, points = series(map(Seat, winners)), self.scores()[winners[0]]["total"]
        if len(winners) > 1:
            return plural(
                "{who} share the win with {n} point.", "{who} share the win with {n} points.", points, who=who
            )
        return plural("{who} wins with {n} point.", "{who} wins with {n} points.", points, who=who)

    def _caption(self, viewpoint: Viewpoint) -> str:
        """Two lines: how far the game has come, and who must do what."""
        display, names = self._rules.display, shown_names(self._names)
        stage = display.stage(self.view(viewpoint))
        heading = msg("{title}. {stage}, ply {ply}.", title=display.title, stage=stage, ply=self.ply)
        return f"{sentence(heading, names)}\n{sentence(self._headline(), names)}"

    def _text_board(self, viewpoint: Viewpoint) -> str:
        from .layout import draw_text

        board = draw_text(self._rules.display.layout(self.view(viewpoint)), shown_names(self._names))
        return "\n".join([self._caption(viewpoint), "", *board])

    def _watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after each change, for as long as its object lives."""
        with TABLE_LOCK, self._lock:
            self._lock = TABLE_LOCK
            self._watchers = [*(ref for ref in self._watchers if ref()), weakref.WeakMethod(method)]

    def _unwatch(self, method: Callable[[], None]) -> None:
        with self._lock:
            self._watchers = [ref for ref in self._watchers if ref() not in (None, method)]

    @contextmanager
    def _changing(self, *, stepped: bool = True, held: bool = False) -> Iterator[None]:
        # One lock round the change and its announcement: some kernels run clicks on a thread of their own.
        # It is taken twice because the game may have come to a table while this thread waited.
        with self._lock, self._lock:
            yield
            self._changes += 1
            self._stepped, self._held = stepped, held
            with ExitStack() as stack:  # every watcher is told, even if one of them raises
                for ref in reversed(self._watchers):
                    if watcher := ref():
                        stack.callback(watcher)

    @contextmanager
    def _amending(self) -> Iterator[None]:
        """A change that leaves the cursor, and the bots, as they are."""
        with self._lock, self._changing(stepped=self._stepped, held=self._held):
            yield


def _row(node: Node) -> dict[str, Any]:
    return {"ply": node.ply, "seat": node.seat, "move": str(node.move), "outcomes": list(node.outcomes)}
