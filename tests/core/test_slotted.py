import pickle

import pytest

from tablewidgets.core.slotted import fresh, replace, slotted


@slotted
class Purse:
    owner: str
    coins: int = 3
    gems: list = fresh(list)
    events: list | None = None


def test_fields_are_given_in_order_or_by_name_or_left_at_their_defaults():
    assert repr(Purse("Ann", gems=["jade"])) == "Purse(owner='Ann', coins=3, gems=['jade'])"
    with pytest.raises(TypeError, match="owner"):
        Purse()


def test_a_fresh_default_is_not_shared():
    Purse("Ann").gems.append("jade")

    assert Purse("Bo").gems == []


def test_all_but_the_listener_is_compared():
    assert Purse("Ann", events=[]) == Purse("Ann") == pickle.loads(pickle.dumps(Purse("Ann")))
    assert Purse("Ann") not in (Purse("Bo"), Purse("Ann", 4), Purse("Ann", gems=["jade"]), ("Ann", 3, []))


def test_a_misspelt_field_cannot_be_set():
    with pytest.raises(AttributeError):
        Purse("Ann").coin = 1


def test_replace_leaves_the_original():
    purse = Purse("Ann", 5)

    assert (replace(purse, owner="Bo"), purse) == (Purse("Bo", 5), Purse("Ann", 5))
