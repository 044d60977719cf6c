"""Guards the output folder. A build deletes only files that an earlier build wrote and nobody has changed."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from ...text.errors import TableError

MANIFEST: Final = ".tablewidgets-site.json"
_DRAFT: Final = ".tablewidgets-draft-"
_LEFT_BY_FILE_MANAGERS: Final = {".DS_Store", "Thumbs.db"}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def check_apart(notebooks: Path, out: Path) -> None:
    if out.is_relative_to(notebooks):
        raise TableError(
            f"The output folder {str(out)!r} is inside the folder of notebooks, so the site would contain itself. "
            f"Name one outside it, such as {str(notebooks.parent / f'{notebooks.name}-site')!r}."
        )
    if notebooks.is_relative_to(out):
        raise TableError(
            f"The notebooks are inside the output folder {str(out)!r}, which a build replaces. Name another folder."
        )


def check_replaceable(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise TableError(f"The output {str(out)!r} is a file. Name a new or empty folder.")
    written = _manifest(out)
    strangers = [
        name
        for name, path in _files(out).items()
        if name not in written or path.is_symlink() or _digest(path) != written[name]
    ]
    if strangers:
        some = ", ".join(strangers[:3]) + (f" and {len(strangers) - 3} more" if len(strangers) > 3 else "")
        what = "an earlier site, with files added or changed since" if written else "files that are not a site of ours"
        raise TableError(
            f"The output folder {str(out)!r} holds {what}: {some}. "
            "Nothing was deleted. Move them away, or name a new or empty folder."
        )


def install(site: Path, out: Path) -> int:
    """Put `site` in the place of what `out` holds, wholly or not at all, and return its size in bytes."""
    files = _files(site)
    (site / MANIFEST).write_text(json.dumps({name: _digest(path) for name, path in files.items()}, indent=0))
    size = sum(path.stat().st_size for path in files.values())
    check_replaceable(out)  # again, since the build took a while
    # The folder itself stays: it may be a mount, or a server's or a shell's working directory.
    out.mkdir(parents=True, exist_ok=True)
    earlier = sorted(out.iterdir())
    with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=out) as draft:
        new, old = Path(draft) / "new", Path(draft) / "old"
        shutil.move(site, new)
        old.mkdir()
        moves = [(path, old / path.name) for path in earlier]
        _rename_all(moves + [(path, out / path.name) for path in sorted(new.iterdir())])
    return size


def _rename_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise


def _files(folder: Path) -> dict[str, Path]:
    """All that is worth keeping: not our manifest, nor the draft of a build that was killed."""
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path
        for name, path in found.items()
        if (path.is_symlink() or not path.is_dir())
        and not (name == MANIFEST or name.startswith(_DRAFT) or path.name in _LEFT_BY_FILE_MANAGERS)
    }


def _manifest(out: Path) -> dict[str, str]:
    try:
        written = json.loads((out / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    return written if isinstance(written, dict) else {}


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
