"""Runs JupyterLite's own build, apart from the user's Jupyter configuration and extensions."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from html import escape
from importlib import metadata
from pathlib import Path
from typing import Any, Final
from urllib.parse import quote

from ...text.errors import TableError
from .contents import Contents
from .output import write_files
from .wheels import Wheel, last_lines

_ADDONS: Final = {"static", "lite", "contents", "federated_extensions", "mimetypes", "settings", "translation", "icons"}
_SETTINGS: Final = {
    # A table that scrolls out of sight must stay in the page.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
}
# Every other page reads this one's configuration element.
_FRONT_PAGE: Final = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>tablewidgets</title>
<link rel="icon" href="lab/favicon.ico">
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{{}}</script>
<script>
if (location.protocol !== "file:") {{
  // Some hosts serve a folder without adding the last slash.
  location.replace(location.pathname.replace(/(\\/index\\.html|\\/)?$/, "/") + "{address}");
}}
</script>
</head>
<body>
<p><a href="{address}">{name}</a> opens here, given JavaScript and a web server.
To try the site on this computer, run <code>python3 -m http.server</code> in its folder.</p>
<p><a href="NOTICES.txt">Licences</a></p>
</body>
</html>
"""


def check_installed() -> None:
    advice = "Install tablewidgets with its lite extra: pip install '.[lite]' in a checkout, or pip install "
    advice += "'jupyterlite-core[contents]>=0.8.8,<0.9'."
    try:
        version = metadata.version("jupyterlite-core")
        metadata.version("jupyter-server")
    except metadata.PackageNotFoundError as error:
        raise TableError(f"Building a site needs {error.name}, which is not installed. {advice}") from None
    if not version.startswith("0.8."):
        raise TableError(f"Building a site needs jupyterlite-core 0.8, not {version}. {advice}")


def build(scratch: Path, contents: Contents, wheels: Sequence[Wheel], plugins: Mapping[str, Any]) -> Path:
    """Build the application, its extensions and the contents in `scratch`, and return the site's folder there."""
    project, site = scratch / "project", scratch / "site"
    extensions = {f"wheels/{wheel.file_name}": wheel.data for wheel in wheels if _has_extension(wheel)}
    options = {
        "output_dir": str(site),
        "contents": [str(scratch / "files")],
        "ignore_contents": [],  # the usual list would drop a folder named "lib" or a notebook named "Untitled"
        "apps": ["lab"],
        "federated_extensions": list(extensions),
        "ignore_sys_prefix": ["federated_extensions"],
        "disable_addons": sorted(metadata.entry_points(group="jupyterlite.addon.v0").names - _ADDONS),
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    page = {"appName": "tablewidgets", "litePluginSettings": plugins, "settingsOverrides": _SETTINGS}
    configuration = {
        "jupyter_lite_config.json": {"LiteBuildConfig": options},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
    }
    write_files(project, extensions | {name: json.dumps(value).encode() for name, value in configuration.items()})
    write_files(scratch / "files", contents.files)
    _run(project)
    front = _FRONT_PAGE.format(address=f"lab/index.html?path={quote(contents.first)}", name=escape(contents.first))
    # JupyterLite names its icon late, and by then a browser may have asked for the host's own.
    lab = (site / "lab/index.html").read_bytes().replace(b"</head>", b'<link rel="icon" href="favicon.ico"></head>')
    # Without .nojekyll, GitHub Pages drops the files whose names begin with "_".
    write_files(site, {"index.html": front.encode(), "lab/index.html": lab, ".nojekyll": b""})
    return site


def _has_extension(wheel: Wheel) -> bool:
    return any("/share/jupyter/labextensions/" in name for name in wheel.archive.namelist())


def _run(project: Path) -> None:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("JUPYTERLITE_")}
    done = subprocess.run(
        [sys.executable, "-m", "jupyterlite_core", "build"],
        cwd=project,
        env=environment | {"JUPYTER_NO_CONFIG": "1", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise TableError(
            f"JupyterLite could not build the site. It said:\n{last_lines(done.stderr or done.stdout)}\n"
            "If that names nothing of yours, install tablewidgets with its lite extra in a new virtual environment."
        )
