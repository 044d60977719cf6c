"""From an OpenSpiel state back to a Game."""

import pyspiel

from ...api.game import Game, game_of
from ...core.chance import Moment
from ...core.cursor import Cursor
from ...core.match import Match
from ...core.moves import Move
from ...core.players import seat_players
from ...core.position_data import write_position
from ...core.tree import grow
from ...text.errors import TableError, quote
from .game import SpielState


def replay(state: object, seed: int) -> Game:
    """At a chance node, the seed makes the draws that are still due."""
    if not isinstance(state, SpielState):
        given = f"one of {state.get_game()}" if isinstance(state, pyspiel.State) else quote(state)
        raise TableError(f"from_openspiel() takes a state of a tw.openspiel_game, not {given}.")
    rules, origin = state._game.rules, state._data.origin
    moment = Moment(rules, rules.start() if origin is None else origin.copy(), seed)
    staged = None if origin is None else write_position(moment)
    (_, deal), *plies = _plies(state)
    root = node = grow(None, moment, None, deal)
    for move, outcomes in plies:
        node.children.append(grow(node, moment, move, outcomes))
        node = node.children[0]
    cursor = Cursor(Match(root, seat_players([None] * rules.seats), staged))
    cursor.visit(node)
    return game_of(cursor)


def _plies(state: SpielState) -> list[tuple[Move | None, list[str]]]:
    """The deal, then each move with the draws that followed it."""
    game = state._game
    plies: list[tuple[Move | None, list[str]]] = [(None, [])]
    for step in state.full_history():
        if step.player == pyspiel.PlayerId.CHANCE:
            plies[-1][1].append(game.outcomes[step.action])
        else:
            plies.append((game.moves[step.action], []))
    return plies
