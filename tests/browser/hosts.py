"""Runs Notebook 7, Voila and marimo on loopback, as lab.py runs JupyterLab."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.error
from contextlib import contextmanager
from pathlib import Path

import nbformat

from tests.browser.lab import HTTP, SETTINGS, WINDOW, Lab, Notebook, TableOnPage

KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
OWN_FOLDERS = {
    "JUPYTERLAB_SETTINGS_DIR": "settings",
    "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    "JUPYTER_DATA_DIR": "data",
    "JUPYTER_CONFIG_DIR": "config",
    "IPYTHONDIR": "ipython",
    "TABLEWIDGETS_GAMES": "games",
    "XDG_CONFIG_HOME": "config",
    "XDG_CACHE_HOME": "cache",
    "XDG_STATE_HOME": "state",
}
QUIET = {"MARIMO_SERVER_SKIP_UPDATE_CHECK": "1", "MARIMO_TRACING": "false", "OTEL_SDK_DISABLED": "true"}


@contextmanager
def serving(folder, *arguments, **variables):
    """Run a module as a server in `folder / "notebooks"`, and give its address once that answers."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    environment = os.environ | QUIET | {name: str(folder / place) for name, place in OWN_FOLDERS.items()} | variables
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command, address = [sys.executable, "-m", *arguments, f"--port={port}"], f"http://127.0.0.1:{port}"
    with (folder / "server.log").open("w") as log:
        server = subprocess.Popen(
            command, cwd=notebooks(folder), env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    try:
        for _ in range(1200):
            assert server.poll() is None, (folder / "server.log").read_text()
            if answers(address):
                break
            time.sleep(0.1)
        yield address
    finally:
        server.terminate()
        server.wait(30)
        print((folder / "server.log").read_text()[-5_000:])  # shown if the test fails


def answers(address):
    try:
        HTTP.open(f"{address}/favicon.ico").close()
    except urllib.error.URLError as error:
        return isinstance(error, urllib.error.HTTPError)
    return True


def notebooks(folder):
    (folder / "notebooks").mkdir(exist_ok=True)
    return folder / "notebooks"


def write_setting(folder, plugin, values):
    path = folder / "settings" / f"{plugin}.jupyterlab-settings"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(values))


def write_notebook(folder, name, cells):
    document = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells], metadata=KERNEL)
    nbformat.write(document, notebooks(folder) / name)


@contextmanager
def new_page(browser, address):
    """It can reach only that server."""
    context = browser.new_context(viewport=WINDOW, reduced_motion="reduce")
    context.route(lambda url: not url.startswith((f"{address}/", "blob:")), lambda route: route.abort())
    try:
        yield context.new_page()
    finally:
        context.close()


class Visit:
    """A page that shows a whole notebook, already run."""

    def __init__(self, page, url):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.set_default_navigation_timeout(120_000)  # Voila's page loads only once a new kernel has run every cell
        page.goto(url)

    def table(self, index):
        table = TableOnPage(self.page.locator(".tw-table:not(.tw-excerpt)").nth(index))
        table.root.wait_for(timeout=120_000)
        return table


@contextmanager
def running_jupyter(folder, browser):
    """Notebook 7's server, which also has JupyterLab. Its settings are its own."""
    for plugin, values in SETTINGS.items():
        write_setting(folder, plugin, values)
    token = secrets.token_hex(16)
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--ServerApp.port_retries=0"]
    options += [f"--{app}.expose_app_in_browser=True" for app in ("JupyterNotebookApp", "LabApp")]
    options += ["--LabApp.extension_manager=readonly"]
    with serving(folder, "notebook", *options, JUPYTER_TOKEN=token) as address:
        yield Lab(browser, address, token, folder)


@contextmanager
def notebook_7(jupyter):
    write_notebook(jupyter.folder, "seven.ipynb", [""])
    with new_page(jupyter.browser, jupyter.address) as page:
        yield Notebook(page, f"{jupyter.address}/notebooks/seven.ipynb?token={jupyter.token}")


@contextmanager
def voila(folder, browser, cells, theme="light"):
    write_notebook(folder, "app.ipynb", cells)
    options = ["--no-browser", "--Voila.ip=127.0.0.1", "--Voila.port_retries=0", f"--theme={theme}"]
    # Another test can take a port between Voila's choosing it and the kernel's binding it. The page then never loads.
    options += ["--KernelManager.transport=ipc"]
    with serving(folder, "voila", "app.ipynb", *options) as address, new_page(browser, address) as page:
        yield Visit(page, address)


@contextmanager
def marimo(folder, browser, cells, theme="light"):
    """Its editor, with all the cells run."""
    bodies = ["".join(f"    {line}\n" for line in cell.splitlines()) for cell in cells]
    code = "".join(f"@app.cell\ndef _():\n{body}    return\n\n\n" for body in bodies)
    (notebooks(folder) / "app.py").write_text(f"import marimo\n\napp = marimo.App()\n\n\n{code}")
    (folder / "config" / "marimo").mkdir(parents=True, exist_ok=True)
    (folder / "config" / "marimo" / "marimo.toml").write_text(
        f'[display]\ntheme = "{theme}"\n[runtime]\nauto_instantiate = true\n[save]\nautosave = "off"\n'
        "[completion]\ncopilot = false\n[language_servers.pylsp]\nenabled = false\n"
    )
    token = secrets.token_hex(16)
    options = ["--headless", "--host=127.0.0.1", "--no-sandbox", "--token", f"--token-password={token}"]
    with serving(folder, "marimo", "edit", "app.py", *options) as address, new_page(browser, address) as page:
        yield Visit(page, f"{address}/?access_token={token}")
