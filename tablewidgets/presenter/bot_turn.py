"""A bot's move on a table: when it is due, and how it is thought out without holding the table up."""

from __future__ import annotations

from ..core.errors import TableError, quote
from ..core.function_bot import BadChoice
from ..core.game import Game
from ..core.moves import Move
from ..core.players import Thought
from ..core.viewpoints import Viewpoint, sees


def bot_to_move(game: Game) -> bool:
    return game.to_move is not None and game._players[game.to_move].bot is not None


def bot_is_due(game: Game) -> bool:
    """Bots hold still while someone looks at the past, or has just changed it."""
    looking_back = game._stepped and game.ply < game._tree.last_ply
    return bot_to_move(game) and not looking_back and not game._held


def whole_run(game: Game, eyes: Viewpoint) -> Thought:
    moment, steps = game._tree.now.copy(), list[Move]()
    rules, state, seat = moment.rules, moment.state, moment.state.actor
    name, bot = game._players[seat]
    assert bot is not None
    while not steps or rules.mid_run(state):
        try:
            chosen = yield from bot._think(rules, state, bot._rng(moment, game.ply + len(steps)), game._names)
        except BadChoice:
            if sees(eyes, seat) or not rules.needs_secrets(state):
                raise
            advice = "Run table.game.step() in a cell to see it: it may tell of the bot's hand."
            raise TableError(f"The bot {quote(name)} returned something that is not a legal move. {advice}") from None
        for step in chosen:
            steps.append(step)
            moment.play(step)
    return steps
