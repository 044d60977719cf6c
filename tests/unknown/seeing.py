"""Whole games, their records with draws blanked out, and all that must hold at a moment with unknown pieces."""

import json
import pickle
from functools import cache
from random import Random

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.core.following import due_draw, line_of, possible_moves
from tablewidgets.text.messages import sentence


@cache
def whole_game(game_id, seats, seed):
    """Between bots that mostly follow the rules of thumb, and so reach every kind of moment. Do not play on it."""
    game, rng = tw.new(game_id, seats, seed=seed), Random(seed)
    while not game.is_over:
        game.step(tw.bot("easy" if rng.random() < 0.7 else "random"))
    return game


def viewpoints(game):
    return [*range(len(game.view()["players"])), "spectator", "all"]


def moments(game, every=1):
    """A copy of the game, stepped through."""
    twin, last = game.copy(), game.ply
    for ply in [*range(0, last, every), last]:
        twin.goto(ply)
        yield twin


def blanked(game, unseen, seed=0):
    """The game's record under another seed, with "?" for each draw that `unseen(due)` picks."""
    cursor = cursor_of(game)
    lines = ["tablewidgets record 2", f"game: {cursor.rules.id}", f"seed: {seed}"]
    lines += [f"player: {name}" for name in cursor.match.names]
    moment = type(cursor.now)(cursor.rules, cursor.rules.start(), 0)
    for node in cursor.line:
        due = [due_draw(moment, node.move, node.outcomes[:index]) for index in range(len(node.outcomes))]
        outcomes = ["?" if unseen(each) else outcome for each, outcome in zip(due, node.outcomes, strict=True)]
        lines += [line_of(node.move, outcomes)] if node.move or outcomes else []
        node.replay(moment)
    return "\n".join(lines)


def scores_or_refusal(game, eyes):
    try:
        return game.scores(eyes)
    except tw.TableError as error:
        assert game.view()["made_up"]
        return str(error)


def shown(game):
    """All that a user can get out of this moment, but for the seed."""
    return {
        "views": [game.view(eyes) for eyes in viewpoints(game)],
        "scores": [scores_or_refusal(game, eyes) for eyes in viewpoints(game)],
        "odds": [game.odds(eyes) for eyes in viewpoints(game)],
        "rest": (game.moves(), game.winners(), game.position(), game.history(), game.log("all"), repr(game)),
        "record": [line for line in game.record().splitlines() if not line.startswith("seed")],
    }


def check_moment(game, rng, *, pictures=False):
    cursor = cursor_of(game)
    rules, state, legal = cursor.rules, cursor.now.state, game.moves()
    assert len(set(legal)) == len(legal) and bool(legal) != game.is_over
    for move in rng.sample(list(rules.moves), min(12, len(rules.moves))):
        refusal = rules.why_not(state, move)
        assert (refusal is None) == (move in legal), move
        assert refusal is None or str(refusal._naming(cursor.match.names))
    restored = tw.position(rules.id, json.dumps(game.position()))
    assert restored.position() == game.position()
    assert pickle.loads(pickle.dumps(state)) == state
    for eyes in {game.to_move or 0, rng.choice(viewpoints(game))}:
        view = game.view(eyes)
        assert "-?" not in json.dumps(view)
        assert tw.position(rules.id, view).view(eyes) == view
        assert all(sum(chances.values()) == 1 for chances in game.odds(eyes).values())
        json.dumps(rules.display.board(view))
        assert all("?" not in place.name for place in rules.display.places(view))
        rules.display.remembered(view)
        assert not pictures or game.to_svg(eyes)
        world = rules.resample(state, eyes, rng)
        assert not rules.has_unknown(world) and '"?"' not in json.dumps(rules.view(world, "all"))
        assert tw.position(rules.id, rules.to_position(world))
        if eyes == game.to_move:
            assert rules.legal(world) and set(rules.legal(world)) <= set(legal)
    if legal:
        prompt = rules.display.prompt(game.view(game.to_move), legal)
        assert sentence(prompt.question, cursor.match.names)
    assert repr(game) and scores_or_refusal(game, "all")


def face_down(game, share, eyes="spectator"):
    """A view from so far through the game, by someone who has not kept track of the hands."""
    twin = game.copy()
    twin.goto(int(game.ply * share))
    view = twin.view(eyes)
    if "known" in view:
        taken = {*view.get("picks", ()), *(gap["card"] for gap in view.get("gaps", ()))}
        view["known"] = {"hands": [[card for card in hand if card in taken] for hand in view["known"]["hands"]]}
    return view


def play_maybe_unseen(game, move, rng):
    """Often with "?" for its first draw, if it has one."""
    cursor = cursor_of(game)
    unseen = rng.random() < 0.4 and cursor.rules.allows(cursor.now.state, move) and due_draw(cursor.now, move, [])
    game.play(f"{move} -> ?" if unseen else move)


def play_unseen(game, plies, rng):
    """Random moves, with "?" for many a draw, and now and then a card named."""
    cursor = cursor_of(game)
    for _ in range(plies):
        if game.is_over:
            break
        play_maybe_unseen(game, rng.choice(possible_moves(cursor))[1], rng)
        places = cursor.rules.face_down(cursor.now.state)
        if places and rng.random() < 0.1 and not cursor.rules.mid_run(cursor.now.state) and not cursor.node.children:
            place = rng.choice(places)
            game.play(f"= {place.place}: {rng.choice(place.could_be)}")
    return game
