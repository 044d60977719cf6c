import pytest

from tests.widgets.kernel import running_kernel


@pytest.fixture
def kernel(toy, tmp_path):
    with running_kernel(tmp_path) as kernel:
        yield kernel
