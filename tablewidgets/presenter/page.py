"""The JSON that a page draws. All of it comes from the table's viewpoint."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..core.game import Game
from ..core.languages import LANGUAGES, current_voice
from ..core.moves import Move
from ..core.options import as_text
from ..core.players import Player, is_our_name, shown_names
from ..core.rules import totals
from ..core.text import Seat, Text, msg, sentence, spans
from ..core.tree import Node
from ..core.viewpoints import SPECTATOR, View, Viewpoint
from . import menu, pointing, timeline
from .bot_turn import bot_is_due
from .drafts import Draft
from .sight import Sight
from .wording import Wording

_LOG_LINES = 40
_logs = Wording[list[dict[str, Any]]]()


def static(game: Game, lang: str) -> dict[str, Any]:
    """What never changes while the table shows this kind of game in this language."""
    display = game._rules.display
    return {
        "game": game._rules.id,
        "title": sentence(display.title),
        "lang": lang,
        "rtl": LANGUAGES[lang].right_to_left,
        "languages": [[code, language.name] for code, language in LANGUAGES.items()],
        "messages": {key: list(forms) for key, (forms, on_page) in current_voice.get().entries.items() if on_page},
        "score_parts": [sentence(label) for label in display.score_parts.values()],
        "menu": menu.choices(game._rules.game_type),
        "components": display.components(),
    }


def view(game: Game, sight: Sight, draft: Draft, *, paused: bool) -> dict[str, Any]:
    rules, tree, eyes = game._rules, game._tree, sight.eyes
    seen, playing = rules.view(draft.state, eyes), sight.may_play(draft.state) and not paused
    moves = rules.legal(draft.state) if playing else []
    last_run = tree.line[timeline.stop_before(tree, tree.ply) + 1 : tree.ply + 1]
    events = [event.seen_from(eyes) for node in last_run for event in node.events]
    return {
        "stage": sentence(rules.display.stage(seen)),
        "players": players(game._players),
        "options": {name: as_text(value) for name, value in rules.changed_options.items()},
        "viewpoint": sight.viewpoint,
        "eyes": eyes,
        "near": sight.near_seat,
        "to_move": game.to_move,
        "bot_due": bot_is_due(game) and not sight.may_hide,  # its move would take the hand down unread
        "curtain": sight.may_reveal and not playing and eyes == SPECTATOR,
        "may_reveal": sight.may_reveal,
        "may_hide": sight.may_hide,
        "taker": sight.taker,
        "moves": [str(move) for move in moves],
        "draft": [str(move) for move in draft.run] if playing else [],
        "prompt": _prompt(game, seen, moves) if playing else _waiting(game, sight),
        "board": rules.display.board(seen),
        "events": [{"kind": event.kind, "seat": event.seat, **event.details} for event in events],
        "scores": _scores(game, eyes),
        "winners": game.winners() if game.is_over else None,
        "log": _log(game, eyes, max(_LOG_LINES, len(events))),
        "comment": tree.cursor.comment,
        "marks": pointing.marks(tree.cursor.marks, rules, draft.state, eyes, moves),
        "ply": tree.ply,
        "last_ply": tree.last_ply,
        "forks": timeline.forks(tree),
    }


def players(seated: Sequence[Player]) -> list[dict[str, Any]]:
    names = shown_names([player.name for player in seated])
    return [
        {"name": shown, "bot": bot and bot.level, "unnamed": is_our_name(name)}
        for shown, (name, bot) in zip(names, seated, strict=True)
    ]


def _prompt(game: Game, seen: View, moves: list[Move]) -> dict[str, Any]:
    prompt = game._rules.display.prompt(seen, moves)
    guide = prompt.guide
    if game._stepped and game.ply < game._tree.last_ply:
        guide = msg("This is an earlier moment. A different move from here opens a variation, and nothing is lost.")
    return {
        "question": spans(prompt.question),
        "guide": spans(guide),
        "rule": prompt.rule,
        "buttons": [
            {"move": str(move), "label": spans(label), "primary": primary} for move, label, primary in prompt.buttons
        ],
        "suggestion": spans(prompt.suggestion_label) if prompt.suggestion_label and prompt.suggestion else None,
    }


def _waiting(game: Game, sight: Sight) -> dict[str, Any]:
    """The prompt when nobody at this table can play."""
    guide = spans(why_waiting(game, sight))
    return {"question": spans(game._headline()), "guide": guide, "rule": None, "buttons": [], "suggestion": None}


def why_waiting(game: Game, sight: Sight) -> Text:
    if game.to_move is None:
        # The last event says how a tie was broken.
        events = game._tree.cursor.events
        last = game._rules.display.narrate(events[-1].seen_from(sight.eyes)) if events else None
        if last and spans(last) != spans(game._headline()):
            return last
        return msg("Step back through the game on the timeline, or start a new one.")
    who = Seat(game.to_move)
    if sight.may_hide and sight.eyes != game.to_move:
        return msg("Hide the hand when you have seen it, and the game goes on.")
    if sight.may_reveal:
        return msg("Hand the screen to {who}: this decision needs a look at hidden cards.", who=who)
    if sight.person_to_move is not None:
        return msg("This table does not show {who}’s cards, so it cannot play for {who}.", who=who)
    if bot_is_due(game):
        return msg("{who} plays by itself.", who=who)
    if game.ply == game._tree.last_ply:
        return msg("{who} holds still until you let it play.", who=who)
    return msg("This is an earlier moment, so {who} holds still. Step forward to see its move.", who=who)


def _scores(game: Game, eyes: Viewpoint) -> list[dict[str, Any]]:
    scores = []
    for sheet in game._rules.score_sheets(game._tree.now.state, eyes):
        sums = totals(sheet)
        parts = [
            {"points": sums[part], "items": [[spans(label, game._names), points] for label, points in sheet[part]]}
            for part in game._rules.display.score_parts
        ]
        scores.append({"total": sums["total"], "parts": parts})
    return scores


def _log(game: Game, eyes: Viewpoint, most: int) -> list[dict[str, Any]]:
    """The latest lines, newest last: one for each event."""
    narrate, line = game._rules.display.narrate, game._tree.line

    def tell(node: Node) -> list[dict[str, Any]]:
        return [
            {"ply": node.ply, "kind": event.kind, "seat": event.seat, "rule": event.rule}
            | {"text": spans(narrate(event.seen_from(eyes)))}
            for event in reversed(node.events)
        ]

    told = _logs.begin(game, eyes, tell)
    lines: list[dict[str, Any]] = []
    for ply in range(game.ply, -1, -1):
        lines += told(line[ply])
        if len(lines) >= most:
            break
    return lines[most - 1 :: -1]
