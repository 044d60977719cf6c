"""Steps that ask for a number, a probability or a choice."""
# ruff: noqa: RUF001 (Persian digits are typed here)

from fractions import Fraction
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.teaching.questions import Question
from tablewidgets.teaching.reading import read_script
from tests.teaching.learner import Learner
from tests.teaching.samples import QUIZ

CHANCE, NUMBER = Question("probability", "", ()), Question("number", "", ())


def with_step(**step):
    return {"game": "abyss", "step": [{"position": QUIZ["step"][0]["position"], **step}]}


@pytest.mark.parametrize(
    "typed", ["1/4", " 2 / 8 ", "25%", "25 %", "25\u202f%", "0,25", "0.250", ".25", "۲۵٪", "٪۲۵", "۰٫۲۵", "۱/۴"]
)
def test_a_quarter_as_people_type_it(typed):
    assert CHANCE.read(typed).fits(Fraction(1, 4))


@pytest.mark.parametrize(
    ("right", "fitting", "others"),
    [
        (Fraction(6, 71), ["6/71", "8%", "8.5%", "8,4%", "0.0845"], ["6/70", "1/12", "9%", "0.1", "8.6%", "0"]),
        (Fraction(2, 3), ["67%", "66%", "0.667"], ["0.7", "68%", "1"]),
        (Fraction(1, 500), ["0.2%"], ["0", "0%"]),
        (Fraction(999, 1000), ["99.9%"], ["1", "100%"]),
    ],
)
def test_a_fraction_is_exact_and_a_decimal_may_be_rounded(right, fitting, others):
    assert [typed for typed in (*fitting, *others) if CHANCE.read(typed).fits(right)] == fitting


def test_a_number_may_be_negative_and_must_not_be_rounded_to_a_whole():
    assert NUMBER.read("−3").fits(Fraction(-3)) and NUMBER.read("2,5").fits(Fraction(5, 2))
    assert not NUMBER.read("2").fits(Fraction(9, 4))


@pytest.mark.parametrize(
    ("question", "typed", "said"),
    [
        (CHANCE, "25", "A probability is from 0 to 1"),
        (CHANCE, "۰/۲۵", "also Persian’s decimal mark"),
        (NUMBER, "1,500", "can be read in two ways"),
        *((NUMBER, typed, "is no number") for typed in ("", "many", "1/0", "1e9", "9" * 50, "%1%", "²")),
    ],
)
def test_what_is_no_answer_is_refused_with_its_cause(question, typed, said):
    with pytest.raises(tw.TableError, match=said):
        question.read(typed)


def test_a_question_takes_no_move_and_answers_a_wrong_answer():
    learner = Learner(read_script(QUIZ))
    learner.do("lesson", do="open", step=2)
    assert (learner.view["moves"], learner.lesson["state"]) == ([], "open")
    assert "refusal" in learner.send("play", move="explore")
    assert "is no number" in learner.refusal("lesson", do="answer", text="rare")[1]

    learner.do("lesson", do="answer", text="9.2%")
    assert learner.progress["feedback"] == "The answer is not 9.2%. The monsters are cards too."
    assert learner.refusal("lesson", do="answer", text="6/71")[1] == "No question is open."
    learner.do("lesson", do="retry")
    learner.do("lesson", do="help")
    assert learner.lesson["question"]["shown"] == "6/71"
    learner.do("lesson", do="answer", text="6/71")

    assert [learner.progress[key] for key in ("feedback", "mistakes")] == ["That is right. Six of 71.", 1]


def test_python_answers_with_play():
    lesson = tw.lesson(with_step(choices=["Yes", "No"], answer="No", wrong={"yes": "Look again."}))

    lesson.play("yes")
    assert lesson.progress["feedback"].endswith("Look again.")
    lesson.retry()
    lesson.play("NO")

    assert lesson.progress["finished"]


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ({"ask": "number"}, "answer: It is missing"),
        ({"answer": 3}, "ask: It is missing"),
        ({"ask": "nubmer", "answer": 3}, "Did you mean 'number'"),
        ({"ask": "number", "answer": 3, "solution": ["plot"]}, "A question takes no moves"),
        ({"ask": "number", "answer": "me.perls"}, "Did you mean 'pearls'"),
        ({"ask": "number", "answer": "court"}, "which is no number"),
        ({"ask": "number", "answer": "1 / me.keys"}, "do not go together"),
        ({"ask": "number", "answer": 3, "goal": "answer == me.pearls"}, "answer is 3, me.pearls is 2"),
        ({"ask": "number", "answer": "me.pearls", "wrong": {"2": "No."}}, "'2' is the right answer"),
        ({"ask": "probability", "answer": "me.pearls"}, "a probability is from 0 to 1"),
        ({"ask": "probability", "answer": "odds('exploring', 'crab')"}, "Did you mean 'exploration deck'"),
        ({"choices": ["A", "a"], "answer": "A"}, "all different"),
        ({"choices": ["A", "B"], "answer": "C"}, "Unknown choice 'C'"),
        ({"choices": ["A", "B"], "answer": "A", "wrong": {"C": "No."}}, "Unknown choice 'C'"),
    ],
)
def test_the_checker_finds_a_faulty_question(step, said):
    assert [fault for fault in tw.check(with_step(**step)) if said in fault], tw.check(with_step(**step))


@pytest.mark.parametrize(
    "step",
    [
        {"ask": "probability", "answer": "6/71", "goal": "answer == odds('exploration deck', 'monster')"},
        {"ask": "probability", "answer": 0.5, "goal": "answer == 1 / me.pearls"},
        {"choices": [1, 2, 3], "answer": "me.pearls + me.score"},
    ],
)
def test_an_answer_is_worked_out_or_verified_and_is_saved(step, tmp_path):
    tw.lesson(with_step(**step)).save(tmp_path / "asked.toml")

    assert tw.check(tmp_path / "asked.toml") == []
    assert (tmp_path / "asked.toml").read_text().startswith("format = 3\n")


def test_a_lesson_of_format_3_opens():
    lesson = tw.lesson(Path(__file__).parents[1] / "samples" / "lesson-v3.toml")

    for answer in ("plot", "8.5%", "crab"):
        lesson.next()
        lesson.play(answer)

    assert lesson.progress["finished"]
