"""Checks that whatever a person may be shown can be put into words, and cites a rule that exists."""

import json
import math
import re
from itertools import cycle
from typing import Any, Final
from xml.etree import ElementTree

from ..api.game import game_of
from ..core.chance import Moment
from ..core.cursor import Cursor
from ..core.options import Choice
from ..core.players import seat_players
from ..core.rules import CHANCE, RulesEngine, State
from ..core.viewpoints import ALL, SPECTATOR, Viewpoint
from ..drawing.picture.choosing import part_names
from ..drawing.text_board import draw_text
from ..teaching.book import rule_ids
from ..text.messages import Param, as_written, sentence, spans
from .walks import Walk, require, require_equal

NAMES: Final = ["Ann", "Bo", "Cy", "Di", "Ed"]
_UNFILLED = re.compile(r"[{}]|\bNone\b")


def words(text: Param) -> str:
    plain = sentence(text, NAMES)
    json.dumps(spans(text, NAMES))
    require(plain.strip(), "A text is empty.")
    require(not _UNFILLED.search(plain), f"{plain!r} has a blank that was not filled.")
    return plain


def game_at(rules: RulesEngine[Any], state: State) -> Cursor:
    return Cursor.begin(Moment(rules, state.copy(), seed=0), seat_players(NAMES[: rules.seats]))


def _require_sentence(text: Param, rule: str, ids: list[str]) -> None:
    plain = words(text)
    require(rule in ids, f"{plain!r} cites {rule!r}, which is not in the rulebook.")
    # An author's own sentence may begin with the name of a card.
    begins = not plain[0].islower() or text == as_written(plain)
    require(begins and plain[-1] in ".?!", f"{plain!r} is not a whole sentence.")


def every_event_is_told_and_cites_a_rule(walk: Walk) -> None:
    """Each line of the log must be a sentence, and cite a rule."""
    ids = rule_ids(walk.rules.display)
    require(any(step.events for step in walk.steps), "Nothing is ever told.")
    for step, _ in walk.transitions():
        for event in step.events:
            for viewpoint in walk.viewpoints if event.secrets else [SPECTATOR]:
                _require_sentence(walk.rules.display.narrate(event.seen_from(viewpoint)), event.rule, ids)


def every_refusal_is_told_and_cites_a_rule(walk: Walk) -> None:
    """Each refusal must be a sentence, and cite a rule."""
    rules, ids = walk.rules, rule_ids(walk.rules.display)
    for state in walk.over(walk.shown):
        refusals = (rules.why_not(state, move) for move in rules.moves)
        # One of each wording is enough, and much quicker.
        kinds = {(each.rule, each._text.key, each._text.params.get("words")): each for each in refusals if each}
        for refusal in kinds.values():
            _require_sentence(refusal._text, refusal.rule, ids)


def every_prompt_is_told_and_cites_a_rule(walk: Walk) -> None:
    """Each prompt must have words, and cite a rule."""
    rules, ids = walk.rules, rule_ids(walk.rules.display)
    for state in walk.over(walk.decisions):
        legal = rules.legal(state)
        # People who share a screen make a public decision from the spectator's view.
        viewpoints: list[Viewpoint] = [state.actor] if rules.needs_secrets(state) else [state.actor, SPECTATOR]
        for viewpoint in viewpoints:
            prompt = rules.display.prompt(rules.view(state, viewpoint), legal)
            require(prompt.rule in ids, f"A prompt cites {prompt.rule!r}, which is not in the rulebook.")
            require(all(each.move is rules.moves[each.move._id] for each in prompt.buttons), "A button has no move.")
            for text in (prompt.question, prompt.guide, *(button.label for button in prompt.buttons)):
                words(text)


def every_suggestion_can_be_played(walk: Walk) -> None:
    """The steps that a prompt suggests must be legal."""
    rules, opening = walk.rules, None
    for step, state in walk.transitions():
        if rules.mid_run(state):
            opening = opening if rules.mid_run(step.state) else state
            prompt = rules.display.prompt(rules.view(state, state.actor), rules.legal(state))
            if opening and prompt.suggestion:
                words(prompt.suggestion_label or "")
                draft = opening.copy()
                for move in prompt.suggestion:
                    require(move in rules.legal(draft), f"{move!r} is not.")
                    rules.apply(draft, move)


def every_move_and_draw_has_a_name(walk: Walk) -> None:
    """The move list must have words for each move and each draw."""
    rules, display, run = walk.rules, walk.rules.display, []
    for (state, action, events), after in walk.transitions():
        if state.actor == CHANCE:
            words(display.pile_name(rules.bag(state)[0]))
            words(display.outcome_name(action))
        else:
            # Inspect names each step alone, and a draft the run so far.
            run.append(rules.moves.read(action))
            words(display.label(run[-1:]))
            words(display.label(run))
            run = run if rules.mid_run(after) else []
        for heading in filter(None, (display.heading(event.seen_from(SPECTATOR)) for event in events)):
            words(heading)


def every_view_is_drawn(walk: Walk) -> None:
    """layout() and prompt() must take every view: a hidden pile is a number, and "to_move" is None at the end."""
    display = walk.rules.display
    for state in walk.over(walk.shown):
        for viewpoint in walk.viewpoints:
            view = walk.rules.view(state, viewpoint)
            require(list(draw_text(display.layout(view), NAMES)), "The text board is empty.")
            require(json.loads(json.dumps(display.board(view), allow_nan=False)), "The board is empty.")
            for text in (display.stage(view), *(row.label for row in display.remembered(view))):
                words(text)
            if state.actor >= 0:
                words(display.duty(view))
            require_equal(view, walk.rules.view(state, viewpoint), "Drawing has changed the view")


def every_view_has_a_picture(walk: Walk) -> None:
    """A picture must have all its words, and the same rows throughout, empty if need be: marks name them."""
    rules, first = walk.rules, None
    for state, viewpoint in zip(walk.over(walk.shown), cycle(walk.viewpoints)):
        picture = ElementTree.fromstring(game_of(game_at(rules, state)).to_svg(viewpoint))
        for text in picture.iter("{http://www.w3.org/2000/svg}text"):
            require(not _UNFILLED.search(text.text or ""), f"{text.text!r} has a blank that was not filled.")
        names = part_names(rules.display.layout(rules.view(state, viewpoint)))
        require_equal(names, first := first or names, "The rows differ")


def the_standing_text_and_data_are_whole(walk: Walk) -> None:
    """The title, the options and the card data must have words, and be JSON data."""
    rules, display, ids = walk.rules, walk.rules.display, rule_ids(walk.rules.display)
    require(len(ids) == len(set(ids)), "Two rules have one id.")
    require(display.turn_rule in ids, f"The rule {display.turn_rule!r} is not in the rulebook.")
    json.dumps([display.components(), rules.game_type.cards()], allow_nan=False)
    options = list(rules.offered_options.values())
    listed = (text for option in options if isinstance(option, Choice) for text in option.choices.values())
    for text in (display.title, *display.score_parts.values(), *(option.label for option in options), *listed):
        words(text)


def the_encoding_has_a_fixed_length(walk: Walk) -> None:
    """encode() must give equally many finite numbers for every view, and not always the same ones."""
    rules, rows = walk.rules, set()
    length = len(rules.encode(rules.view(rules.start(), 0)))
    for state in walk.over(walk.samples):
        for eyes in (0, SPECTATOR, ALL):
            rows.add(row := tuple(rules.encode(rules.view(state, eyes))))
            require(len(row) == length, f"It gives {len(row)} here, and {length} at the start.")
            require(all(map(math.isfinite, row)), "One is not finite.")
    require(len(rows) > 1, "They never change.")
