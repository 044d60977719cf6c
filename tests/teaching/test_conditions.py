import pytest

import tablewidgets as tw
from tablewidgets.teaching.attempt import facts
from tablewidgets.teaching.conditions import Condition

ME = {"pearls": 3, "hand": ["crab-3", "crab-1", "squid-2"], "locations": ["Chasm"]}
ME["lords"] = ["Keeper", {"name": "Elder", "under": "Chasm"}]
GAME = tw.position("abyss", {"players": [ME, {"hand": ["squid-5"], "monster_tokens": [4]}], "threat": 2})
SCOPE = facts(GAME._cursor.rules, GAME._cursor.now.state, 0, scores=True)


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("me.pearls >= 3 and threat == 2", True),
        ("1 < me.pearls - rival.pearls * 2", False),
        ("'keeper' in ME.Lords", True),
        ("'Chasm' in me.lords", False),
        ("me.lords['Elder'].under == 'chasm'", True),
        ("me.lords['Jailer'].under == 'Chasm'", False),
        ("not me.lords['Jailer']", True),
        ("count(me.hand, 'crab') == 2 and 'seahorse' not in me.hand", True),
        ("me.hand[-1] in ('squid', 'monster')", True),
        ("me.hand[7] == 'crab-3' or players[1].pearls == 1", True),
        ("any(lord.under == none for lord in me.lords if lord.name != 'Elder')", True),
        ("me.scores.lords == 9 and not over and not won", True),
        ("“Keeper” in me.lords and me.pearls ≥ 3", True),
    ],
)
def test_a_condition_looks_at_the_position(text, holds):
    Condition(text).check(SCOPE)

    assert Condition(text).holds(SCOPE) is holds


def test_it_sees_no_more_than_the_learner():
    assert Condition("count(rival.hand) == 1 and rival.score == 0").holds(SCOPE)
    with pytest.raises(tw.TableError, match="do not go together"):
        Condition("'squid-5' in rival.hand").check(SCOPE)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("me.pearls = 3", "To compare, write =="),
        ("over and me.perls > 1", "Did you mean 'pearls'"),
        ("cuont(court)", "Did you mean 'count'"),
        ("open('x')", "Unknown function 'open'"),
        ("me.hand.clear()", "only looks at the position"),
        ("me.__class__", "Unknown key '__class__'"),
        ("played.__globals__", "has no keys"),
        ("(lambda: 1)()", "only looks at the position"),
        ("9 ** 9 ** 9", "only looks at the position"),
        ("'a' * 999999999", "do not go together"),
        ("not " * 100 + "over", "nested too deeply"),
        ("over or " * 100 + "over", "at most 600 characters"),
        ("sum(" * 7 + "1" + " for a in court)" * 7, "takes too long"),
    ],
)
def test_anything_else_is_refused(text, error):
    with pytest.raises(tw.TableError, match=error):
        Condition(text).check(SCOPE | {"played": print})
