from tests.plugins.conftest import folder, in_a_cell, low_tide, moles, own_registry  # noqa: F401
