"""Stands in for a kernel and its page: a real IPython shell, which is told what JupyterLab would tell it."""

import itertools
from contextlib import contextmanager

import ipywidgets
from ipykernel import kernelbase
from ipykernel.comm import CommManager
from IPython import get_ipython
from IPython.core.interactiveshell import InteractiveShell
from jupyter_client.session import Session
from traitlets.config import Config

_ids = itertools.count()


class Kernel:
    def __init__(self, shell):
        self.shell, self.published = shell, []
        shell.display_pub.publish = lambda data, *_, **more: self.published.append((data, more.get("update", False)))

    def __getitem__(self, name):
        return self.shell.user_ns[name]

    def run(self, source, cell=None, deleted=()):
        """Without `cell` it is a new one."""
        about = {"cellId": cell or f"cell-{next(_ids)}", "deletedCells": list(deleted)}
        self.shell.parent_header = {"header": {"msg_id": f"run-{next(_ids)}"}, "metadata": about}
        self.shell.run_cell(source, store_history=True).raise_error()

    def tell(self, widget, **message):
        """A message from the page, by way of the widget's comm."""
        assert widget.model_id  # as displaying it would, this opens it
        widget.comm.handle_msg({"content": {"data": {"method": "custom", "content": message}}, "buffers": []})

    def click(self, widget, move):
        self.tell(widget, type="play", move=move, at=widget._view["at"])


def kernel_for_comms():
    """The comms of ipywidgets 7 carry nothing without a kernel. This one has no sockets."""

    class Unconnected(kernelbase.Kernel):
        shell = property(lambda _: get_ipython())

    kernel = Unconnected.instance(session=Session())
    kernel.comm_manager = CommManager(kernel=kernel)


@contextmanager
def running_kernel(folder):
    ipywidgets.Widget.close_all()
    config = Config(HistoryManager={"enabled": False})
    shell = InteractiveShell.instance(config=config, ipython_dir=str(folder))
    try:
        kernel = Kernel(shell)
        kernel.run("import ipywidgets, tablewidgets as tw")
        yield kernel
    finally:
        ipywidgets.Widget.close_all()
        shell.restore_sys_module_state()
        shell.cleanup()
        InteractiveShell.clear_instance()
