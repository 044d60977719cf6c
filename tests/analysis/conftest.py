import pytest

from tests.toy import Toy


@pytest.fixture
def searched_whole(monkeypatch):
    """The toy game tells that a position with no cards in hands or vaults has only one deal, so it can be solved."""
    monkeypatch.setattr(Toy, "deals", lambda _, state: None if any(state.hands + state.vaults) else [(state, 1.0)])
