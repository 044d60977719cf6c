"""scripts/lowest.txt tests what pyproject.toml promises."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["anywidget", "ipywidgets", "traitlets"])
def test_the_lowest_declared_version_is_the_one_that_is_tested(name):
    def version(lines, operator):
        (found,) = (each for each in map(Requirement, lines) if each.name == name)
        return next(Version(each.version) for each in found.specifier if each.operator == operator)

    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    tested = [line for line in (ROOT / "scripts/lowest.txt").read_text("utf-8").splitlines() if line[0] != "#"]

    assert version(declared, ">=") == version(tested, "==")
