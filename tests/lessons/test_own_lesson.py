"""A teacher's own lesson: reading it as it is typed, reporting its faults, and the command."""

import html
import json
import os
import pickle
import re
import subprocess
import sys
import time
import tomllib
from dataclasses import replace

import nbformat
import pytest
from nbconvert.filters import markdown2html
from typer.testing import CliRunner

import cardlib
from cardlib.cli import app
from cardlib.core.voice import Voice
from cardlib.lessons import checker
from cardlib.lessons.example import example
from cardlib.lessons.faults import LessonFaults
from cardlib.lessons.fields import in_both
from cardlib.lessons.own import MAX_SIZE, open_lesson
from cardlib.lessons.reader import built_in
from cardlib.lessons.sections import sections
from cardlib.publish.own_files import add_to_site
from cardlib.publish.own_pages import own_page
from tests.support import DATA
from tests.support.lesson_files import AWKWARD, SAMPLE, changed

PROSE = "ハートは**チップ１枚**です。台札は「クラブの９」、Ａ＝１４　＃１（“強い”）。"
AWKWARD += """{seat} [a](b) `c` _d_ 2**3 &amp; '" trıck """ + "w" * 60


def opened(text):
    return open_lesson("lesson.toml", source=text)


def faults_in(text):
    with pytest.raises(LessonFaults) as caught:
        opened(text)
    return caught.value


def command(*arguments):
    return CliRunner().invoke(app, ["lesson", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "lesson.toml").write_text(SAMPLE, encoding="utf-8")
    return path


def test_one_language_stands_for_both():
    lesson = opened(SAMPLE)
    assert (lesson.info.id, lesson.ids, lesson.languages) == ("hearts", ["aim", "who"], ("ja",))
    assert lesson.steps[0].text == {"ja": PROSE, "en": PROSE}
    assert lesson.steps[0].mistakes[0].text["en"] == "K は 9 に勝ってしまいます。"


@pytest.mark.parametrize(("page", "lang"), [("own-lesson.md", "en"), ("own-lesson.ja.md", "ja")])
def test_the_how_to_shows_a_lesson_that_works_and_a_true_report(page, lang):
    guide = (DATA.parents[1] / "docs" / "teach" / page).read_text(encoding="utf-8")
    text = re.search(r"```toml\n(.*?)```", guide, re.DOTALL)[1]
    assert opened(text).languages == (lang,)
    assert faults_in(re.sub("solution = .*", 'solution = "H4"', text)).faults[0].explain(lang) in guide


@pytest.mark.parametrize(
    ("title", "prose", "languages"),
    [
        ('"Who wins?"', "That is right, 花.", ("en",)),
        ('"大富豪《だいふごう》"', "This is 大富豪, or だいふごう.", ("en",)),
        ('"いっきゅうさん"', "Say 「どちらに しようかな、てんの かみさまの いう とおり。」", ("en",)),
        ('"WHO WINS?"', "TAP IT, さくら", ("en",)),
        ('"Hearts"', "SQ、HA、DK、CJ、H10", ("ja",)),
        ('"Black Lady"', "Queen of Spades を出しましょう。", ("ja",)),
        ('"Lesson 1"', "えいごでは “Which card wins the trick?” といいます", ("ja",)),
        ('"ﾊｰﾄ"', "「どれがかつかな」", ("ja",)),
        ('{ ja = "だれ？", en = "Who?" }', "Tap the winner.", ("en", "ja")),
        ('{ ja = "だれ？", en = "Who?" }', "かつのは どれ？", ("ja", "en")),
    ],
)
def test_a_lesson_is_in_the_language_of_most_of_its_words(title, prose, languages):
    lesson = opened(SAMPLE)
    said, named = dict.fromkeys(("ja", "en"), prose), in_both("title", tomllib.loads(f"title = {title}")["title"])
    step = replace(lesson.steps[0], title=named, text=said, ask=said, done=said)
    assert replace(lesson, steps=(step,)).languages == languages


def test_a_home_page_tells_lessons_apart_and_each_has_its_own_page(tmp_path):
    (home := tmp_path / "en" / "index.ipynb").parent.mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell("# Home")]), home)
    edited, untitled = changed(("負けるが勝ち", "火曜日")), changed(('title = "３年２組のハート"', ""))
    files = [("mon/a.toml", SAMPLE), ("tue/a.toml", edited), ("copy/a.toml", SAMPLE), ("b.toml", untitled)]
    add_to_site([open_lesson(name, source=source) for name, source in files], tmp_path)
    links = [re.search(r"\[(.*) ›\]\((.*)\)", cell.source) for cell in nbformat.read(home, 4).cells[1:]]
    assert [link[1] for link in links] == ["３年２組のハート (a)", "３年２組のハート (a 2)", "b"]
    assert links[0][2] == f"{open_lesson('a.toml', source=SAMPLE).key}.ipynb"
    pages = [home.with_name(link[2]).read_text(encoding="utf-8") for link in links]
    assert ["火曜日" in page for page in pages] == [False, True, False]


def test_a_file_of_version_1_opens_once_its_game_is_given():
    lesson = open_lesson(DATA / "lesson-v1.toml", "hearts")
    assert (lesson.ids, lesson.languages) == (["duck"], ("ja", "en"))
    assert (lesson.steps[0].rules, lesson.steps[0].title["ja"]) == (("hearts.hearts-cost",), "負けるが勝ち")
    with pytest.raises(cardlib.LessonError, match="names no game"):
        open_lesson(DATA / "lesson-v1.toml")


@pytest.mark.parametrize("name", cardlib.GAMES)
def test_each_game_has_an_example(name):
    info = cardlib.GAMES[name]
    assert opened(example(info)).steps[0] in [replace(step, chapter=None) for step in built_in(info).steps]


def test_an_examples_notes_on_chapters_and_deals_can_be_followed():
    text = example(cardlib.GAMES["hearts"])
    notes = "\n".join(re.findall("(?m)^#.*", text))
    assert all(len(re.findall(rf"(?a)\b{name}\b", notes)) >= 2 for name in ("more", "goal.needs", "deal"))
    for chapter in re.findall(r"#   (chapter.title.*\n)#   (chapter.can.*\n)", text):
        assert opened(text + "".join(chapter)).steps[0].chapter.title["en"] in chapter[0]
    assert text.count("chapter.title") == 2
    deal = re.sub(r"(?m)^(goal|solution|mistakes).*", "", text).replace('task = "play"', 'task = "deal"')
    assert opened(deal).steps[0].task == "deal"


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"])
def test_as_windows_saves_it(tmp_path, encoding, ending):
    (tmp_path / "授業.toml.txt").write_bytes(SAMPLE.replace("\n", ending).encode(encoding))
    lesson = open_lesson(tmp_path / "授業.toml")
    assert (lesson.name, lesson.steps) == ("授業", opened(SAMPLE).steps)


@pytest.mark.parametrize(
    "data",
    [b"PK\x03\x04", b"{\\rtf1", b'title = "don\x92t"', 'title = "あいうえお"'.encode("euc_jp"), b"\x81\xff\x00"],
    ids=["Word", "WordPad", "Western", "EUC", "binary"],
)
def test_what_would_be_misread_is_refused(file, data):
    file.write_bytes(data)
    with pytest.raises(cardlib.LessonError, match="Save As, with the encoding UTF-8"):
        open_lesson(file)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('game = "hearts"', "ｇａｍｅ　＝　”ハート”　＃メモ"),
        ("[[steps]]", "　［［ｓｔｅｐｓ］］"),
        ("[[steps]]", "「「steps」」"),
        ('id = "aim"', 'ID = "Ａｉｍ"'),
        ('["hearts-cost"]', "「”ｈｅａｒｔｓーｃｏｓｔ”」"),
        ('["hearts-cost"]', '"hearts-cost"'),
        (f'"{PROSE}"', f"“{PROSE}”"),
        (f'"{PROSE}"', f"”{PROSE}”　＃「メモ」"),
        (f'"{PROSE}"', f'＂{PROSE}"'),
        (f'"{PROSE}"', f"「{PROSE}」"),
        (f'"{PROSE}"', f"”””\n{PROSE}”””"),
        (f'"{PROSE}"', f"｛ｊａ＝”{PROSE}”、ｅｎ＝””｝"),
        ('["1:C9", "2:HJ", "3:H4"]', "［”１：クラブの９”、’２：♥Ｊ’，\n　“３：はーとの４”，］"),
        ("goal.never", "goal。never"),
        ('game = "hearts"', '```toml\ngame = "hearts"'),
        ("seat = 0 }", "\n  seat ＝ ０、\n}"),
        ("seat = 0", 'seat = "０"'),
        ('task = "play"', 'task = "ｐｌａｙ"\nopen_hands = FALSE\nplayers = "４"'),
        ('solution = ["C6"]', "solution = 「クラブの６」"),
        ('solution = "C9"', 'solution = ["♣9"]'),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_as_an_ime_types_it(old, new):
    lesson = opened(changed((old, new)))
    assert (lesson.info.id, lesson.steps) == ("hearts", opened(SAMPLE).steps)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('"He said "go", and left"', 'He said "go", and left'),
        ("‘don’t’", "don’t"),
        ('"\\100 のチップ"', "\\100 のチップ"),
        ("“Card “x” # 1”", "Card “x” # 1"),
    ],
)
def test_quotes_and_yen_signs_inside_a_text_are_kept(typed, meant):
    assert opened(changed((f'"{PROSE}"', typed))).steps[0].text["ja"] == meant


def test_sound_toml_keeps_its_meaning():
    text = """
    a = '''x ''y'' "z" \\n＝'''''
    "b c".d = ["", '', "\\u3042\\\\", "”、”", \"""
    [[steps]]\\
       e = "f" \""", # ” [
      [1, 2], [true],
    ]
    [[steps]]
    [[steps.hints]]
    ja = "ｘ"
    [options]
    deals = 0x1
    """
    top, step = sections(text, report := LessonFaults(""))
    assert (top.fields | {"steps": [step.fields]}, report.faults) == (tomllib.loads(text), ())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('task = "play"', 'task = "pley"', "1 fault.*\n.*line 11: .*Did you mean 'play'"),
        ("hints =", "hint =", "line 16: .*Did you mean 'hints'"),
        ('"hearts-cost.taken"', '"hearts-cost.took"', "line 13: .*Did you mean 'hearts-cost.taken'"),
        ('"1:C9"', '"C9"', 'line 10: .*write it like "1:H10"'),
        ('task = "play"', 'task = "play"\nreplies = ["1:HA"]', "line 12: The reply 1:HA is not played"),
        ('answer = ["CK"], ', "", "line 15: answer is missing"),
        ('done = "そのとおり。"', "", "line 19: done is missing"),
        ('"hearts"', '"harts"', "Line 1: .*Did you mean 'hearts'"),
        ('game = "hearts"', "version = 3", "newer cardlib"),
        ('game = "hearts"', 'game = "hearts"\nversion = "one"', "Line 2: version is malformed: write it like 1"),
        ('game = "hearts"', 'game = "hearts"\noptions = { deal = 1 }', "1 fault.*\n- Line 2: .*Did you mean 'deals'"),
        ("[[steps]]", "[steps]", r"line 4: A step begins with \[\[steps\]\]"),
        ('id = "who"', "id = 0x" + "f" * 5000, "line 20: id is malformed"),
        ('id = "who"', 'id = "aim"', r"Step 2 \(aim\), line 20: Another step has the same id"),
        ('id = "who"', """id = 'a");print(1)#'""", "line 20: An id is up to 40 letters"),
        ('title = "負けるが勝ち"', 'title = "負けるが勝ち', "1 fault.*\n.*line 7: Cannot tell where the text"),
        ('title = "負けるが勝ち"', 'title = { ja = "あ" en = "a" }', "line 7: Cannot tell where the text"),
        ('title = "負けるが勝ち"', 'title = { jp = "あ", en = "a" }', "line 7: 'jp' is not a field"),
        ('"3:H4"]', '"3:H4"', "1 fault.*\n.*line 10: The brackets"),
        ('task = "play"', "task = play", '1 fault.*\n.*line 11: .*between " marks'),
        ('task = "play"', 'task = "play"\ntask = "play"', "line 12: .*already given"),
        ('task = "play"', 'task = "play"\nseat = 7', "line 12: There is no seat 7"),
        ("C9 S4", "C6 S4", r"Step 1 \(aim\), line 9: The position uses ♣6 more often"),
        ('"1:C9"', '"1:CA"', "line 10: The move 1:CA in its opening breaks a rule. .*♣A"),
        ('["C6"]', '["D5"]', "line 14: The move D5 in its solution breaks a rule. .*club"),
        ('["C6"]', '["CK"]', "line 14: .*hearts-cost.taken, which goal.never forbids, happens"),
        ("goal.never", "goal.must", "line 14: .*hearts-cost.taken in goal.must does not happen"),
        ('answer = ["CK"]', 'answer = ["C6"]', "line 15: The mistake C6 can succeed"),
        ('solution = "C9"', 'solution = "HJ"', "line 27: .*the answer is C9"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_fault_has_its_step_line_and_cause(old, new, message):
    assert re.search(message, str(faults_in(changed((old, new)))))


def test_all_the_faults_come_at_once_in_both_languages():
    mistyped = ('"hearts-cost"]', '"heart-cost"]'), ("hints", "hint"), ('"2:HJ"', '"2:HX"'), ('"そのとおり。"', "そう")
    error = pickle.loads(pickle.dumps(faults_in(changed(*mistyped, ('solution = "C9"', 'solution = "H4"')))))
    assert [(fault.step[0], fault.line) for fault in error.faults] == [
        ("1", 6),
        ("1", 10),
        ("1", 16),
        ("2", 27),
        ("2", 28),
    ]
    assert (
        "ステップ 2 (who)、27 行目：solution のとおりにしても、正解になりません。この局面の答えは C9"
        in error.explain("ja")
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * (MAX_SIZE + 1), "limit is 1 MB"),
        ("[[steps]]\n" * 90_000, "limit is 100"),
        ("a\n" * 400_000, "200 entries"),
        ("a = " + "[" * 40_000, "brackets"),
        ("a = " + "“" * 300_000 + "x", "50000 characters"),
        ("a = [" + "1," * 400_000 + "]", "50000 characters"),
        (changed((PROSE, "札" * 5001)), "limit is 5000"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_too_much_is_refused_quickly(text, message):
    began = time.process_time()
    assert message in str(faults_in(text))
    assert time.process_time() - began < 2


def test_a_proof_has_a_time_limit(monkeypatch):
    monkeypatch.setattr(checker, "MAX_SECONDS", -1)
    assert [fault.cause.key for fault in faults_in(SAMPLE).faults] == ["fault.slow"]


@pytest.mark.parametrize("alone", [True, False])
def test_text_stays_text_and_the_file_runs_no_code(alone):
    text = f"{AWKWARD}\n\n# h\n    - i\n%time\n!ls"
    source = changed(*((f'"{old}"', json.dumps(text)) for old in (PROSE, "負けるが勝ち", "３年２組のハート")))
    lesson = open_lesson("""it's "a" {b} $c.toml""", source=source + "# '''\"\"\"\\")
    cells = {cell.id: cell.source for cell in own_page(lesson, "en", alone=alone).cells}
    shown = markdown2html(cells["text-aim"])
    assert set(re.findall(r"<(\w+)", shown)) <= {"h2", "p", "br", "span"}
    assert html.unescape(re.sub("<[^>]*>", "", shown.replace("<br>", "\n"))).count(text) == 2
    assert Voice("en").plain(lesson.title) == text
    exec(cells["setup"], names := {})
    assert names["lesson"].steps == lesson.steps


def test_progress_is_kept_apart_from_the_built_in_lesson(file):
    lesson = cardlib.lesson(str(file), "ja")
    table = lesson.step("aim").presenter
    frame = table.handle({"key": "hand:C6", "token": table.handle({"key": "hello"})["token"]})
    assert frame["done"] == {"game": open_lesson(file).key, "step": "aim"}
    assert frame["done"]["game"] not in (*cardlib.GAMES, open_lesson("other.toml", source=SAMPLE).key)
    with pytest.raises(cardlib.LessonError, match="built-in"):
        lesson.check()


def test_the_command_starts_checks_and_writes(tmp_path):
    file = tmp_path / "私の 授業#1.toml"
    assert command(file, "--new", "ハート").exit_code == 0
    assert "already there" in command(file, "--new", "war").output
    assert "works: 1 step" in command(file, "--check").output
    assert list(tmp_path.iterdir()) == [file]
    assert command(file, "--write").exit_code == 0
    book = nbformat.read(tmp_path / "私の 授業#1.ja.ipynb", 4)
    nbformat.validate(book)
    assert [link["href"][-13:] for link in book.metadata.cardlib.languages] == ["%231.en.ipynb"]
    assert not [cell.id for cell in book.cells if ".ipynb" in cell.source]


def test_the_command_prints_no_traceback_on_a_console_that_lacks_its_letters(file):
    def run():
        words = [sys.executable, "-m", "cardlib", "lesson", file, "--check"]
        return subprocess.run(words, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, text=True)

    assert run().stdout.startswith("lesson.toml works: 2 steps.")
    file.write_text(changed(("C9 S4", "C6 S4")), encoding="utf-8")
    assert ((result := run()).returncode, result.stderr.splitlines()[0]) == (2, "lesson.toml has 1 fault to mend.")


def test_a_notebook_is_rewritten_unless_it_has_been_edited(file):
    path = file.with_name("lesson.ja.ipynb")
    command(file, "--write")
    book = nbformat.read(path, 4)
    book.cells[1].execution_count = 1
    book.cells.append(nbformat.v4.new_code_cell())
    nbformat.write(book, path)
    file.write_text(changed(("負けるが勝ち", "あたらしい題")), encoding="utf-8")
    assert command(file, "--write").exit_code == 0
    book = nbformat.read(path, 4)
    assert "あたらしい題" in book.cells[2].source
    book.cells[2].source += "メモ"
    for edited in (nbformat.writes(book), "not a notebook"):
        path.write_text(edited, encoding="utf-8")
        result = command(file, "--write")
        assert (result.exit_code, path.read_text(encoding="utf-8")) == (2, edited)
        assert "has been edited" in result.output
