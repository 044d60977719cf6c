"""Reads a notebook and runs it in a kernel of its own. It needs the `export` extra."""

import json
import os
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Final

import nbformat
from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbconvert.filters.ansi import strip_ansi

from ..presenter.keeping.keeper import EXPORTING
from ..text.errors import TableError, quote
from .cells.hiding import Hiding, read_hiding
from .kernel_side import VIEW

_LONGEST_SOCKET_FOLDER: Final = 90


def read_notebook(path: Path) -> Any:
    try:
        # json works out the encoding of bytes, byte order marks included.
        data = json.loads(path.read_bytes())
        notebook = nbformat.reads(json.dumps(data), as_version=4)
        language = str(notebook.metadata.get("kernelspec", {}).get("language", "python"))
        cells = list(notebook.cells)
    except OSError as error:
        raise TableError(f"Cannot read {quote(str(path))}: {error.strerror}.") from error
    except Exception as error:  # nbformat trips over bad input in many ways, asserts among them
        raise TableError(f"{quote(str(path))} is not a notebook, or is damaged: {str(error)[:200]}") from None
    if language.lower() != "python":
        raise TableError(f"{quote(str(path))} is not a Python notebook.")
    for number, cell in enumerate(cells, 1):
        if fault := _damage(cell):
            raise TableError(f"Cell {number} of {quote(str(path))} is damaged: {fault}.")
    return notebook


def _damage(cell: Any) -> str | None:
    if cell.get("cell_type") not in ("code", "markdown", "raw"):
        return "it is not code, Markdown or raw"
    if not isinstance(cell.get("source"), str):
        return "its source is not text"
    if not isinstance(cell.metadata.get("jupyter") or {}, dict):
        return 'its metadata "jupyter" is not an object'
    if not isinstance(cell.metadata.get("tags", []), list | str):
        return "its tags are not a list"
    return None


def run_notebook(notebook: Any, folder: Path, *, code: bool = True, lang: str | None = None) -> dict[str, Any]:
    """Fill in its outputs, and return what `kernel_side.write_payload` found."""
    # Not the notebook's own kernel: the file's engine must be the release that made its tables.
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook, manager, record_timing=False, store_widget_state=True, on_cell_executed=_show_help
    )
    client.reset_execution_trackers()
    environment = os.environ | {EXPORTING: lang or "1"}
    # The kernel must find the package that we are, wherever it starts.
    paths = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    environment["PYTHONPATH"] = os.pathsep.join(map(os.path.realpath, paths))
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        if os.name == "posix" and len(os.fsencode(scratch)) < _LONGEST_SOCKET_FOLDER:
            # Over TCP the kernel prints a warning about eavesdroppers.
            manager.transport, manager.ip = "ipc", f"{scratch}/kernel"
        try:
            stack.enter_context(client.setup_kernel(cwd=str(folder), env=environment, cleanup_kc=True))
        except (OSError, RuntimeError, NoSuchKernel) as error:
            advice = "Check that ipykernel is installed, and that no file beside the notebook hides one of its modules."
            raise TableError(f"The kernel did not start, so nothing was exported: {error}. {advice}") from error
        _listen_after_sending(client.kc)
        hidings = [read_hiding(cell, code=code) for cell in notebook.cells]
        for index, (cell, hiding) in enumerate(zip(notebook.cells, hidings, strict=True)):
            written, cell.source = cell.source, hiding.source  # a traceback would quote the directives
            _run_cell(client, index, f"Cell {index + 1} of the notebook", may_fail=hiding.may_fail)
            cell.source = written
        path = Path(scratch) / "payload.json"
        arguments = f"{_widgets_shown(notebook.cells, hidings)!r}, {str(path)!r}, {lang!r}"
        source = f"__import__('tablewidgets.sharing.kernel_side', fromlist=['']).write_payload({arguments})"
        notebook.cells.append(nbformat.v4.new_code_cell(source))
        _run_cell(client, len(notebook.cells) - 1, "Packing the notebook's tables")
        notebook.cells.pop()
        found: dict[str, Any] = json.loads(path.read_text("utf-8"))
    return found


def _listen_after_sending(kernel: Any) -> None:
    """nbclient sends for Output widgets while it awaits a reply, and ZeroMQ may then never signal that reply."""
    channel, send = kernel.shell_channel, kernel.shell_channel.send
    channel.send = lambda message: (send(message), channel.socket.events)  # reading the events renews the signal


def _widgets_shown(cells: Sequence[Any], hidings: Sequence[Hiding]) -> dict[str, int]:
    """By model id, the number of the first cell that shows each. No other is packed."""
    shown: dict[str, int] = {}
    for number, (cell, hiding) in enumerate(zip(cells, hidings, strict=True), 1):
        for output in hiding.kept(cell.get("outputs", [])):
            if isinstance(view := output.get("data", {}).get(VIEW), dict):
                shown.setdefault(str(view.get("model_id")), number)
    return shown


def _show_help(cell: Any, execute_reply: Any, **_: object) -> None:
    """The answer to `len?` comes beside the outputs, and JupyterLab puts it among them."""
    for payload in execute_reply["content"].get("payload", ()):
        if payload.get("source") == "page":
            cell.outputs.append(nbformat.v4.new_output("display_data", payload["data"]))


def _run_cell(client: NotebookClient, index: int, what: str, *, may_fail: bool = False) -> None:
    cell = client.nb.cells[index]
    client.allow_errors = may_fail
    try:
        client.execute_cell(cell, index, execution_count=client.code_cells_executed + 1)
    except CellExecutionError as error:
        fault = strip_ansi(f"{error.ename}: {error.evalue}")
        advice = 'If it is meant to fail, tag the cell "raises-exception".' if what.startswith("Cell") else ""
        raise TableError(f"{what} failed, so nothing was exported. {fault}\n{advice}".strip()) from None
    except nbformat.ValidationError as error:
        raise TableError(f"{what} has an output that no notebook can hold: {error.message[:200]}") from None
    except DeadKernelError:
        raise TableError(f"{what} killed the kernel, so nothing was exported.") from None
