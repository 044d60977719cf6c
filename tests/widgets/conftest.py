import ipywidgets
import pytest

from tests.widgets.kernel import kernel_for_comms, running_kernel


@pytest.fixture(autouse=True, scope="session")
def comms():
    if ipywidgets.__version__.startswith("7."):
        kernel_for_comms()


@pytest.fixture
def kernel(toy, tmp_path):
    with running_kernel(tmp_path) as kernel:
        yield kernel
