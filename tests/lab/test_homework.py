"""Homework as it is handed in: every entry is ranked or named with the reason, and every student gets a report."""

import csv
import io
import json
import unicodedata
import zipfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

import cardlib
from cardlib.cli import app
from cardlib.lab.tournament import needs, prints
from cardlib.lab.tournament.entries import Inbox
from cardlib.lab.tournament.programs import Code, parse

LAB = Path(__file__).parents[2] / "notebooks/en/lab/6_your_own_bot.ipynb"
GOOD = "def bot(view, rng):\n    return view.legal_moves[0]\n"
METHOD = "    def {}(self, view, rng):\n        return view.legal_moves[0]\n"


def notebook(*sources):
    cells = [{"cell_type": "code", "source": source.splitlines(keepends=True)} for source in sources]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "def bot"}, *cells], "nbformat": 4})


def zipped(files, encoding="utf-8"):
    """With names in this encoding and no mark to say so, as Windows and macOS write them."""
    stand_ins = {name: chr(65 + at) * len(name.encode(encoding)) for at, name in enumerate(files) if not name.isascii()}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(stand_ins.get(name, name), data)
    data = buffer.getvalue()
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), name.encode(encoding))
    return data


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def with_helper(owner, folder="", data="data.txt"):
    """A bot that fails unless it gets its own helper and its own data."""
    check = f"    assert helper.OWNER == open({data!r}, encoding='utf-8').read() == {owner!r}\n"
    bot = f"import helper\ndef bot(view, rng):\n{check}    return view.legal_moves[0]\n"
    return {f"{folder}bot.py": bot, f"{folder}helper.py": f"OWNER = {owner!r}", folder + data: owner}


APART = {unicodedata.normalize("NFD", name): data for name, data in with_helper("mac", "課題/", "データ.txt").items()}
RANKED = {
    "a.ipynb": notebook(
        "!pip install nothing\n%matplotlib inline\nN = 0",
        "1 / 0",
        "def bot(view, rng): return 1",
        "%%time\n" + GOOD.replace("0", "N"),
        "while True: pass",
    ),
    "c.py.txt": GOOD.encode("utf-16"),
    **with_helper("b", "b/"),
    **with_helper("d", "d/inner/"),
    "d/inner/helper.py": "OWNER = 'd'  # ソ表".encode("cp932"),
    "d/inner/draft.py": "def bot(view, rng): return None",
    "loose.py": "import shared\nfrom pathlib import Path\nassert Path(__file__).with_name('notes.docx').exists()\n"
    + GOOD,
    "mac.zip": zipped({**APART, "__MACOSX/課題/._bot.py": b"\0", "課題/.DS_Store": b"\0"}),
    "windows.zip": zipped(with_helper("windows", "提出\\", "表.txt"), "cp932"),
    "called.py": "class Mine:\n" + METHOD.format("__call__"),
    "method.py": "class Base:\n" + METHOD.format("decide") + "class Mine(Base): pass\nbot = Mine",
    "written.ipynb": notebook("%%writefile mine.py\n" + GOOD),
    "Haru_12_assignsubmission_file/work.zip": zipped(with_helper("haru")),
    **{f"natsu_101_90{at}_{name}": data for at, (name, data) in enumerate(with_helper("natsu").items())},
}
NOT_RANKED = {
    "shared.py": ("", "imported by loose"),
    "notes.docx": ("", "is not a .py file"),
    "=1+1.pdf": ("", "is not a .py file"),
    "_old.py": (GOOD, "begins with . or _"),
    "torn.zip": (b"PK", "cannot be unpacked"),
    "torn.ipynb": ("{", "cannot be read as a notebook"),
    "unfinished.ipynb": (notebook("def searcher(view, rng): ..."), "no function called bot"),
    "typo.ipynb": (notebook(GOOD, "def bot(view, rng)\n    return 1"), "SyntaxError"),
    "two.zip": (zipped({"x.py": GOOD, "y.py": GOOD}), "more than one bot: x.py and y.py"),
    "essay.zip": (zipped({"essay.pdf": ""}), "It holds essay.pdf"),
    "checks.py": (GOOD + "import cardlib\ncardlib.check_bot('nap', __file__)", "under if __name__"),
    "mute.py": ("class Bot: pass", "cannot be called"),
    "raises.py": (
        "import shared, random\ndef pick():\n    random.choice([])\n"
        "def bot(view, rng):\n    print('\\x1b[2J<b>見て')\n    pick()",
        "IndexError",
    ),
    "crashes.py": (
        "import os\ndef bot(view, rng):\n    print('first', 'x' * 10**6, 'last')\n    os._exit(1)",
        "brought its process down",
    ),
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """One run of the command on a whole class's work."""
    root = tmp_path_factory.mktemp("class")
    files = RANKED | {name: data for name, (data, _) in NOT_RANKED.items()} | {".DS_Store": ""}
    before = sorted(write(root / "in", files).rglob("*"))
    flags = f"--game hearts --option deals=1 --rounds 1 --seed 1 --csv {root}/out.csv --reports {root}/reports"
    result = CliRunner().invoke(app, ["tournament", str(root / "in"), *flags.split()])
    assert result.exit_code == 0, result.exception
    assert sorted((root / "in").rglob("*")) == before
    with (root / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        return result.stdout, {row["file"]: row for row in csv.DictReader(file)}, root / "reports"


def report_of(marked, name):
    return (marked[2] / f"{name}.txt").read_text(encoding="utf-8-sig")


@pytest.mark.xdist_group("homework")
class TestAClass:
    def test_every_form_is_ranked(self, marked):
        assert {row["bot"]: file for file, row in marked[1].items() if row["rank"]} == {
            "a": "a.ipynb",
            "b": "b/bot.py",
            "c": "c.py.txt",
            "d": "d/inner/bot.py",
            "loose": "loose.py",
            "mac": "mac.zip/課題/bot.py",
            "windows": "windows.zip/提出/bot.py",
            "called": "called.py",
            "method": "method.py",
            "written": "written.ipynb",
            "Haru_12_assignsubmission_file": "Haru_12_assignsubmission_file/work.zip/bot.py",
            "natsu_101_900_bot": "natsu_101_900_bot.py",
        }

    def test_all_else_is_named_with_the_reason(self, marked):
        output, rows, _ = marked
        reasons = {file.removeprefix("'"): row["forfeit"] for file, row in rows.items() if not row["rank"]}
        expected = {name: reason for name, (_, reason) in NOT_RANKED.items()}
        expected |= {"natsu_101_901_helper.py": "imported by natsu", "natsu_101_902_data.txt": "is not a .py file"}
        assert reasons.keys() == expected.keys()
        for file, reason in reasons.items():
            assert expected[file] in reason
            assert reason.removeprefix("'") in output
        assert [cell for row in rows.values() for cell in row.values() if cell.startswith("=")] == []

    def test_a_report_has_the_students_own_frames_and_prints(self, marked):
        text = report_of(marked, "raises")
        assert [line.strip() for line in text.splitlines() if 'File "' in line] == [
            'File "raises.py", line 6, in bot',
            'File "raises.py", line 3, in pick',
        ]
        assert ("random.choice([])" in text, "<b>見て" in text, "\x1b" in text) == (True, True, False)
        assert "見て" not in report_of(marked, "loose")
        assert 'File "typo.ipynb, cell 2", line 1' in report_of(marked, "typo")

    def test_prints_are_bounded_and_outlast_a_crash(self, marked):
        text = report_of(marked, "crashes")
        assert ("first x" in text, "x last" in text, text.count("x") < prints.MOST_BYTES + 20) == (True, True, True)

    def test_a_lost_game_opens_from_the_report_and_from_its_record(self, marked):
        game = cardlib.load((marked[2] / "b.json").read_bytes())
        (seat,) = game.people
        assert seat not in game.winners
        assert all(game.at(at).legal_moves(seat)[0] == move for at, (who, move) in enumerate(game.moves) if who == seat)
        (line,) = [line for line in report_of(marked, "b").splitlines() if "cardlib.review" in line]
        opened = eval(line, {"cardlib": SimpleNamespace(review=lambda text, lang, seat: (cardlib.replay(text), seat))})
        assert (opened[0].moves, opened[1]) == (game.moves, seat)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../bot.py": GOOD}, "leads out of the folder"),
        ({"a\\..\\..\\bot.py": GOOD}, "leads out of the folder"),
        ({"/bot.py": GOOD}, "leads out of the folder"),
        ({"C:/bot.py": GOOD}, "leads out of the folder"),
        ({"zeros": 50_000_001}, "50 MB and 2000 files"),
        (dict.fromkeys(map(str, range(2001)), ""), "50 MB and 2000 files"),
    ],
)
def test_a_zip_past_a_limit_is_refused_before_anything_is_written(tmp_path, monkeypatch, files, cause):
    files = {name: bytes(data) if isinstance(data, int) else data for name, data in files.items()}
    write(tmp_path, {"a.zip": zipped({"first.py": GOOD} | files)})
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with closing(Inbox()) as inbox:
        assert cause in str(inbox.entry(tmp_path / "a.zip").source)
        assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["a.zip"]


def test_a_download_is_read_as_a_zip_and_never_taken_for_one_student(tmp_path):
    write(tmp_path, {"all.zip": zipped({"task/はる/bot.py": GOOD, "task/なつ/mine.py": GOOD, "task/aki.py": GOOD})})
    with closing(Inbox()) as inbox:
        assert [entry.name for entry in inbox.whole_class(tmp_path / "all.zip")] == ["aki", "なつ", "はる"]
        assert "whole class" in str(inbox.whole_class(tmp_path)[0].source)


@pytest.mark.parametrize(
    "code",
    [
        "+N = 4\n+def bot(v, r): return N\nprint(N)\ncardlib.simulate('nap', 10**6, [bot])",
        "bot = slowly()\n+def mine(v, r): ...\n+bot = mine\nfor bot in (a, b): show(bot)",
        "view = slowly()\n+def bot(view, rng): return [card for card in view.hand]",
        "+Q = {}\n+for n in range(9): Q[n] = 1\n+def bot(v, r): return Q[v]\nprint(Q.keys())",
        "+Q = {}\n+def learn(): row = Q[1]; row[0] += 1\n+def train(): learn()\n+history = train()\n+def bot(v, r): Q",
        "+Q = {}\n+def train(table): table.update(a=1)\n+train(Q)\n+def bot(v, r): Q",
        "+def train():\n global Q\n Q = 1\n+train()\n+def bot(v, r): Q",
        "+import cardlib\n+Q = {}\n+def f(v, r): Q[v] = 1\n+cardlib.simulate('nap', 9, [f])\n+def bot(v, r): Q",
        "import cardlib\n+SEEN = []\n+def bot(v, r): SEEN.append(v)\ncardlib.simulate('nap', 10**6, [bot])",
        "+class A:\n def train(self): self.q = 1\n+bot = A()\n+log = bot.train()\ncardlib.tournament('nap', [bot])",
        "+import cardlib\n+def bot(v, r): cardlib.imagine(v, r)\ncardlib.play('nap', bot=bot)",
        "+import sys\n+sys.path.append('lib')\n+from tools import *\n+import helper\n+helper.load()\n+bot = helper.f",
        "+import random\n+random.seed(1)\n+N = random.random()\nrandom.random()\n+def bot(v, r): N",
        "+class A:\n def train(self): self.q = 1\n+agent = A()\n+bot = agent.play\n+agent.train()",
        "+Q = {}\n+class T:\n def run(self): self.q[1] = 1\n+t = T(Q)\n+t.run()\n+def bot(v, r): Q",
        "+Q = {}\n+class T:\n def run(self): Q[1] = 1\n+t = T()\n+t.run()\n+def bot(v, r): Q",
        "+N = 1\n+N += 1\n+try: import a\nexcept ImportError: a = None\n+def bot(v, r, n=N): a",
    ],
)
def test_a_notebook_runs_what_its_bot_needs_and_no_more(code):
    """A statement that is needed is marked with a plus."""
    lines = code.splitlines()
    statements = parse("\n".join(line.removeprefix("+") for line in lines))
    marked = {at for at, statement in enumerate(statements) if lines[statement.lineno - 1][0] == "+"}
    assert needs.needed(statements, "bot", {"helper"}) == marked


def test_the_lab_notebook_filled_in_runs_none_of_its_experiments(tmp_path):
    filled = json.loads(LAB.read_text(encoding="utf-8"))
    filled["cells"].append({"cell_type": "code", "source": "bot = searcher\ncardlib.play('hearts', lang, bot=bot)"})
    cells = Code(write(tmp_path, {"a.ipynb": json.dumps(filled)}) / "a.ipynb", "a", True).cells_to_run(())
    starts = [cell.source.splitlines()[parse(cell.source)[at].lineno - 1] for cell in cells for at in cell.chosen]
    assert starts == ["from statistics import mean", "import cardlib", "def searcher(view, rng):", "bot = searcher"]


def test_a_notebook_trains_once_and_its_bot_still_remembers_no_other_game(tmp_path):
    train = "import time\nSEEN = []\nSEEN.append(open('runs', 'a').write('x') and time.sleep(0.3))\nSEEN.pop(9)"
    bot = (
        "def bot(view, rng):\n    SEEN.append(1)\n    assert len(SEEN) + len(view.hand) == 15\n    return view.hand[0]"
    )
    report = cardlib.check_bot("gops", write(tmp_path, {"a.ipynb": notebook(train, bot)}) / "a.ipynb", 2, 1)
    assert (report.error, (tmp_path / "runs").read_text(), report.cells) == (None, "x", (1, 2))
    assert "[cell 1] IndexError" in report.prints


def test_a_student_checks_a_class_from_a_cell():
    class Mine:
        def play(self, view, rng):
            print("<script>", *range(99), sep="\n")
            return view.hand[99]

    report = cardlib.check_bot("nap", Mine, lang="ja")
    assert (report.ok, "return view.hand[99]" in report.traceback) == (False, True)
    assert report.prints.split() == ["<script>", *map(str, range(19)), "…", *map(str, range(79, 99))]
    assert ("<script>" in report._repr_html_(), "エラーが起きた場所" in repr(report)) == (False, True)


def test_a_student_checks_a_file_from_the_command(tmp_path):
    write(tmp_path, {"good.py": GOOD, "good.txt": GOOD})
    good, bad, missing = (
        CliRunner().invoke(app, ["check-bot", str(tmp_path / name), "--game", "gops", "--rounds", "1"])
        for name in ("good.py", "good.txt", "none.py")
    )
    assert (good.exit_code, "2 games against book" in good.stdout) == (0, True)
    assert (bad.exit_code, "is not a .py file" in bad.stdout) == (1, True)
    assert "no file or folder" in str(missing.exception)


def test_reports_never_go_into_a_folder_that_exists(tmp_path):
    write(tmp_path, {"torn.zip": "", "reports/torn_zip.txt": "mine"})
    result = CliRunner().invoke(app, ["tournament", str(tmp_path), "--game", "nap", "--reports", f"{tmp_path}/reports"])
    assert ("already exists" in str(result.exception), result.stdout) == (True, "")
    with pytest.raises(cardlib.SetupError, match="already exists"):
        cardlib.tournament("nap", tmp_path).save_reports(tmp_path / "reports")
    assert (tmp_path / "reports/torn_zip.txt").read_text() == "mine"
