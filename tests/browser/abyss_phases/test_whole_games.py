"""People click through whole games of Five Phases in JupyterLab."""

from tests.browser.whole_games import assert_the_final_score_is_itemised, click_to_the_end

EAGER = ("recruit", "explore", "claim")


def test_a_person_plays_the_bot_to_the_final_score(notebook):
    table = notebook.show("table = tw.play('abyss-phases', seed=3)\ntable").rest()
    table.set_width(900)
    table.set_pace("Fast")

    assert click_to_the_end(notebook, table, seed=1, eager=EAGER) == 0

    assert_the_final_score_is_itemised(notebook, table)
    assert {row["seat"] for row in notebook.value("table.game.history()")} == {0, 1}


def test_two_friends_and_a_bot_finish_a_game_on_a_narrow_screen(notebook):
    players, options = "['Ann', 'Bo', tw.bot('easy')]", "max_lords=3, explore='forced', free_locations='plenty'"
    table = notebook.show(
        f"game = tw.new('abyss-phases', {players}, seed=5, {options})\n"
        "while game.view()['round'] < 3: game.step(tw.bot('easy'))\n"
        "table = tw.play(game)\ntable"
    )
    table.rest().set_width(480)
    table.set_pace("Fast")

    assert click_to_the_end(notebook, table, seed=2, eager=EAGER) >= 2

    assert_the_final_score_is_itemised(notebook, table)
