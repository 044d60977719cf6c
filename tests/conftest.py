import pytest

from tablewidgets.core import registry
from tests.toy import Toy


@pytest.fixture
def toy(monkeypatch):
    """Makes "toy" a game for one test, and gives its rules class."""
    monkeypatch.setitem(registry._loaded, Toy.id, Toy)
    return Toy
