"""Checks that whatever a person may be shown can be put into words, and cites a rule that exists."""

import json
import math
import re
from itertools import cycle
from xml.etree import ElementTree

import pytest

from tablewidgets.core.chance import Moment
from tablewidgets.core.errors import TableError
from tablewidgets.core.game import Game
from tablewidgets.core.layout import draw_text
from tablewidgets.core.players import seat_players
from tablewidgets.core.rules import CHANCE
from tablewidgets.core.text import sentence, spans
from tablewidgets.core.viewpoints import ALL, SPECTATOR

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def words(text):
    plain = sentence(text, NAMES)
    json.dumps(spans(text, NAMES))
    assert plain.strip()
    assert not re.search(r"[{}]|\bNone\b", plain)
    return plain


def game_at(rules, state):
    return Game._begin(Moment(rules, state.copy(), seed=0), seat_players(NAMES[: rules.seats]))


def assert_sentence(text):
    plain = words(text)
    assert not plain[0].islower()
    assert plain[-1] in ".?!"


def rule_ids(rules):
    return re.findall(r"^- \*\*(\S+?)\*\*", rules.display.rulebook(), re.MULTILINE)


def every_event_is_told_and_cites_a_rule(walk):
    ids, events = rule_ids(walk.rules), [event for step in walk.steps for event in step.events]
    assert events
    for event in events:
        assert event.rule in ids
        for viewpoint in walk.viewpoints if event.secrets else [SPECTATOR]:
            assert_sentence(walk.rules.display.narrate(event.seen_from(viewpoint)))


def every_refusal_is_told_and_cites_a_rule(walk):
    rules, ids = walk.rules, rule_ids(walk.rules)
    for state in [state for state in walk.samples if state.actor != CHANCE]:
        refusals = (rules.why_not(state, move) for move in rules.moves)
        # One of each wording is enough, and much quicker.
        for refusal in {(each.rule, each._text.key): each for each in refusals if each}.values():
            assert refusal.rule in ids
            assert_sentence(refusal._text)


def every_prompt_is_told_and_cites_a_rule(walk):
    rules, ids = walk.rules, rule_ids(walk.rules)
    for state in walk.decisions:
        legal = rules.legal(state)
        # People who share a screen make a public decision from the spectator's view.
        for viewpoint in [state.actor] if rules.needs_secrets(state) else [state.actor, SPECTATOR]:
            prompt = rules.display.prompt(rules.view(state, viewpoint), legal)
            assert prompt.rule in ids
            assert all(button.move is rules.moves[button.move._id] for button in prompt.buttons)
            for text in (prompt.question, prompt.guide, *(button.label for button in prompt.buttons)):
                words(text)


def every_suggestion_can_be_played(walk):
    rules, opening = walk.rules, None
    for before, state in zip(walk.states, walk.states[1:], strict=False):
        if rules.mid_run(state):
            opening = opening if rules.mid_run(before) else state
            prompt = rules.display.prompt(rules.view(state, state.actor), rules.legal(state))
            if opening and prompt.suggestion:
                words(prompt.suggestion_label)
                draft = opening.copy()
                for move in prompt.suggestion:
                    assert move in rules.legal(draft)
                    rules.apply(draft, move)


def every_move_and_draw_has_a_name(walk):
    rules, display, run = walk.rules, walk.rules.display, []
    for (state, action, events), after in zip(walk.steps, walk.states[1:], strict=False):
        if state.actor == CHANCE:
            words(display.pile_name(rules.bag(state)[0]))
            words(display.outcome_name(action))
        else:
            # Inspect names each step alone, and a draft the run so far.
            words(display.label([action]))
            words(display.label(run := [*run, action]))
            run = run if rules.mid_run(after) else []
        for heading in filter(None, (display.heading(event.seen_from(SPECTATOR)) for event in events)):
            words(heading)


def every_view_is_drawn(walk):
    display = walk.rules.display
    for state in [state for state in walk.samples if state.actor != CHANCE]:
        for viewpoint in walk.viewpoints:
            view = walk.rules.view(state, viewpoint)
            assert list(draw_text(display.layout(view), NAMES))
            assert json.loads(json.dumps(display.board(view), allow_nan=False))
            words(display.stage(view))
            assert all(words(row.label) for row in display.remembered(view))
            if state.actor >= 0:
                words(display.duty(view))
            assert view == walk.rules.view(state, viewpoint)


def every_view_has_a_picture(walk):
    """With the same parts throughout, so that a name for `only` never fails."""
    complaints = set()
    for state, viewpoint in zip([state for state in walk.samples if state.actor != CHANCE], cycle(walk.viewpoints)):
        game = game_at(walk.rules, state)
        assert not re.search(r"[{}]|\bNone\b", " ".join(each.text for each in _texts(game.to_svg(viewpoint))))
        with pytest.raises(TableError) as caught:
            game.to_svg(viewpoint, "?")
        complaints.add(str(caught.value))
    assert len(complaints) == 1


def _texts(svg):
    return ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")


def the_standing_text_and_data_are_whole(walk):
    rules, display, ids = walk.rules, walk.rules.display, rule_ids(walk.rules)
    assert len(ids) == len(set(ids))
    assert display.turn_rule in ids
    assert json.dumps([display.components(), rules.cards()], allow_nan=False)
    options = [option.label for option in rules.offered_options.values()]
    options += [text for each in rules.offered_options.values() for text in getattr(each, "choices", {}).values()]
    for text in (display.title, *display.score_parts.values(), *options):
        words(text)


def the_encoding_has_a_fixed_length(walk):
    rules = walk.rules
    length = len(rules.encode(rules.view(rules.start(), 0)))
    rows = {tuple(rules.encode(rules.view(state, eyes))) for state in walk.samples for eyes in (0, SPECTATOR, ALL)}
    assert len(rows) > 1
    for row in rows:
        assert len(row) == length
        assert all(map(math.isfinite, row))


CHECKS = [
    every_event_is_told_and_cites_a_rule,
    every_refusal_is_told_and_cites_a_rule,
    every_prompt_is_told_and_cites_a_rule,
    every_suggestion_can_be_played,
    every_move_and_draw_has_a_name,
    every_view_is_drawn,
    every_view_has_a_picture,
    the_standing_text_and_data_are_whole,
    the_encoding_has_a_fixed_length,
]
