"""Reads a notebook and runs it in a kernel of its own. It needs the `export` extra."""

from __future__ import annotations

import json
import os
import re
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Final

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

from ..core.errors import TableError, quote
from ..presenter.keeping.keeper import EXPORTING

VIEW: Final = "application/vnd.jupyter.widget-view+json"
_LONGEST_SOCKET_FOLDER: Final = 90


def read_notebook(path: Path) -> Any:
    try:
        # json works out the encoding of bytes, byte order marks included.
        data = json.loads(path.read_bytes())
        notebook = nbformat.reads(json.dumps(data), as_version=4)  # type: ignore[no-untyped-call]
        sources = [cell.source for cell in notebook.cells if cell.cell_type]
    except OSError as error:
        raise TableError(f"Cannot read {quote(str(path))}: {error.strerror}.") from error
    except (ValueError, TypeError, AttributeError, KeyError, RecursionError, nbformat.ValidationError) as error:
        raise TableError(f"{quote(str(path))} is not a notebook, or is damaged: {str(error)[:200]}") from None
    language = str(notebook.metadata.get("kernelspec", {}).get("language", "python"))
    if language.lower() != "python" or not all(isinstance(source, str) for source in sources):
        raise TableError(f"{quote(str(path))} is not a Python notebook.")
    return notebook


def run_notebook(notebook: Any, folder: Path, lang: str | None = None) -> dict[str, Any]:
    """Fill in its outputs, and return what `kernel_side.write_cargo` found."""
    # Not the notebook's own kernel: the file's engine must be the release that made its tables.
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(notebook, manager, record_timing=False, store_widget_state=True)
    client.reset_execution_trackers()
    environment = os.environ | {EXPORTING: "1"}
    # The kernel must find the package that we are, wherever it starts.
    environment["PYTHONPATH"] = os.pathsep.join(
        [*(str(Path(each).resolve()) for each in os.environ.get("PYTHONPATH", "").split(os.pathsep) if each)]
    )
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        if os.name == "posix" and len(os.fsencode(scratch)) < _LONGEST_SOCKET_FOLDER:
            # Over TCP the kernel prints a warning about eavesdroppers.
            manager.transport, manager.ip = "ipc", f"{scratch}/kernel"
        stack.enter_context(client.setup_kernel(cwd=str(folder), env=environment, cleanup_kc=True))
        for index in range(len(notebook.cells)):
            _run_cell(client, index, f"Cell {index + 1} of the notebook")
        shown = [output.get("data", {}).get(VIEW) for cell in notebook.cells for output in cell.get("outputs", ())]
        path = Path(scratch) / "cargo.json"
        arguments = f"{[each['model_id'] for each in shown if each]!r}, {str(path)!r}, {lang!r}"
        source = f"__import__('tablewidgets.sharing.kernel_side', fromlist=['']).write_cargo({arguments})"
        notebook.cells.append(nbformat.v4.new_code_cell(source))  # type: ignore[no-untyped-call]
        _run_cell(client, len(notebook.cells) - 1, "Packing the notebook's tables")
        notebook.cells.pop()
        found: dict[str, Any] = json.loads(path.read_text("utf-8"))
    return found


def _run_cell(client: NotebookClient, index: int, what: str) -> None:
    cell = client.nb.cells[index]
    try:
        client.execute_cell(cell, index, execution_count=client.code_cells_executed + 1)
    except CellExecutionError as error:
        fault = re.sub(r"\x1b\[[\d;]*m", "", f"{error.ename}: {error.evalue}")
        advice = 'If it is meant to fail, tag the cell "raises-exception".' if what.startswith("Cell") else ""
        raise TableError(f"{what} failed, so nothing was exported. {fault}\n{advice}".strip()) from None
    except nbformat.ValidationError as error:
        raise TableError(f"{what} has an output that no notebook can hold: {error.message[:200]}") from None
    except DeadKernelError:
        raise TableError(f"{what} killed the kernel, so nothing was exported.") from None
