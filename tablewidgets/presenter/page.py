"""The JSON that a page draws. All of it comes from the table's viewpoint."""

from collections.abc import Sequence

from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.options import as_text
from ..core.players import Player, is_our_name, shown_names
from ..core.rules import totals
from ..core.viewpoints import SPECTATOR, View, Viewpoint
from ..drawing.text_board import headline
from ..text.languages import LANGUAGES, current_voice
from ..text.messages import Seat, Text, msg, sentence, spans
from . import menu, timeline
from .book import differences
from .bot_turn import bot_is_due
from .drafts import Draft
from .log import Log
from .marks import drawn_marks
from .protocol.fixed import Fixed, Voice
from .protocol.views import GameView, PromptView, Score, ScorePart, Seated
from .recap import recap
from .visibility import Visibility

_LOG_LINES = 40


def static(cursor: Cursor, lang: str) -> Fixed:
    """What never changes while the table shows this kind of game in this language."""
    display, voice = cursor.rules.display, page_voice(lang)
    return {
        "game": cursor.rules.id,
        "title": sentence(display.title),
        "variant": differences(cursor.rules.game_type),
        "lang": lang,
        "rtl": voice["rtl"],
        "messages": voice["messages"],
        "languages": [(code, language.name) for code, language in LANGUAGES.items()],
        "score_parts": [sentence(label) for label in display.score_parts.values()],
        "menu": menu.choices(cursor.rules.game_type),
        "components": display.components(),
    }


def page_voice(lang: str) -> Voice:
    """Call it while `lang` is spoken."""
    messages = {key: list(forms) for key, (forms, on_page) in current_voice.get().entries.items() if on_page}
    return {"lang": lang, "rtl": LANGUAGES[lang].right_to_left, "messages": messages}


def view(cursor: Cursor, visibility: Visibility, draft: Draft, *, paused: bool, log: Log | None = None) -> GameView:
    rules, eyes = cursor.rules, visibility.eyes
    seen, playing = rules.view(draft.state, eyes), visibility.may_play(draft.state) and not paused
    moves = rules.legal(draft.state) if playing else []
    unnamed = rules.unseen_moves(draft.state) if playing and rules.has_unknown(draft.state) else ()
    prompt = (
        _prompt(cursor, seen, moves) if playing else empty_prompt(headline(cursor), why_waiting(cursor, visibility))
    )
    events = timeline.board_events(cursor, eyes)
    return {
        "stage": sentence(rules.display.stage(seen)),
        "players": players(cursor.match.players),
        "options": {name: as_text(value) for name, value in rules.changed_options.items()},
        "viewpoint": visibility.viewpoint,
        "eyes": eyes,
        "near": visibility.near_seat,
        "to_move": cursor.to_move,
        "bot_due": bot_is_due(cursor) and not visibility.may_hide,  # its move would take the hand down unread
        "curtain": visibility.may_reveal and not playing and eyes == SPECTATOR,
        "may_reveal": visibility.may_reveal,
        "may_hide": visibility.may_hide,
        "taker": visibility.taker,
        "moves": [str(move) for move in (*moves, *unnamed)],
        "draft": [str(move) for move in draft.run] if playing else [],
        "prompt": prompt,
        "board": rules.display.board(seen),
        "events": events,
        "scores": _scores(cursor, eyes),
        "winners": cursor.winners() if cursor.is_over else None,
        "log": (log or Log()).latest(cursor, eyes, max(_LOG_LINES, len(events))),
        "recap": [] if cursor.is_over else recap(cursor, eyes),
        "comment": cursor.node.comment,
        "marks": drawn_marks(cursor.node.marks, rules, draft.state, eyes, moves),
        "ply": cursor.ply,
        "last_ply": cursor.last_ply,
        "forks": timeline.forks(cursor),
    }


def players(seated: Sequence[Player]) -> list[Seated]:
    names = shown_names([player.name for player in seated])
    return [
        {"name": shown, "bot": bot.level if bot else None, "unnamed": is_our_name(name)}
        for shown, (name, bot) in zip(names, seated, strict=True)
    ]


def _prompt(cursor: Cursor, seen: View, moves: list[Move]) -> PromptView:
    prompt = cursor.rules.display.prompt(seen, moves)
    guide = prompt.guide
    if cursor.stepped and cursor.ply < cursor.last_ply:
        guide = msg("This is an earlier moment. A different move from here opens a variation, and nothing is lost.")
    return {
        "question": spans(prompt.question),
        "guide": spans(guide),
        "rule": prompt.rule,
        "buttons": [
            {"move": str(move), "label": spans(label), "primary": primary, "icons": list(icons)}
            for move, label, primary, icons in prompt.buttons
        ],
        "suggestion": spans(prompt.suggestion_label) if prompt.suggestion_label and prompt.suggestion else None,
    }


def empty_prompt(question: Text, guide: Text) -> PromptView:
    """For when nobody at this table can play."""
    return {"question": spans(question), "guide": spans(guide), "rule": None, "buttons": [], "suggestion": None}


def why_waiting(cursor: Cursor, visibility: Visibility) -> Text:
    if cursor.to_move is None:
        # The last event says how a tie was broken.
        events = cursor.node.events
        last = cursor.rules.display.narrate(events[-1].seen_from(visibility.eyes)) if events else None
        if last and spans(last) != spans(headline(cursor)):
            return last
        return msg("Step back through the game on the timeline, or start a new one.")
    who = Seat(cursor.to_move)
    if cursor.match.hosted and not visibility.may_reveal:
        is_a_bot = cursor.match.players[cursor.to_move].bot
        return (msg("{who} plays by itself.") if is_a_bot else msg("{who} plays on their own screen.")).given(who=who)
    if visibility.may_hide and visibility.eyes != cursor.to_move:
        return msg("Hide the hand when you have seen it, and the game goes on.")
    if visibility.may_reveal:
        return msg("Hand the screen to {who}: this decision needs a look at hidden cards.", who=who)
    if visibility.person_to_move is not None:
        return msg("This table does not show {who}’s cards, so it cannot play for {who}.", who=who)
    if bot_is_due(cursor):
        return msg("{who} plays by itself.", who=who)
    if cursor.ply == cursor.last_ply:
        return msg("{who} holds still until you let it play.", who=who)
    return msg("This is an earlier moment, so {who} holds still. Step forward to see its move.", who=who)


def _scores(cursor: Cursor, eyes: Viewpoint) -> list[Score]:
    scores: list[Score] = []
    rules, state = cursor.rules, cursor.now.state
    unsettled = rules.unsettled_seats(state)
    for seat, sheet in enumerate(rules.score_sheets(state, eyes)):
        sums = totals(sheet)
        parts: list[ScorePart] = [
            {
                "points": sums[part],
                "items": [(spans(label, cursor.match.names), points) for label, points in sheet[part]],
            }
            for part in rules.display.score_parts
        ]
        scores.append({"total": sums["total"], "parts": parts, "unsettled": seat in unsettled})
        if cursor.now.guessed:
            scores[-1]["guessed"] = True
    return scores
