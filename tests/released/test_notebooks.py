"""The copies of the notebooks that users already have. Their cells run in this process, to save a kernel each."""

import ast
import hashlib

import ipywidgets
import pytest
from IPython.core.formatters import DisplayFormatter

from tests.released import DATA, sample

NOTEBOOKS = {
    "index.ipynb": 1,
    "en/index.ipynb": 1,
    "en/gops.ipynb": 17,
    "ja/hearts.ipynb": 17,
    "en/lab/2_high_and_low.ipynb": 0,
    "own/my-lesson.en.ipynb": 2,
}
"""With the number of widgets in each."""

SETTLED = ("view.hand", "view.legal_moves", "cases[:3]", "print(len(hits)", "print(sum(", "print(51", "first_guess")
"""The cells whose text depends on no wording, bot or interval."""


def run_cell(source, names):
    """The value that the cell would show."""
    tree = ast.parse(source)
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<cell>", "exec"), names)
    return last and eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)


@pytest.mark.parametrize("path", NOTEBOOKS)
@pytest.mark.slow
def test_a_notebook_runs_and_shows_what_it_did(path, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, widgets = {"__name__": "__main__"}, []
    for cell in (cell for cell in sample(path)["cells"] if cell["cell_type"] == "code"):
        value = run_cell(source := "".join(cell["source"]), names)
        if isinstance(value, ipywidgets.Widget):
            widgets.append(value)
            continue
        printed, shown = capsys.readouterr().out, DisplayFormatter().format(value)[0]
        for output in cell["outputs"]:
            assert output.get("data", {}).keys() <= shown.keys(), source
            then = "".join(output.get("text") or output["data"]["text/plain"])
            now = printed if "text" in output else shown["text/plain"]
            if ".rule" in source:  # a rule's id, and then its words
                assert [line.split()[0] for line in now.splitlines()] == [line.split()[0] for line in then.splitlines()]
            elif any(part in source for part in SETTLED) and "image/png" not in output.get("data", {}):
                assert now == then
    assert len(widgets) == NOTEBOOKS[path]
    for widget in widgets:
        widget.close()


def test_the_released_files_are_as_they_were_written():
    listed = dict(line.split()[::-1] for line in (DATA / "SHA256SUMS").read_text().splitlines())
    assert set(NOTEBOOKS) < set(listed)
    assert {path: hashlib.sha256((DATA / path).read_bytes()).hexdigest() for path in listed} == listed
