"""The public names and signatures stay as they are pinned."""

import tablewidgets as tw
from tests.surface import PINNED, describe


def test_the_public_surface_is_the_pinned_one():
    assert describe() == PINNED.read_text("utf-8").splitlines()


def test_the_package_offers_just_its_public_names():
    assert sorted(name for names in tw._MODULES.values() for name in names.split()) == sorted(tw.__all__) == dir(tw)
    assert not hasattr(tw, "find_game_type")
