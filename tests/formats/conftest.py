from tests.core.conftest import _toy_everywhere, game_id  # noqa: F401
