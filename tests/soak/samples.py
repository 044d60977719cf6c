"""The checks that cost too much for every move."""

import json
import pickle

import tablewidgets as tw
from tablewidgets.core.chance import write_position
from tablewidgets.core.rules import totals
from tablewidgets.core.viewpoints import ALL
from tablewidgets.formats.positions import read_position
from tablewidgets.text.messages import sentence

OTHER_MOVES = 20


def check_a_move(before, move, after, rng):
    rules, state = after.rules, after.state
    before.play(move)
    assert before.state == state, "A copy with no listener played the move differently."
    assert pickle.loads(pickle.dumps(state)) == state, "The state does not survive pickling."

    position = json.loads(json.dumps(write_position(after)))
    restored, _ = read_position(rules.game_type, position, seed=0, options={})
    assert restored.state == state, f"The position does not restore the state: {position}"

    seat = rng.randrange(rules.seats)
    assert rules.view(rules.resample(state, seat, rng), seat) == rules.view(state, seat), f"Seat {seat} sees a redeal."
    for event in state.events:
        assert sentence(rules.display.narrate(event.seen_from(seat)), "ABCDE"), f"The log has no words for {event}."

    legal = rules.legal(state)
    verbs = {move.verb for move in legal}
    alike = [move for move in rules.moves if move.verb in verbs]
    for other in (*legal, *rng.sample(alike, min(OTHER_MOVES, len(alike)))):
        assert (rules.why_not(state, other) is None) == (other in legal), f"why_not is wrong about {other!r}."


def check_the_result(rules, state, events):
    points, winners = [totals(sheet)["total"] for sheet in rules.score_sheets(state, ALL)], rules.winners(state)
    assert winners == events[-1].details["winners"], f"The log names other winners than {winners}."
    assert {points[seat] for seat in winners} == {max(points)}, f"Seats {winners} won, and the scores are {points}."


def check_the_record(game, end):
    twin = tw.loads(game.record())
    assert twin._cursor.now.state == end.state, "The record ends in another state."
    assert (twin.record(), twin.log(ALL)) == (game.record(), game.log(ALL)), "The record changes on loading."
