"""People click through whole games of Karnag in JupyterLab."""

from tests.browser.whole_games import assert_the_final_score_is_itemised, click_to_the_end

EAGER = ("gem", "capture", "play", "shift", "control")


def test_a_person_plays_the_bot_to_the_final_score(notebook):
    table = notebook.show("table = tw.play('karnag', seed=11)\ntable").rest()
    table.narrow_to(900)
    table.set_pace("Fast")

    assert click_to_the_end(notebook, table, seed=1, eager=EAGER) == 0

    assert_the_final_score_is_itemised(notebook, table)
    assert notebook.value("table.game.view()['round']") == 6


def test_two_friends_and_three_bots_share_a_narrow_screen(notebook):
    hands = [{"cards": ["wind", "pierce"]}, {"cards": ["lure"]}, {}, {}, {}]
    game = f"tw.position('karnag', {{'players': {hands}, 'phase': 'terrain'}}, rounds=1, terrain='random')"
    table = notebook.show(f"table = tw.play({game}, ['Ann', 'Bo', *[tw.bot('easy')] * 3])\ntable")
    table.set_pace("Fast")
    table.rest().set_width(480)

    assert click_to_the_end(notebook, table, seed=2, eager=EAGER) > 1

    assert_the_final_score_is_itemised(notebook, table)
