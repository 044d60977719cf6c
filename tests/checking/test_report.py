"""tw.check passes sound games, and explains the slips that authors make."""

import random
import re

import pytest

import tablewidgets as tw
from tablewidgets.checking import report
from tests.plugins.games import Moles

SLIPS = []


def slip(method, *explanations):
    """Register a stand-in for one of Low Tide's methods. It gets the sound one first."""

    def register(stand_in):
        SLIPS.append(pytest.param(method, stand_in, explanations, id=stand_in.__name__))

    return register


@slip("apply", "Keep a pile for those that leave play", r"After 'drop \S+', '\S+' is missing")
def the_sea_is_emptied(sound, state, move, tell):
    sound(state, move, tell)
    state["sea"].clear()


@slip("apply", "leave luck to chance", r"turns out otherwise: \['to_move'\]")
def the_next_seat_is_random(sound, state, move, tell):
    sound(state, move, tell)
    holding = [seat for seat, player in enumerate(state["players"]) if player["hand"]]
    state["to_move"] = random.choice(holding) if holding else None


@slip("apply", r"keys all come from start\(\)", "Unknown key 'last'")
def a_key_turns_up_later(sound, state, move, tell):
    sound(state, move, tell)
    state["last"] = str(move)


@slip("apply", "must play to its end", r'left 7 as "to_move"')
def the_turn_goes_to_nobody(sound, state, move, tell):
    state["to_move"] = 7


@slip("apply", "must play to its end", "not over after most_plies")
def nothing_happens(sound, state, move, tell):
    pass


@slip("apply", "cite a rule", "cites 'L9', which is not in the rulebook")
def a_rule_is_made_up(sound, state, move, tell):
    sound(state, move, lambda rule, *words, **secret: tell("L9", *words, **secret))


@slip("apply", "The log must not tell what a view hides", "buries (clam|crab|star)")
def the_log_names_a_buried_shell(sound, state, move, tell):
    sound(state, move, lambda rule, seat, words, secret=None: tell(rule, seat, secret or words))


@slip("apply", "The log must not tell what a view hides", "keeps")
def the_log_prints_a_hand(sound, state, move, tell):
    sound(state, move, tell)
    tell("L1", 0, f"keeps {state['players'][0]['hand']}.")


@slip("apply", "Every key outside a secret pile is public", "which move with 'bury'")
def buried_shells_lie_in_the_open_sea(sound, state, move, tell):
    sound(state, move, tell)
    state["sea"] += state["players"][0]["den"] + state["players"][1]["den"] + state["players"][2]["den"]
    for player in state["players"]:
        player["den"].clear()


@slip("apply", "must change the state that it is given")
def a_new_state_is_returned(sound, state, move, tell):
    return dict(state)


@slip("apply", r"apply\(\) raised TypeError in line \d+: tell takes a rule's id")
def the_seat_comes_first(sound, state, move, tell):
    tell(0, "L1", "moves.")


@slip("tie_break", r"tie_break\(\) must return a number")
def a_tie_break_is_none(sound, view, seat):
    return seat or None


@slip("why_not", "must play to its end", "no legal move. Let it pass")
def a_full_den_blocks_everything(sound, view, move):
    return ("L4", "No.") if len(view["players"][view["to_move"]]["den"]) == 2 else sound(view, move)


@slip("why_not", r"why_not\(\) must return None, or a rule's id and some words, not 'No.'")
def a_refusal_has_no_rule(sound, view, move):
    return sound(view, move) and "No."


@slip("why_not", "has a blank that was not filled")
def an_f_is_missing(sound, view, move):
    return sound(view, move) and ("L1", "You cannot {move}.")


@slip("score", "a hidden pile is a number", r"score\(\) raised TypeError in line \d+: object of type 'int'")
def the_score_counts_a_rivals_den(sound, view, seat):
    return len(view["players"][seat]["den"])


@slip("layout", r'"to_move" is None at the end', r"layout\(\) raised TypeError")
def the_layout_needs_a_seat_to_move(sound, view):
    return [*sound(view), tw.Row("Next", {"seat": view["to_move"] + 1})]


@slip("layout", "the same rows throughout")
def a_row_comes_and_goes(sound, view):
    return sound(view) + [tw.Row("Sea", view["sea"])] * bool(view["sea"])


@slip("redeal", "must use only its `rng`")
def a_redeal_has_its_own_luck(sound, view, rng):
    return sound(view, random.Random())


@pytest.mark.parametrize(("method", "stand_in", "explanations"), SLIPS)
def test_a_slip_is_explained(low_tide, method, stand_in, explanations, monkeypatch):
    monkeypatch.setattr(report, "_GAMES", 2)
    sound = getattr(low_tide, method)
    faulty = {method: lambda self, *given: stand_in(sound.__get__(self), *given), "most_plies": 50, "seat_counts": [3]}

    faults = tw.check(type("Faulty", (low_tide,), faulty))

    (fault,) = [fault for fault in faults if all(re.search(each, fault) for each in explanations)]
    assert "\nIn tw.position('low-tide', {" in fault
    assert repr(faults).startswith("1. ")


def test_a_forgotten_secret_verb_is_found(low_tide, monkeypatch):
    monkeypatch.setattr(report, "_GAMES", 2)
    (fault,) = tw.check(type("Faulty", (low_tide,), {"secret_verbs": [], "seat_counts": [2]}))

    assert "`secret_verbs`" in fault


def test_a_forgotten_secret_verb_is_found_when_the_move_tells_nothing(monkeypatch):
    monkeypatch.setattr(report, "_GAMES", 2)

    assert "`secret_verbs`" in tw.check(type("Faulty", (Moles,), {"secret_verbs": []}))[0]


def test_a_card_may_be_shown_on_purpose(low_tide, monkeypatch):
    class FaceUp(low_tide):
        seat_counts = (2,)

        def resolve(self, state, shell, tell):
            super().resolve(state, shell, lambda *_, **__: tell("L1", None, f"{shell} is dealt.", reveals=True))

    monkeypatch.setattr(report, "_GAMES", 2)

    assert tw.check(tw.register(FaceUp).id) == []


def test_a_sound_game_has_no_faults_and_is_not_left_registered():
    faults = tw.check(Moles)

    assert faults == []
    assert repr(faults).startswith("No faults")
    assert "moles" not in tw.game_ids()


def test_a_class_that_cannot_be_set_up_gets_all_its_faults():
    faults = tw.check(type("Empty", (tw.Rules,), {}))

    assert [re.findall(r"no `?(\w+)", fault)[0] for fault in faults] == [
        *("id", "rulebook", "moves"),
        *("start", "why_not", "apply", "score"),
    ]
