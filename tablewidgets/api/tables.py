"""The public functions that put a game on a table, and list those that tables have kept.

Widgets are imported on first use: a game's module may import these names, and an exported file has no widgets.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING, Any

from ..core.players import seat_players
from ..core.viewpoints import Viewpoint
from ..plugins.registry import GameId
from ..presenter.controls import read_controls
from ..presenter.editor import Editor
from ..presenter.keeping.autosave import Autosave
from ..presenter.transcribing.sheet import begin
from ..presenter.visibility import is_finished, table_viewpoint
from ..text.errors import TableError, quote, whole_number
from ..text.languages import ENGLISH
from ..text.messages import msg
from ..text.spelling import Names, read_lang
from .game import Game, cursor_of, game_of
from .starting import (
    Options,
    Players,
    against_easy_bots,
    check_seat_count,
    game_type_of,
    merge_options,
    new,
    read_seats,
)

if TYPE_CHECKING:
    from ..widgets.table import Table


def play(
    game: GameId | Game,
    players: Players | None = None,
    *,
    seed: int | None = None,
    viewpoint: Viewpoint | None = None,
    lang: str = ENGLISH,
    controls: Sequence[str] | None = None,
    autosave: str | os.PathLike[str] | None = None,
    options: Options | None = None,
    **more: object,
) -> Table:
    """Put a game on a table: a new one by its id, or a Game that you have.

    A new game is you against the easy bot unless `players` says otherwise. For a Game, `players` reseats it.
    `viewpoint` is a seat, "spectator", "all", or "turn" for people who share the screen. `lang` is "en", "sv", "fr" or
    "fa". `controls` lists what the table offers beside the moves, by default everything.

    `autosave` names a file that keeps the game after each click. If it is there already, the game goes on from it.
    """
    from ..widgets.keeping import users_store
    from ..widgets.table import Table

    if isinstance(game, Table):
        raise TableError("play() takes a game's id or a Game, not a Table. For a second table, pass table.game.")
    game_type = game_type_of(game)
    options = merge_options(play, game_type, options, more)
    lang, allowed = read_lang(lang), sorted(read_controls(controls))
    named_players = players is not None or isinstance(game, Game)
    if not isinstance(game, Game):
        if players is None:
            game = against_easy_bots(game, seed, options)
        else:
            game, players = new(game, players, seed=seed, options=options), None
    elif given := [*options, *(["seed"] if seed is not None else [])]:
        raise TableError(f"{quote(given[0])} is for a new game. A Game keeps the seed and options that it began with.")
    cursor = cursor_of(game)
    seated = cursor.match.players if players is None else seat_players(read_seats(game_type, players))
    check_seat_count(game, len(seated))
    table_viewpoint(cursor, viewpoint)
    saver = None if autosave is None else Autosave(autosave, cursor, seated, users_store())
    if saver and named_players:
        saver.check_seats()
    # Nothing below can be refused, so an error never leaves the game reseated or the file taken over.
    if players is not None:
        cursor.reseat(seated)
    if saver:
        cursor = saver.take_over(reseat=named_players)
        viewpoint = None if isinstance(viewpoint, int) and viewpoint >= cursor.rules.seats else viewpoint
    table = Table(game_of(cursor), viewpoint, lang=lang, controls=allowed)
    if saver:
        table._presenter.save_with(saver)
    return table


def edit(
    game: GameId | Game,
    players: Players | None = None,
    *,
    seed: int | None = None,
    lang: str = ENGLISH,
    options: Options | None = None,
    **more: object,
) -> Table:
    """Open the position editor on a table: with a Game's present position, or with a fresh set-up for an id.

    The table has a copy of a Game, which is therefore never changed. `players` is as for `new`, or reseats the copy.
    """
    from ..widgets.table import Table

    if isinstance(game, Table):
        raise TableError("edit() takes a game's id or a Game, not a Table. Pass table.game.")
    options = merge_options(edit, game_type_of(game), options, more)
    if isinstance(game, Game):
        table = play(game.copy(), players, seed=seed, lang=lang, options=options)
    else:
        table = Table(new(game, players, seed=seed, options=options), lang=lang)
    table._presenter.set_editor(Editor(table._presenter.draft))
    return table


def transcribe(
    game: GameId,
    players: int | Sequence[str] | None = None,
    *,
    me: int | str = 0,
    lang: str = ENGLISH,
    controls: Sequence[str] | None = None,
    autosave: str | os.PathLike[str] | None = None,
    options: Options | None = None,
    **more: object,
) -> Table:
    """Put a score sheet on a table, to follow a game that is played on a real one. It asks for each draw.

    `players` is a number, or the names in playing order. `me` is your seat, from 0, or your name. `table.game` is the
    Game so far. The other arguments are as for `play`.
    """
    if isinstance(game, Game):
        raise TableError("transcribe() takes a game's id. To go on with a score sheet's Game, pass it to tw.play.")
    dealt = cursor_of(new(game, players, options=merge_options(transcribe, game_type_of(game), options, more)))
    if any(player.bot for player in dealt.match.players):
        raise TableError("A score sheet follows people at a real table. Give each a name, and seat no bot.")
    names = dealt.match.names
    seat = names.index(Names(msg("player"), names).get(me)) if isinstance(me, str) else me
    sheet = begin(dealt.rules, dealt.now.seed, dealt.match.players, whole_number(seat, "me", 0, len(names) - 1))
    return play(game_of(sheet), lang=lang, controls=controls, autosave=autosave)


def saved_games() -> list[dict[str, Any]]:
    """A row for each game that tables have kept, the newest first: path, game, players, ply, over and saved.

    `tw.load(row["path"])` opens one. A file that cannot be read has None for all but its path and time.
    """
    from ..widgets.keeping import games_folder, store_in

    store, rows = store_in(folder := games_folder()), []
    for name, saved in store.listing():
        about: dict[str, Any] = dict.fromkeys(["game", "players", "ply", "over"])
        with suppress(TableError):
            cursor = store.peek(name)
            about = {
                "game": cursor.rules.id,
                "players": cursor.match.names,
                "ply": cursor.ply,
                "over": is_finished(cursor),
            }
        when = datetime.fromtimestamp(saved).astimezone().isoformat(timespec="seconds")
        rows.append({"path": str(folder / name), **about, "saved": when})
    return rows
