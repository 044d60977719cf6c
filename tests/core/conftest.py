import pytest

import tablewidgets as tw


@pytest.fixture(autouse=True)
def _toy_everywhere(toy):
    """Every test here may start the toy game."""


@pytest.fixture(params=["toy", *tw.game_ids()])
def game_id(request):
    return request.param
