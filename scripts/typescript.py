"""python -m scripts.typescript: write the page's types from the Python that declares them.

The declarations are the TypedDicts and type aliases of each `schema.py`, and of `presenter/protocol`.
"""

from __future__ import annotations

import ast
import json
import os
import textwrap
from collections.abc import Iterator, Sequence
from importlib.util import resolve_name
from itertools import pairwise
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent
_PACKAGE, _PAGE = ROOT / "tablewidgets", ROOT / "js" / "src"
_PLAIN: Final = {"str": "string", "int": "number", "float": "number", "bool": "boolean", "object": "unknown"}


def targets() -> dict[Path, Path]:
    """For each Python file that declares types, the TypeScript file that is made from it."""
    found = {path: _PAGE / "protocol" / f"{path.stem}.gen.ts" for path in _PACKAGE.glob("presenter/protocol/[!_]*.py")}
    for path in _PACKAGE.rglob("schema.py"):
        top, name, *_ = path.relative_to(_PACKAGE).parts
        board = _PAGE / "boards" / name.replace("_", "-") / "schema.gen.ts"
        found[path] = board if top == "games" else _PAGE / "protocol" / f"{path.parent.name}.gen.ts"
    return found


def typescript(path: Path) -> str:
    body = ast.parse(path.read_text("utf-8")).body
    head = f"// Made from {path.relative_to(ROOT).as_posix()} by `python -m scripts.typescript`. Do not edit."
    declarations = [text for node, comment in _documented(body) if (text := _declaration(node, comment))]
    return "\n\n".join(["\n".join([head, *_imports(path, body)]), *declarations]) + "\n"


def _imports(path: Path, body: Sequence[ast.stmt]) -> Iterator[str]:
    known, package = targets(), ".".join(path.parent.relative_to(ROOT).parts)
    for node in body:
        if isinstance(node, ast.ImportFrom) and node.level:
            source = ROOT / (resolve_name("." * node.level + (node.module or ""), package).replace(".", "/") + ".py")
            if source not in known:
                raise ValueError(f"{path} imports {source}, whose types the page does not get.")
            way = Path(os.path.relpath(known[source].with_suffix(""), known[path].parent)).as_posix()
            names = ", ".join(alias.name + (f" as {alias.asname}" if alias.asname else "") for alias in node.names)
            yield f'import type {{ {names} }} from "{way if way.startswith(".") else f"./{way}"}";'


def _documented(body: Sequence[ast.stmt]) -> Iterator[tuple[ast.stmt, str | None]]:
    """Each statement with its docstring: a class's own, or the one that follows a field or an alias."""
    for node, after in pairwise([*body, ast.Pass()]):
        follows = ast.get_docstring(ast.Module([after], []))
        yield node, ast.get_docstring(node) if isinstance(node, ast.ClassDef) else follows


def _declaration(node: ast.stmt, comment: str | None) -> str | None:
    match node:
        case ast.AnnAssign(ast.Name(name), ast.Name("TypeAlias"), ast.expr() as value):
            return f"{_comment(comment)}export type {name} = {_type(value)};"
        case ast.ClassDef(name, bases):
            parents = [_type(base) for base in bases if ast.unparse(base) != "TypedDict"]
            partial = any(keyword.arg == "total" for keyword in node.keywords)
            fields = (_field(*each, partial=partial) for each in _documented(node.body))
            extends = f" extends {', '.join(parents)}" if parents else ""
            return f"{_comment(comment)}export interface {name}{extends} {{\n{textwrap.indent(''.join(fields), '  ')}}}"
    return None


def _field(node: ast.stmt, comment: str | None, *, partial: bool) -> str:
    if not isinstance(node, ast.AnnAssign):
        return ""
    kind = node.annotation
    if isinstance(kind, ast.Subscript) and ast.unparse(kind.value) in ("Required", "NotRequired"):
        partial, kind = ast.unparse(kind.value) == "NotRequired", kind.slice
    return f"{_comment(comment)}{ast.unparse(node.target)}{'?' * partial}: {_type(kind)};\n"


def _type(node: ast.expr) -> str:
    match node:
        case ast.Constant(None):
            return "null"
        case ast.Constant(str(quoted)):
            return _type(ast.parse(quoted, mode="eval").body)
        case ast.Name(name) if name != "Any":
            return _PLAIN.get(name, name)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{_type(left)} | {_type(right)}"
        case ast.Subscript(ast.Name(kind), inner):
            return _generic(kind, inner.elts if isinstance(inner, ast.Tuple) else [inner])
    raise ValueError(f"{ast.unparse(node)} is no type for the page.")


def _generic(kind: str, given: Sequence[ast.expr]) -> str:
    if kind == "Literal":
        return " | ".join(json.dumps(ast.literal_eval(each)) for each in given)
    if kind in ("list", "Sequence") or ast.unparse(given[-1]) == "...":
        item = _type(given[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    parts = ", ".join(map(_type, given))
    return f"[{parts}]" if kind == "tuple" else f"{'Record' if kind in ('dict', 'Mapping') else kind}<{parts}>"


def _comment(text: str | None) -> str:
    return f"/** {' '.join(text.split())} */\n" if text else ""


def main() -> None:
    for stale in _PAGE.rglob("*.gen.ts"):
        stale.unlink()
    for source, target in targets().items():
        target.parent.mkdir(exist_ok=True)
        target.write_text(typescript(source), "utf-8")


if __name__ == "__main__":
    main()
