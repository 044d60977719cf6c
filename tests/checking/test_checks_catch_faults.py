"""Each check must fail on a toy game that breaks its part of the contract."""

import copy

import pytest

from tablewidgets.checking import keeping, playing, secrecy, showing
from tablewidgets.checking.walks import take_walks
from tablewidgets.core.moves import Move
from tablewidgets.core.odds import even_odds
from tablewidgets.text.errors import Refusal
from tablewidgets.text.messages import msg
from tests.toy import CONFIRM, ROLL, SELL, TOY, Toy, ToyDisplay, ToyState

FAULTS = []


def breaks(owner, method, check):
    """Register a stand-in for a method. It gets the sound result, and then the method's own arguments."""

    def register(fault):
        FAULTS.append(pytest.param(owner, method, fault, check, id=fault.__name__))
        return fault

    return register


def rival(state):
    return (state.turn + 1) % len(state.hands)


@breaks(Toy, "legal", None)
def no_move_is_left(moves, rules, state):
    return [] if state.rounds_left == 1 else moves


@breaks(ToyState, "end_turn", None)
def the_game_never_ends(_, state):
    state.rounds_left = 4


@breaks(Toy, "apply", playing.components_are_conserved)
def sold_cards_vanish(_, rules, state, move):
    state.discard = []


@breaks(Toy, "legal", playing.legal_moves_are_the_tables_own_each_once)
def a_move_is_made_afresh(moves, rules, state):
    return [Move(ROLL._id, "roll") if move is ROLL else move for move in moves]


@breaks(Toy, "bag", playing.outcomes_can_be_written_in_a_record)
def an_outcome_is_not_listed(bag, rules, state):
    return ("die", ["7"]) if state.phase == "roll" else bag


@breaks(Toy, "why_not", playing.why_not_agrees_with_the_legal_moves)
def an_illegal_move_is_not_refused(refusal, rules, state, move):
    return None if move is CONFIRM else refusal


@breaks(Toy, "mid_run", playing.a_run_stays_with_its_seat_and_draws_nothing)
def a_run_draws(mid_run, rules, state):
    return mid_run or state.phase == "draw"


@breaks(Toy, "apply", playing.a_run_can_be_finished_after_any_step)
def a_run_dead_ends(_, rules, state, move):
    if move is SELL and state.events is None:  # only off the path that was walked
        state.hands[state.turn] = []


@breaks(Toy, "winners", playing.winners_have_the_top_score)
def the_first_seat_always_wins(_, rules, state):
    return [0]


@breaks(ToyState, "copy", keeping.playing_on_a_copy_changes_only_the_copy)
def a_copy_shares_its_coins(twin, state):
    twin.coins = state.coins
    return twin


@breaks(ToyState, "copy", keeping.a_copy_has_no_listener)
def a_copy_keeps_its_listener(twin, state):
    twin.events = copy.copy(state.events)
    return twin


@breaks(Toy, "to_position", keeping.a_position_restores_every_state)
def a_position_forgets_a_draw(position, rules, state):
    return position | {"phase": "action"} if state.phase == "roll" else position


@breaks(Toy, "view", keeping.looking_changes_nothing_and_gives_fresh_json)
def a_view_shares_a_pile(view, rules, state, viewpoint):
    return view | {"discard": state.discard}


@breaks(ToyDisplay, "rulebook", showing.every_event_is_told_and_cites_a_rule)
def an_event_cites_no_rule(rulebook, display):
    return rulebook.replace("**T4**", "")


@breaks(Toy, "why_not", showing.every_refusal_is_told_and_cites_a_rule)
def a_refusal_cites_no_rule(refusal, rules, state, move):
    return refusal and Refusal("T99", msg("No."))


@breaks(ToyDisplay, "prompt", showing.every_prompt_is_told_and_cites_a_rule)
def a_prompt_cites_no_rule(prompt, display, view, moves):
    return prompt._replace(rule="T99")


@breaks(ToyDisplay, "prompt", showing.every_suggestion_can_be_played)
def a_suggestion_is_illegal(prompt, display, view, moves):
    return prompt._replace(suggestion=[CONFIRM], suggestion_label=msg("Sell nothing"))


@breaks(ToyDisplay, "stage", showing.every_view_is_drawn)
def a_blank_is_not_filled(_, display, view):
    return msg("Round {n}", n=str(view.get("round")))


@breaks(Toy, "encode", showing.the_encoding_has_a_fixed_length)
def the_encoding_grows(numbers, rules, view):
    return numbers + [1.0] * len(view["discard"])


@breaks(Toy, "view", secrecy.resampling_keeps_the_view_and_gives_a_possible_world)
def a_view_shows_a_rivals_hand(view, rules, state, viewpoint):
    return view if viewpoint == "all" else view | {"peek": list(state.hands[rival(state)])}


@breaks(Toy, "resample", secrecy.an_edited_secret_treats_the_seat_the_same)
def nothing_is_redealt(_, rules, state, seat, rng):
    return state.copy()


@breaks(Toy, "score_sheets", secrecy.a_redealt_world_treats_the_seat_the_same)
def scores_give_away_a_hand(sheets, rules, state, viewpoint):
    return [sheet | {"vault": [(card, 0) for card in hand]} for sheet, hand in zip(sheets, state.hands, strict=True)]


@breaks(Toy, "why_not", secrecy.a_redealt_world_treats_the_seat_the_same)
def a_refusal_gives_away_a_hand(refusal, rules, state, move):
    return refusal and Refusal("T2", msg("They hold {cards}.", cards=" ".join(state.hands[rival(state)])))


@breaks(Toy, "needs_secrets", secrecy.a_redealt_world_treats_the_seat_the_same)
def a_secret_decision_is_called_public(_, rules, state):
    return False


@breaks(Toy, "odds", playing.the_odds_are_those_of_the_draw)
def the_odds_forget_the_copies(odds, rules, state, viewpoint):
    return odds | {"deck": even_odds(list(odds["deck"].chances))}


@breaks(Toy, "odds", secrecy.a_redealt_world_treats_the_seat_the_same)
def the_odds_look_into_the_deck(odds, rules, state, viewpoint):
    return odds | {"deck": even_odds(state.deck)}


@breaks(Toy, "is_secret", secrecy.a_move_not_called_secret_is_seen_by_all)
def a_secret_move_is_called_public(_, rules, move):
    return False


@breaks(Toy, "resample", secrecy.a_spectators_redeal_keeps_the_view_and_gives_a_possible_world)
def a_redeal_loses_coins(world, rules, state, viewpoint, rng):
    world.coins[0] = -1
    return world


@breaks(ToyState, "confide", secrecy.the_log_tells_no_secret)
def a_drawn_card_is_told_to_all(_, state, seat):
    if state.events:
        state.events[-1] = state.events[-1]._replace(seen_by=tuple(range(len(state.hands))))


@breaks(ToyDisplay, "label", showing.every_move_and_draw_has_a_name)
def a_run_has_no_name(label, display, steps):
    return "" if len(steps) > 1 else label


def run(check):
    for seed in (1, 3):
        for walk in take_walks(TOY.rules(3, {}), seed):
            if check:
                check(walk)


@pytest.mark.usefixtures("toy")
@pytest.mark.parametrize(("owner", "method", "fault", "check"), FAULTS)
def test_a_fault_is_caught(owner, method, fault, check, monkeypatch):
    run(check)
    sound = getattr(owner, method)
    monkeypatch.setattr(owner, method, lambda *args, **more: fault(sound(*args, **more), *args))

    with pytest.raises(AssertionError):
        run(check)
