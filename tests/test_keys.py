"""A phrase's key is its id. Logic reads an event's kind and fields, so no code takes a key apart or spells one out."""

import ast
from pathlib import Path

import pytest

import cardlib

PACKAGE = Path(cardlib.__file__).parent
GAME_LOGIC = ("authoring", "bots", "games")
SAYINGS = {key for info in cardlib.GAMES.values() for key in info.phrases if "." in key}


def is_key(node):
    """A request from the browser has a key too, which is a button's."""
    return isinstance(node, ast.Attribute) and node.attr == "key" and ast.unparse(node.value) not in ("request", "self")


def readings_of_keys(source, strict=False):
    """Where it is `strict`, a key may only be handed on to a function."""
    for node in ast.walk(ast.parse(source)):
        parts = [*ast.iter_child_nodes(node)]
        taken_apart = isinstance(node, ast.Attribute | ast.Subscript) and is_key(node.value)
        compared = isinstance(node, ast.Compare) and any(
            isinstance(each, ast.Constant) and each.value in SAYINGS for each in ast.walk(node)
        )
        kept = strict and not isinstance(node, ast.Call) and any(map(is_key, parts))
        if taken_apart or compared or kept:
            yield ast.unparse(node)


def test_no_logic_reads_a_key():
    found = {
        path.name: readings
        for path in PACKAGE.rglob("*.py")
        if (readings := [*readings_of_keys(path.read_text("utf-8"), path.relative_to(PACKAGE).parts[0] in GAME_LOGIC)])
    }
    assert found == {}


@pytest.mark.parametrize(
    ("source", "strict"),
    [
        ("event.key.endswith('.drew')", False),
        ("log[at].key[:4]", False),
        ("name == 'deal.begins'", False),
        ("name in ('winner.won', 'other')", False),
        ("key, data = event.key, event.data", True),
        ("event.key in PLAYS", True),
    ],
)
def test_the_guard_notices(source, strict):
    assert [*readings_of_keys(source, strict)]
