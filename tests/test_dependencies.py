"""pyproject.toml names all that the package imports, each with a floor; and tests share only tests/support."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from itertools import chain

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NEEDS_AN_EXTRA = {ROOT / "cardlib/lab/environment/aec.py": "pettingzoo"}


def imported(paths):
    for path in paths:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def undeclared(paths, requirements):
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}
    modules, providers = set(imported(paths)) - {"cardlib", *sys.stdlib_module_names}, packages_distributions()
    assert "numpy" in modules
    return {module for module in modules if declared.isdisjoint(map(canonicalize_name, providers[module]))}


def test_whatever_is_imported_is_declared():
    assert undeclared({*(ROOT / "cardlib").rglob("*.py")} - {*NEEDS_AN_EXTRA}, PROJECT["dependencies"]) == set()
    for path, extra in NEEDS_AN_EXTRA.items():
        assert undeclared([path], PROJECT["dependencies"] + PROJECT["optional-dependencies"][extra]) == set()


def test_every_requirement_has_a_floor():
    wanted = map(Requirement, chain(PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()))
    assert {each.name for each in wanted if ">=" not in str(each.specifier)} == {"cardlib"}


def test_no_test_imports_another():
    sources = [path for folder in ("tests", "benchmarks") for path in (ROOT / folder).rglob("*.py")]
    importing = re.compile(r"^\s*(from|import) tests\b.*\btest_", re.MULTILINE)
    assert len(sources) > 100
    assert [path.name for path in sources if importing.search(path.read_text(encoding="utf-8"))] == []
