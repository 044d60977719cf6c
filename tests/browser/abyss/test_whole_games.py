"""People click through whole games of Abyss in JupyterLab."""

from tests.browser.whole_games import assert_the_final_score_is_itemised, click_to_the_end

EAGER = ("recruit", "confirm", "plot")


def test_a_person_plays_the_bot_to_the_final_score(notebook):
    table = notebook.show("table = tw.play('abyss', seed=11)\ntable").rest()
    table.narrow_to(900)
    table.set_pace("Fast")

    assert click_to_the_end(notebook, table, seed=1, eager=EAGER) == 0

    assert_the_final_score_is_itemised(notebook, table)
    assert {row["seat"] for row in notebook.value("table.game.history()")} == {0, 1}


def test_two_friends_and_a_bot_finish_a_game_on_a_narrow_screen(notebook):
    table = notebook.show(
        "game = tw.new('abyss', ['Ann', 'Bo', tw.bot('easy')], seed=5, keys='published')\n"
        "while all(len(each['lords']) < 4 for each in game.position()['players']): game.step(tw.bot('easy'))\n"
        "table = tw.play(game)\ntable"
    )
    table.rest().set_width(480)
    table.set_pace("Fast")

    assert click_to_the_end(notebook, table, seed=2, eager=EAGER) > 10

    assert_the_final_score_is_itemised(notebook, table)
