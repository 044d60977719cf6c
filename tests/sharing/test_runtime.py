"""Finding Pyodide. The files here are small stand-ins with their own hashes."""

import hashlib
import tarfile

import pytest

import tablewidgets as tw
from tablewidgets.sharing import runtime
from tablewidgets.sharing.runtime import find_runtime
from tests.sharing.serving import lay_out, serving

FILES = {name: f"the contents of {name}".encode() for name in runtime.SHA256}
DAMAGED = FILES | {"pyodide.asm.wasm": b"half"}


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    """It has no npm, an empty cache and an empty CDN."""
    monkeypatch.setattr(runtime, "SHA256", {name: hashlib.sha256(data).hexdigest() for name, data in FILES.items()})
    monkeypatch.delenv(runtime.FOLDER_VARIABLE, raising=False)
    for name, value in {"XDG_CACHE_HOME": tmp_path / "cache", "PATH": tmp_path / "bin", "no_proxy": "*"}.items():
        monkeypatch.setenv(name, str(value))
    with serving(lay_out({}, tmp_path / "cdn")) as address:
        monkeypatch.setattr(runtime, "CDN", address)
        yield


def cache(tmp_path):
    return tmp_path / "cache" / "tablewidgets" / f"pyodide-{runtime.VERSION}"


@pytest.mark.parametrize("inner", ["", "package"])
def test_a_named_folder_comes_first(tmp_path, monkeypatch, inner):
    lay_out(FILES, tmp_path / "own" / inner)
    assert find_runtime(tmp_path / "own") == FILES

    monkeypatch.setenv(runtime.FOLDER_VARIABLE, str(tmp_path / "own"))
    assert find_runtime() == FILES


@pytest.mark.parametrize(("files", "fault"), [({}, "pyodide.mjs is missing"), (DAMAGED, "asm.wasm is damaged")])
def test_a_bad_folder_is_an_error_that_says_what_to_do(tmp_path, files, fault):
    lay_out(FILES, cache(tmp_path))

    with pytest.raises(tw.TableError, match=f"{fault}.*npm pack pyodide@"):
        tw.export(tw.new("abyss"), tmp_path / "a.html", runtime=lay_out(files, tmp_path / "own"))

    assert not (tmp_path / "a.html").exists()


def test_npm_comes_before_the_cdn(tmp_path):
    with tarfile.open(archive := tmp_path / "packed.tgz", "w:gz") as packed:
        packed.add(lay_out(FILES, tmp_path / "package"), "package")
    npm = lay_out({"npm": f"#!/bin/sh\n/bin/cp {archive} pyodide-{runtime.VERSION}.tgz\n".encode()}, tmp_path / "bin")
    (npm / "npm").chmod(0o755)

    assert find_runtime() == FILES


def test_a_download_mends_a_damaged_cache_and_is_made_once(tmp_path):
    lay_out(DAMAGED, cache(tmp_path))
    lay_out(FILES, tmp_path / "cdn")
    assert find_runtime() == FILES

    lay_out(DAMAGED, tmp_path / "cdn")
    assert find_runtime() == FILES


@pytest.mark.parametrize(("files", "fault"), [({}, "cannot be read"), (DAMAGED, "asm.wasm is damaged")])
def test_with_no_good_source_the_error_names_each_and_nothing_is_cached(tmp_path, files, fault):
    lay_out(files, tmp_path / "cdn")

    with pytest.raises(tw.TableError, match=f"(?s)The cache.*npm: it is not on PATH.*{fault}.*--runtime"):
        find_runtime()

    assert not cache(tmp_path).exists()
