"""The page's types are those that Python declares."""

import ast

import pytest

from scripts import typescript


def test_the_generated_files_are_fresh():
    wanted = {target: typescript.typescript(source) for source, target in typescript.targets().items()}
    found = {path: path.read_text("utf-8") for path in (typescript.ROOT / "js" / "src").rglob("*.gen.ts")}

    assert wanted
    assert found == wanted, "Run python -m scripts.typescript"


@pytest.mark.parametrize(
    ("python", "expected"),
    [
        ("list[int | None]", "(number | null)[]"),
        ("dict[str, tuple[Span, bool]]", "Record<string, [Span, boolean]>"),
        ("tuple[str, ...]", "string[]"),
        ("Literal['all', True] | 'Later'", '"all" | true | Later'),
    ],
)
def test_a_type_is_translated(python, expected):
    assert typescript._type(ast.parse(python, mode="eval").body) == expected


def test_nothing_untyped_may_cross():
    with pytest.raises(ValueError, match="Any is no type"):
        typescript._type(ast.parse("dict[str, Any]", mode="eval").body)
