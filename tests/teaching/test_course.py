"""How a try is judged, and what the learner is told."""

import json

import pytest

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tablewidgets.teaching.reading import read_script
from tests.teaching.learner import Learner

COURT = ["Assassin", "Jailer", "Trader", "Oracle"]
PILES = {"crab": ["crab-4", "crab-1"], "squid": ["squid-1"], "seahorse": ["seahorse-1"], "jellyfish": ["jellyfish-2"]}
TWO_PILES = {
    "position": {"players": [{"pearls": 0}, {"hand": ["shellfish-5"], "pearls": 0}], "court": COURT, "council": PILES},
    "goal": ["'crab' in me.hand", "'squid' in me.hand"],
    "solution": ["council crab", "council squid"],
    "replies": ["council seahorse"],
    "hint": "Two piles.",
    "wrong": {"council seahorse": "No seahorses."},
}


def lesson(*steps):
    return {"game": "abyss", "title": "Piles", "step": list(steps)}


def learner(*steps):
    return Learner(read_script(lesson(*steps)))


def test_every_right_way_passes_and_the_rival_follows_the_script():
    page = learner(TWO_PILES)

    page.run(["council squid"])
    assert (page.lesson["state"], page.lesson["left"]) == ("open", 1)
    assert game_of(page.course.cursor).history()[-1]["move"] == "council seahorse"
    page.run(["council crab"])

    assert (page.lesson["state"], page.view["moves"], page.view["bot_due"]) == ("right", [], False)


def test_a_move_is_wrong_as_soon_as_the_goal_is_out_of_reach():
    page = learner(TWO_PILES)

    page.run(["council jellyfish"])

    assert (
        page.progress["feedback"] == "Learner takes the jellyfish pile (1 card). After that, the goal is out of reach."
    )
    assert page.lesson["hint"] == [{"paragraph": ["Two piles."]}]
    assert page.course.cursor.ply == 1
    assert "takes no move just now" in page.refusal("play", move="council crab")[1]


def test_a_retry_takes_back_only_the_wrong_move():
    page = learner(TWO_PILES)
    page.run(["council crab"], ["council jellyfish"])

    page.do("lesson", do="retry")

    assert [row["move"] for row in game_of(page.course.cursor).history()] == ["council crab", "council seahorse"]
    assert (page.progress["state"], page.progress["mistakes"]) == ("open", 1)
    page.do("lesson", do="retry")
    assert page.course.cursor.ply == 0


def test_an_illegal_move_gets_its_refusal_and_is_no_mistake():
    page = learner(TWO_PILES)

    assert page.refusal("play", move="council shellfish")[0] == "A24"
    assert (page.progress["state"], page.progress["mistakes"]) == ("open", 0)


def test_help_gives_the_hint_and_then_a_move_that_works_from_here():
    page = learner(TWO_PILES)
    page.run(["council squid"])
    assert not page.lesson["hint"]

    page.do("lesson", do="help")
    assert page.lesson["hint"] and not page.lesson["shown"]
    page.do("lesson", do="help")

    assert (page.lesson["shown"]["steps"], page.progress["hints"]) == (["council crab"], 2)


def test_the_page_gets_no_answer_and_no_secret_ahead_of_time():
    page = learner(TWO_PILES | {"done": "Well done."})
    page.run(["council squid"])

    sent = json.dumps([page.views, page.replies])

    assert [word for word in ("shellfish-5", "Two piles", "No seahorses", "Well done") if word in sent] == []
    for kind, fields in [("viewpoint", {"viewpoint": "all"}), ("export", {"what": "record"}), ("analyse", {})]:
        assert page.refusal(kind, **fields)[1] == "That control is left off this table."


def test_the_next_step_goes_on_from_the_authors_way_and_says_so():
    first = {"position": TWO_PILES["position"], "goal": "me.hand", "solution": "council crab"}
    page = learner(first, {"replies": "council seahorse", "solution": "council squid"})
    page.run(["council squid"])
    click = page.intent("lesson", do="open", step=1)

    page.post(click)
    page.wait()

    assert page.lesson["switched"]
    assert page.view["board"]["players"][0]["hand"] == ["crab-1", "crab-4"]
    assert page.post(click | {"id": "again"})["stale"]


def test_progress_is_read_and_observed_from_python():
    widget, seen = tw.lesson(lesson(TWO_PILES, {"say": "The end."})), []
    widget.observe(lambda change: seen.append(change.new["state"]), "progress")

    widget.play("council seahorse")
    with pytest.raises(tw.TableError, match=r"Call retry\(\)"):
        widget.play("council crab")
    widget.retry()
    widget.play("council crab", "council squid")
    widget.next()

    assert seen == ["wrong", "open", "right", "read"]
    assert widget.progress == {
        "id": "piles",
        "step": 2,
        "steps": 2,
        "state": "read",
        "feedback": "",
        "passed": [1, 2],
        "finished": True,
        "mistakes": 1,
        "hints": 0,
        "completed": ["piles"],
    }
    with pytest.raises(tw.TableError, match="last step"):
        widget.next()


def test_a_move_on_the_lessons_game_is_judged_and_the_game_can_be_kept():
    widget = tw.lesson(lesson(TWO_PILES))

    widget.game.play("council seahorse")

    assert widget.progress["feedback"] == "No seahorses."
    with pytest.warns(UserWarning, match="is Python code"):
        assert tw.loads(widget.game.record()).position() == widget.game.position()


def test_a_guided_game_gives_tips_and_tells_why_it_was_lost():
    position = {"players": [{"hand": ["crab-2"]}, {"lords": ["Miller", "Shopkeeper"]}], "court": COURT, "closer": 1}
    tips = [{"when": "phase == 'explore'", "say": "Take it."}, {"say": "Your last turn."}]
    page = learner({"position": position | {"council": PILES}, "guided": True, "tips": tips})
    assert page.lesson["tip"] == [{"paragraph": ["Your last turn."]}] and "review" not in page.view["controls"]

    page.run(["council squid"])

    assert page.progress["feedback"] == "You lost, 3 to 19. The largest gap was in Lords: 0 against 19."
    assert page.progress["finished"] and "review" in page.view["controls"]


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_one_puzzle_leads_to_the_next_and_the_progress_is_kept(game_id):
    rows = tw.puzzles(game_id)
    page = Learner(tw.puzzle(game_id, rows[0]["id"])._presenter.course.script)
    page.run(*page.course.stage.solved.runs)

    page.do("lesson", do="following")

    assert (page.progress["id"], page.progress["completed"]) == (rows[1]["id"], [rows[0]["id"]])
    assert tw.puzzles(game_id, lang="fa")[1]["title"] in repr(tw.puzzle(game_id, 2, lang="fa"))
    assert tw.puzzles(game_id, lang="fa")[1]["title"] != rows[1]["title"] == page.lesson["title"]
