"""Runs a real JupyterLab on loopback and drives it from Chromium."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, nullcontext
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary
from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import sync_playwright

from scripts.run import find_chromium

SETTINGS = {
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}
# Parts of JupyterLab that no test uses. Some redraw whenever the kernel turns busy or idle, so twice for every click.
FRILLS = [
    *(f"@jupyterlab/{name}-extension" for name in ("statusbar", "debugger", "lsp", "toc", "running", "cell-toolbar")),
    *(f"@jupyterlab/{name}-extension" for name in ("extensionmanager", "celltags", "metadataform", "terminal")),
    *(f"@jupyterlab/notebook-extension:{name}" for name in ("execution-indicator", "tools", "active-cell-tool")),
    "@jupyterlab/notebook-extension:metadata-editor",
    "@jupyterlab/notebook-extension:language-server",
    "@jupyterlab/notebook-extension:toc",
    "@jupyterlab/fileeditor-extension:language-server",
    "@jupyterlab/application-extension:faviconbusy",
    "@jupyter-notebook/lab-extension",
    "@voila-dashboards/jupyterlab-preview",
]
SERVER_FRILLS = ["jupyter_lsp", "jupyter_server_terminals", "notebook", "voila.server_extension"]
READY = """() => {
    const panel = window.jupyterapp?.shell.currentWidget;
    const kernel = panel?.context?.isReady && panel.sessionContext?.session?.kernel;
    return kernel && kernel.connectionStatus === "connected" && kernel.status === "idle";
}"""
EXECUTE = """async (code) => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    return (await kernel.requestExecute({code, user_expressions: {value: "_value"}}).done).content;
}"""
# Playwright's own waiting polls ever more slowly, which adds up over a game of several hundred clicks.
AT_REST = """(table) => new Promise((rested, stuck) => {
    const check = () => table.dataset.busy === "false" && (watcher.disconnect(), clearTimeout(limit), rested());
    const watcher = new MutationObserver(check), limit = setTimeout(stuck, 120000, new Error("The table stays busy."));
    watcher.observe(table, {attributeFilter: ["data-busy"]});
    check();
})"""
# The middle of a target that is still, in sight and uncovered. Playwright takes several frames to find that out.
AIM = """(table, selector) => {
    const target = CSS.supports(`selector(${selector})`) && table.querySelector(selector);
    if (!target || target.disabled || table.dataset.busy === "true") return null;
    const {x, y, width, height} = target.getBoundingClientRect(), middle = [x + width / 2, y + height / 2];
    const moving = table.getAnimations({subtree: true}).some(({effect}) => effect.target.contains(target));
    return !moving && target.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""
WAY_TO = """(table, move) => {
    const own = `[data-move='${move}']`;
    if (table.querySelector(`.tw-piece${own}`)) return [`.tw-piece${own}`];
    const pieces = table.querySelector(own) ? [] : [...table.querySelectorAll("[data-choose]")];
    const piece = pieces.find(({dataset}) => dataset.choices.split(",").includes(move));
    return piece ? [`[data-choose='${piece.dataset.choose}']`, own] : [own];
}"""
RESIZE = """(table, width) => {
    table.parentElement.style.width = `${width}px`;
    window.dispatchEvent(new Event("resize"));  // the table finds its layout now, and not in the next frame
    return table.offsetWidth;
}"""
# For a usual selector Playwright searches every element for a shadow root, on each use.
TABLES = "css:light=.tw-table"
WINDOW = {"width": 1400, "height": 1100}
# No proxy: the server is on this machine.
HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def with_fixed_fonts():
    """The environment for any browser that a test starts."""
    return os.environ | {"FONTCONFIG_FILE": str(Path(__file__).with_name("fonts.conf"))}


@contextmanager
def running_chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags, env=with_fixed_fonts())
        yield browser
        browser.close()


def write_json(path, values):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(values))


def switch_frills_off(folder):
    page = {"disabledExtensions": dict.fromkeys(FRILLS, True)}
    server = {"ServerApp": {"jpserver_extensions": dict.fromkeys(SERVER_FRILLS, False)}}
    panel = {"toolbar": [{"name": "executionProgress", "disabled": True}]}
    write_json(folder / "config/labconfig/page_config.json", page)
    write_json(folder / "config/jupyter_server_config.json", server)
    write_json(folder / "settings/@jupyterlab/notebook-extension/panel.jupyterlab-settings", panel)


@contextmanager
def running_lab(folder, browser=None, *, frills=True, by_our_command=False):
    """`by_our_command` starts it with `tablewidgets lab`, and leaves saving as that sets it."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    for plugin, values in SETTINGS.items():
        if not (by_our_command and "autosave" in values):
            write_json(folder / "settings" / f"{plugin}.jupyterlab-settings", values)
    if not frills:
        switch_frills_off(folder)
    (folder / "notebooks").mkdir(exist_ok=True)
    token = secrets.token_hex(16)
    own = {"JUPYTERLAB_SETTINGS_DIR": "settings", "JUPYTERLAB_WORKSPACES_DIR": "workspaces"}
    own |= {"JUPYTER_DATA_DIR": "data", "JUPYTER_CONFIG_DIR": "config", "IPYTHONDIR": "ipython"}
    own |= {"TABLEWIDGETS_GAMES": "games"}
    environment = os.environ | {name: str(folder / place) for name, place in own.items()}
    environment |= {"JUPYTER_TOKEN": token, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    program = ["tablewidgets", "lab", ".", "--"] if by_our_command else ["jupyterlab", "--allow-root"]
    command = [sys.executable, "-m", *program, "--no-browser", "--ip=127.0.0.1", f"--port={port}"]
    command += ["--ServerApp.port_retries=0", "--LabApp.expose_app_in_browser=True"]
    command += ["--LabApp.extension_manager=readonly"]
    with (folder / "lab.log").open("w") as log:
        server = subprocess.Popen(command, cwd=folder / "notebooks", env=environment, stdout=log, stderr=log)
    try:
        with nullcontext(browser) if browser else running_chromium() as chromium:
            lab = Lab(chromium, f"http://127.0.0.1:{port}", token, folder)
            lab.wait_until_up(server)
            yield lab
    finally:
        server.terminate()
        server.wait(30)


class Lab:
    def __init__(self, browser, address, token, folder):
        self.browser, self.address, self.token, self.folder = browser, address, token, folder

    def wait_until_up(self, server):
        for _ in range(600):
            if server.poll() is not None:
                break
            try:
                return self.call("status")
            except urllib.error.URLError:
                time.sleep(0.1)
        raise RuntimeError((self.folder / "lab.log").read_text())

    def call(self, path, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        with HTTP.open(urllib.request.Request(f"{self.address}/api/{path}", headers=headers, method=method)) as reply:
            return json.loads(reply.read() or "null")

    def write(self, saved=None, *, trusted=False):
        """Put a notebook in the server's folder, and return its name."""
        name = f"{secrets.token_hex(4)}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        document = saved or nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
        for cell in document.cells:
            cell.metadata.pop("trusted", None)
        nbformat.write(document, self.folder / "notebooks" / name)
        if trusted:
            NotebookNotary(data_dir=str(self.folder / "data")).sign(nbformat.read(self.folder / "notebooks" / name, 4))
        return name

    @contextmanager
    def notebook(self, scale=1, *, saved=None, trusted=False):
        """A notebook with a kernel of its own. It is empty, or else one that was saved elsewhere."""
        with self.open(self.write(saved, trusted=trusted), scale) as notebook:
            yield notebook

    @contextmanager
    def open(self, name, scale=1):
        context = self.browser.new_context(viewport=WINDOW, device_scale_factor=scale)
        context.route(lambda url: not url.startswith((self.address, "blob:")), lambda route: route.abort())
        try:
            # In a shared workspace, a reload could come back to another test's notebook.
            yield Notebook(
                context.new_page(), f"{self.address}/lab/workspaces/{Path(name).stem}/tree/{name}?token={self.token}"
            )
        finally:
            context.close()
            self.stop_kernel(name)

    def stop_kernel(self, name):
        for session in self.call("sessions"):
            if session["path"] == name:
                self.call(f"sessions/{session['id']}", "DELETE")


class Notebook:
    def __init__(self, page, url):
        self.page = page
        self.errors, self.received = [], []
        """Uncaught exceptions in the page, and every frame that the kernel sent to it."""
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda frame: self.received.append(frame)))
        page.set_default_timeout(30_000)
        page.goto(url)
        page.wait_for_function(READY, timeout=120_000)
        page.evaluate("jupyterapp.restored")
        self.python("import tablewidgets as tw")

    def command(self, name, **args):
        self.page.evaluate("async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, args])

    def reload(self, *, may_retry=True):
        """Until a table shows. On a busy machine ipywidgets may miss the kernel's widgets, and only that is retried."""
        said = []
        self.page.on("console", lambda message: said.append(message.text))
        self.page.reload()
        self.page.wait_for_function(READY, timeout=120_000)
        try:
            return self.table(0)
        except PageTimeout:
            if may_retry and any("widget model not found" in text for text in said):
                return self.reload(may_retry=False)
            raise

    def paint(self, wanted):
        """A transparent page is laid out and clicked as usual, and spares the time that drawing its pixels takes."""
        self.page.evaluate("wanted => { document.body.style.opacity = Number(wanted) }", wanted)

    def clear(self):
        """Leave one empty cell."""
        for name in ("select-all", "delete-cell"):
            self.command(f"notebook:{name}")
        self.page.locator(TABLES).first.wait_for(state="detached")

    def run(self, source):
        """Run the source in a new last cell, as a user would."""
        self.page.evaluate(
            """(source) => {
                const notebook = jupyterapp.shell.currentWidget.content, cells = notebook.model.sharedModel;
                cells.addCell({cell_type: "code", source, metadata: {trusted: true}});
                notebook.deselectAll();
                notebook.activeCellIndex = cells.cells.length - 1;
            }""",
            source,
        )
        self.command("notebook:run-cell")
        failures = self.page.locator(".jp-Cell").last.locator("[data-mime-type='application/vnd.jupyter.stderr']")
        assert failures.all_inner_texts() == []

    def python(self, statements="", value="None"):
        """Run statements in the kernel, out of sight, and return `value` by way of JSON."""
        code = f"{statements}\nimport json as _json; _value = _json.dumps({value}).encode().hex()"
        reply = self.page.evaluate(EXECUTE, code)
        assert reply["status"] == "ok", reply.get("evalue")
        return json.loads(bytes.fromhex(reply["user_expressions"]["value"]["data"]["text/plain"].strip("'")))

    def value(self, expression):
        return self.python(value=expression)

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name.capitalize()}")
        self.page.wait_for_selector(f"body[data-jp-theme-light='{str(name == 'light').lower()}']", state="attached")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def show(self, source):
        """Run a cell that displays a table, and return the last table on the page."""
        before = self.page.locator(TABLES).count()
        self.run(source)
        return self.table(before)

    def table(self, index):
        table = TableOnPage(self.page.locator(TABLES).nth(index))
        table.root.wait_for()
        return table


class TableOnPage:
    def __init__(self, root):
        self.root = root

    def __call__(self, selector):
        return self.root.locator(selector)

    def evaluate(self, function, argument=None):
        """As `root.evaluate`, in one round trip for its three."""
        call = f"([table], argument) => table ? Promise.all([({function})(table, argument)]) : null"
        found = self.root.evaluate_all(call, argument)
        return found[0] if found else self.root.evaluate(function, argument)

    def rest(self):
        """Wait until no intent, bot or animation is pending."""
        self.evaluate(AT_REST)
        return self

    @property
    def ply(self):
        return int(self.root.get_attribute("data-ply"))

    def click(self, selector):
        if middle := self.evaluate(AIM, selector):
            self.root.page.mouse.click(*middle)
        else:
            # Playwright holds back from what is aria-disabled; a person does not.
            target = self(selector).first
            target.click(force=target.get_attribute("aria-disabled") == "true")
        return self.rest()

    def act(self, action):
        return self.click(f"[data-action='{action}']")

    def play(self, *moves):
        """Click each move on its piece, or on the button that its piece offers."""
        for move in moves:
            for selector in self.evaluate(WAY_TO, move):
                self.click(selector)
        return self

    def answer(self, text):
        """Answer a lesson's question, by its button or by typing."""
        if self("[data-answer]").count():
            return self.click(f"[data-answer='{text}']")
        self(".tw-answers input").fill(text)
        return self.act("answer")

    def set_pace(self, pace):
        self("[data-action='menu']").click()
        self.root.get_by_role("button", name=pace).click()
        self("[data-action='close']").click()

    def narrow_to(self, width):
        """Size the table's holder, which is much quicker than sizing the window."""
        assert self.evaluate(RESIZE, width) == width
        return self

    def at_widths(self, *widths):
        for width in widths:
            self.narrow_to(width)
            yield width

    def set_width(self, width):
        """Size the window so that the notebook leaves the table this much room."""
        page = self.root.page
        for _ in range(6):
            missing = width - round(self.root.evaluate("table => table.parentElement.clientWidth"))
            if not missing:
                return
            size = page.viewport_size
            page.set_viewport_size({"width": size["width"] + missing, "height": size["height"]})
            page.wait_for_timeout(250)  # JupyterLab lays itself out on a timer
        raise AssertionError(f"The table could not be made {width} px wide.")
