"""A teacher's folder of notebooks, with all that one might have done to it, and the site that is written from it."""

import base64
import compileall
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tests.support import DATA, ROOT, harness
from tests.support.lesson_files import write_awkward

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="9"/>'
OWN = "３年 2組/bot #1"
SECRET = "Only the teacher may read this"

UNFIT = {
    "import pandas": "pandas is not available there",
    "import ipywidgets": "ipywidgets is not available there",
    "import turtle": "turtle is not available there",
    "%matplotlib inline": "%matplotlib is a command that only Jupyter has",
    "open('../outside.txt').read()": "outside.txt is outside the folder of notebooks",
    "open('../new.txt', 'w')": "new.txt is outside the folder of notebooks",
    "open(HERE + '/marks.txt').read()": "it finds marks.txt by its place on this computer",
    "input()": "it calls input()",
    "import threading; threading.Thread().start()": "it starts a thread",
    "from cardlib.widgets import HandPicker": "ImportError: cannot import name 'HandPicker' from 'cardlib.widgets'. ",
    "raise SystemExit(3)": "SystemExit: 3",
}
"""Cells, and why a browser cannot run each."""

OWN_CELLS = [
    "import cardlib, calendar, html.parser, statistics, helper\n"
    "print('The mean is', statistics.mean([1, 2, 6]), '<b>')",
    "helper.names.append(open('名前 1.txt', encoding='utf-8').read())",
    "cardlib.play('gops', seed=1, players=3, names=helper.names)",
]
IN_THE_BROWSER = """import cardlib, json, sys
from support import anywhere
if sys.platform == "emscripten":
    from cardlib.hosts.browser import late
    print(json.dumps([anywhere.records(), anywhere.every_screen(), late.ZIP.exists()]))
cardlib.play("war")"""


def write_notebook(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=[new_code_cell(each) if isinstance(each, str) else each for each in cells]), path)


def _add_a_game(folder):
    """As `cardlib lab` would, with the game registered."""
    code = "import sys, cardlib; from cardlib.publish.added import *; cardlib.register(sys.argv[1]); "
    code += "copy_notebooks(Path('lab'))"
    subprocess.run([sys.executable, "-c", code, ROOT / "examples/sevens"], cwd=folder.parent, check=True)
    for name in ("en/sevens", "ja/index", "ja/glossary", "en/glossary"):
        shutil.copy(folder.parent / f"lab/{name}.ipynb", folder / f"{name}.ipynb")


def _change_a_step(folder):
    book = nbformat.read(ROOT / "notebooks/en/hearts.ipynb", as_version=4)
    at = [cell.id for cell in book.cells].index("step-follow-suit")
    book.cells[at].source = 'lesson.step("follow-suit", hand="♠3 ♥9 ♣5")'
    pictures = "![kept](<../my pictures/図 1.svg>) ![pasted](attachment:a.svg) [Sheet](sheet.pdf?a=1)"
    pasted = {"a.svg": {"image/svg+xml": base64.b64encode(SVG % 12).decode()}}
    book.cells.insert(at + 1, new_markdown_cell(pictures, attachments=pasted))
    nbformat.write(book, folder / "en/hearts.ipynb")


def _fill(folder):
    shutil.copytree(DATA / "released", folder, ignore=shutil.ignore_patterns("home", "hub", "own"))
    _add_a_game(folder)
    _change_a_step(folder)
    files = {
        "my pictures/図 1.svg": SVG % 11,
        "my pictures/unused.svg": SVG % 13,
        "en/sheet.pdf": b"%PDF",
        "marks.txt": SECRET.encode(),
        "../outside.txt": SECRET.encode(),
        "../outside.svg": SECRET.encode(),
        "３年 2組/helper.py": b"names = ['Ann', 'Ben']",
        "３年 2組/名前 1.txt": "さくら".encode(),
        "helper.py": b"names = ['Cat', 'Dan']",
    } | {f"support/{name}.py": Path(__file__).with_name(f"{name}.py").read_bytes() for name in ("anywhere", "person")}
    for name, contents in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(contents)
    compileall.compile_dir(folder, quiet=1)  # as running the notebooks leaves it

    write_notebook(folder / f"{OWN}.ipynb", new_markdown_cell("# Our bot\n\n[Onward](../unfit.ipynb)"), *OWN_CELLS)
    write_notebook(folder / "anywhere.ipynb", IN_THE_BROWSER)
    strong = "import cardlib, os\nos.environ['CARDLIB_EFFORT'] = '400'\ncardlib.play('hearts', seed=1, level='strong')"
    write_notebook(folder / "strong.ipynb", strong)
    unfit = [new_code_cell(source.replace("HERE + '", f"'{folder.as_posix()}")) for source in UNFIT]
    unfit[0].metadata.tags = ["run-with-next"]
    unfit[1].outputs = [new_output("display_data", {"text/html": "<i>As it was saved</i>"})]
    words = new_markdown_cell("# Unfit\n\n![gone](gone.png) ![outside](../outside.svg)")
    last = "import os, cardlib, helper\nos.write(1, b'\\n')\ncardlib.play('gops', seed=1, names=helper.names)"
    write_notebook(folder / "unfit.ipynb", words, *unfit, last)


def build(home, into):
    """Returns what the command says."""
    options = ["--folder", home / "notebooks", "--lesson", next(home.glob("先生*"))]
    return harness.build_site(into, *options, CARDLIB_GAMES=str(ROOT / "examples/sevens"), CARDLIB_EFFORT="3")


def home(tmp_path_factory):
    """It holds the `notebooks`, their site in `cards`, and what the command `said`."""

    def make(home):
        _fill(home / "notebooks")
        write_awkward(home)
        (home / "said").write_text(build(home, home / "cards"), encoding="utf-8")

    return harness.once(tmp_path_factory, "teacher", make)
