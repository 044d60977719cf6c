"""Every lesson and puzzle that ships, played by a right way and by a wrong way."""

from collections import deque
from importlib import import_module

import pytest

import tablewidgets as tw
from tablewidgets.plugins.registry import find_game_type
from tablewidgets.teaching.attempt import Attempt, Solver
from tablewidgets.teaching.shelf import shelf
from tablewidgets.teaching.staging import PROOF_POSITIONS, stage
from tests.teaching.faults import find_faults
from tests.teaching.learner import Learner


def each(*kinds):
    scripts = [
        (game, script) for game in tw.game_ids() for kind in kinds for script in shelf(find_game_type(game), kind)
    ]
    ids = [f"{game}-{script.kind}-{script.id}" for game, script in scripts]
    return pytest.mark.parametrize("script", [script for _, script in scripts], ids=ids)


def tries(staged, most=1500):
    """What the learner could play, the shortest first."""
    queue = deque([Attempt(staged.task, staged.task.start).answered()])
    while queue and most > 0:
        attempt = queue.popleft()
        for run in attempt.choices():
            yield (further := attempt.after(run))
            most -= 1
            if (further := further.answered()).standing == "open":
                queue.append(further)


@each("lesson", "puzzle")
def test_the_checker_finds_no_fault_and_every_step_is_whole(script):
    assert find_faults(script) == []
    assert script.title and script.summary and script.data["id"]
    for step in script.steps:
        assert step.say and step.task and step.hint and step.done and step.goal
        assert step.tips if step.guided else step.wrong
        assert script.kind == "puzzle" or step.guided or (step.marks and step.rule)


@each("lesson", "puzzle")
def test_the_right_way_passes_every_step(script):
    learner = Learner(script)
    for index, staged in enumerate(learner.course.stages):
        learner.do("lesson", do="open", step=index)
        learner.wait()
        assert learner.lesson["state"] == "open"
        assert len(learner.view["marks"]) == len(staged.marks)

        learner.run(*staged.solved.runs)
        if staged.task.step.question:
            learner.do("lesson", do="answer", text=str(staged.solved.worked_out()))

        assert learner.lesson["state"] == "right", index
    assert (learner.progress["finished"], learner.progress["mistakes"]) == (True, 0)


@each("lesson", "puzzle")
def test_a_wrong_way_gets_its_answer_a_hint_and_a_retry(script):
    learner = Learner(script)
    for index, staged in enumerate(learner.course.stages):
        if (step := staged.task.step).guided:
            continue
        untold = set(step.wrong)
        for remark in step.wrong if step.question else ():
            learner.do("lesson", do="open", step=index)
            learner.do("lesson", do="answer", text=remark.move)
            assert learner.lesson["state"] == "wrong" and learner.lesson["answer"] and learner.lesson["hint"]
            untold.remove(learner.course.remark(step.wrong))
        for attempt in () if step.question else tries(staged):
            if (remark := attempt.remark(step.wrong)) not in untold or attempt.standing == "right":
                continue
            learner.do("lesson", do="open", step=index)
            learner.run(*attempt.runs)
            if learner.lesson["state"] == "wrong" and learner.course.attempt.remark(step.wrong) is remark:
                assert learner.lesson["answer"] and learner.lesson["hint"] and not learner.view["moves"]
                untold.remove(remark)
                learner.do("lesson", do="retry")
                learner.wait()
                learner.run(*Solver(PROOF_POSITIONS, staged.solved.runs).way_on(learner.course.attempt))
                assert learner.lesson["state"] == "right"
            if not untold:
                break
        assert [remark.say for remark in untold] == [], f"Step {index + 1} has answers that no wrong move gets."


@each("puzzle")
def test_a_puzzle_is_solved_from_what_can_be_seen_and_most_lines_fail(script):
    (staged,) = stage(script)
    start = Attempt(staged.task, staged.task.start)

    lines = Solver(PROOF_POSITIONS).lines(start)

    assert Solver(PROOF_POSITIONS, staged.solved.runs).is_forced(start)
    assert lines.wrong >= 3 * lines.right > 0 and lines.luck <= 0.25, lines


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_the_lessons_cover_the_game_and_end_in_a_guided_one(game_id):
    syllabus = import_module(f"tests.games.{game_id.replace('-', '_')}.syllabus")
    lessons = shelf(find_game_type(game_id), "lesson")
    ends = [staged.solved for script in lessons for staged in stage(script) if not staged.task.step.guided]
    gains = [(end.scope()["me"]["scores"], end.task.before["me"]["scores"]) for end in ends]

    assert len({script.id for script in lessons}) == len(lessons) >= 6
    assert set(syllabus.VERBS) - {move.verb for end in ends for run in end.runs for move in run} == set()
    assert set(syllabus.RULES) - {rule for end in ends for rule in end.rules} == set()
    assert [part for part in gains[0][0] if not any(now[part] > then[part] for now, then in gains)] == []
    last_played = [script for script in lessons if any(step.plays for step in script.steps)][-1]
    assert last_played.steps[-1].guided and stage(last_played)[-1].solved.scope()["over"]


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_the_puzzles_are_graded(game_id):
    rows = tw.puzzles(game_id)
    grades = [row["grade"] for row in rows]

    assert len({row["id"] for row in rows}) == len(rows) >= 8
    assert grades == sorted(grades) and set(grades) == {1, 2, 3}
