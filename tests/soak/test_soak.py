"""The soak command runs, and fails when it should."""

import re

import pytest

import tablewidgets as tw
from tablewidgets.games.abyss_phases import engine
from tablewidgets.games.abyss_phases.engine import Recruit
from tablewidgets.games.abyss_phases.rules import FivePhases
from tests.games.abyss_phases import soaking
from tests.soak import trial
from tests.soak.__main__ import main


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(arguments), capsys.readouterr().out)


@pytest.fixture
def one_goal(monkeypatch):
    """A few games cannot reach everything."""
    monkeypatch.setattr(soaking, "GOALS", ["A101 recruited"])


def record_in(output):
    return tw.loads(output.split("for tw.loads:\n")[1].split("\nFault in game")[0])


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_two_games_have_no_fault_but_are_too_few(run, monkeypatch, game_id):
    monkeypatch.setattr(trial, "MOVES_A_SAMPLE", 20)

    code, output = run(game_id, "--games", "2")

    assert re.search(r"games: 2, moves: [1-9].*closely checked: [1-9].*records reloaded: 1, faults: 0", output)
    assert (code, "never reached: 4 seats" in output) == (1, True)


def test_it_passes_once_everything_is_reached(run, one_goal):
    code, output = run("abyss-phases", "--games", "15")

    assert (code, output.splitlines()[0]) == (0, "abyss-phases: passed")


def test_a_card_that_is_dealt_but_never_played_is_named(run, one_goal, monkeypatch):
    moves = Recruit.moves
    monkeypatch.setattr(Recruit, "moves", lambda *args: [move for move in moves(*args) if move != "recruit A101"])

    code, output = run("abyss-phases", "--games", "15")

    assert code == 1
    assert "never reached: A101 recruited\n" in output


def test_a_lost_card_is_a_fault_whose_record_ends_at_the_guilty_move(run, monkeypatch):
    pick = Recruit.pick

    def forgetful(self, state, player, choice):
        pick(self, state, player, choice)
        player.allies = ()

    monkeypatch.setattr(Recruit, "pick", forgetful)

    code, output = run("abyss-phases", "--games", "1")

    (lost,) = re.findall(r"Lost \{'(\w+)': 1\}", output)
    assert code == 1
    assert record_in(output).history()[-1]["move"] == f"recruit {lost}"


def test_a_crash_gives_the_record_before_it_and_a_command_that_repeats_it(run, monkeypatch):
    def crashing(rules, state, move):
        return 1 / 0 if move.verb == "recruit" else engine.play(state, move)

    monkeypatch.setattr(FivePhases, "apply", crashing)

    _, output = run("abyss-phases", "--seed", "5", "--first", "3", "--games", "2")

    command, move = re.search(r"tests.soak (.*)", output)[1], re.search(r"next move: (recruit \w+)", output)[1]
    with pytest.raises(ZeroDivisionError):
        record_in(output).play(move)
    assert record_in(run(*command.split())[1]).record() == record_in(output).record()


@pytest.mark.parametrize("arguments", [["chess"], ["--games", "0"], ["--processes", "0"]])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
