"""A bot's move on a table: when it is due, and how it is thought out without holding the table up."""

from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.players import BadChoice, Thought
from ..core.viewpoints import Viewpoint, sees
from ..text.errors import TableError, quote


def bot_is_due(cursor: Cursor) -> bool:
    """Bots hold still while someone looks at the past, or has just changed it."""
    looking_back = cursor.stepped and cursor.ply < cursor.last_ply
    bot_to_move = cursor.to_move is not None and cursor.match.players[cursor.to_move].bot is not None
    return bot_to_move and not looking_back and not cursor.held and not cursor.match.hosted


def whole_run(cursor: Cursor, eyes: Viewpoint) -> Thought:
    moment, steps = cursor.now.copy(), list[Move]()
    rules, state, seat = moment.rules, moment.state, moment.state.actor
    name, bot = cursor.match.players[seat]
    assert bot is not None
    while not steps or rules.mid_run(state):
        try:
            chosen = yield from bot._think(rules, state, bot._rng(moment, cursor.ply + len(steps)), cursor.match.names)
        except BadChoice:
            if sees(eyes, seat) or not rules.needs_secrets(state):
                raise
            advice = "Run table.game.step() in a cell to see it: it may tell of the bot's hand."
            raise TableError(f"The bot {quote(name)} returned something that is not a legal move. {advice}") from None
        for step in chosen:
            steps.append(step)
            moment.play(step)
    return steps
