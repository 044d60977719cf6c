"""A person clicks through a whole game of Five Phases in JupyterLab."""

from tests.browser.whole_games import assert_the_final_score_is_itemised, click_to_the_end

EAGER = ("recruit", "explore", "claim")


def test_a_person_plays_the_bot_to_the_final_score(notebook):
    table = notebook.show("table = tw.play('abyss-phases', seed=3)\ntable").rest()
    table.narrow_to(900)
    table.set_pace("Fast")

    assert click_to_the_end(notebook, table, seed=1, eager=EAGER) == 0

    assert_the_final_score_is_itemised(notebook, table)
    assert {row["seat"] for row in notebook.value("table.game.history()")} == {0, 1}
