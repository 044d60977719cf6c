"""Users need no Node and no checkout: both ways of installing bring the bundle, the data and the catalogues."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.error import URLError

import pytest

from tests.browser.lab import HTTP

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip"]
OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
SMOKE = """
import tablewidgets as tw
for name in tw.game_ids():
    table = tw.play(name)
    table.game.step(tw.bot("strong", iterations=1))  # it reads the weights
    assert table.ply == 1 and "data-tw-game" in table._bundle.content["code"] and "<svg" in table.game.to_svg()
    assert "Permission is hereby granted" in tw.export(table, "game.html", light=True).read_text("utf-8")
    assert table.game._cursor.rules.display.rulebook()
    assert repr(tw.rules(name, lang="sv")) != repr(tw.rules(name))
    assert tw.lesson(name, 1).progress["state"] == tw.puzzle(name, 1).progress["state"] == "open"
    assert tw.lessons(name, lang="fa") != tw.lessons(name)
print(tw.__file__)
"""


def notebooks_served_by_lab(folder, environment):
    """Start `tablewidgets lab` from an installed copy, ask its JupyterLab what it has, and stop it."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    own = {name: str(folder / "jupyter") for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR")}
    command = [sys.executable, "-m", "tablewidgets", "lab", "--", "--no-browser", "--ip=127.0.0.1", f"--port={port}"]
    token = secrets.token_hex(16)
    with subprocess.Popen(command, cwd=folder, env=environment | own | {"JUPYTER_TOKEN": token}) as lab:
        try:
            for _ in range(600):
                with suppress(URLError), HTTP.open(f"http://127.0.0.1:{port}/api/contents?token={token}") as reply:
                    return sorted(entry["name"] for entry in json.load(reply)["content"])
                assert lab.poll() is None
                time.sleep(0.1)
            raise AssertionError("JupyterLab never answered.")
        finally:
            lab.terminate()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays_outside_the_checkout(tmp_path, source):
    tools, site = tmp_path / "bin", tmp_path / "site"
    tools.mkdir()
    (tools / "git").symlink_to(shutil.which("git"))
    without_node = os.environ | {"PATH": str(tools)}

    def run(*command, **more):
        done = subprocess.run(command, cwd=tmp_path, env=without_node | more, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(*PIP, "wheel", *OFFLINE, str(ROOT))
        requirement = str(next(tmp_path.glob("*.whl")))
    run(*PIP, "install", *OFFLINE, "--target", str(site), requirement)

    assert Path(run(sys.executable, "-c", SMOKE, PYTHONPATH=str(site)).strip()).is_relative_to(site)
    if source == "wheel":
        served = notebooks_served_by_lab(tmp_path, without_node | {"PYTHONPATH": str(site)})
        assert served == sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
