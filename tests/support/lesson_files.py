"""A teacher's lesson file, and ways to change it."""

import json

from tests.support import DATA

SAMPLE = (DATA / "own-lesson.toml").read_text(encoding="utf-8")


AWKWARD = """<img src=x onerror=alert(1)></p></script> $x^2$ \\(y\\) {{7*7}} {% raw %} """


def changed(*pairs):
    text = SAMPLE
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def write_awkward(folder):
    """The sample with AWKWARD for some of its words, as Notepad saves it in Shift JIS."""
    texts = ("３年２組のハート", "うまく負けました。", "同じマークで、いちばん強いカードが勝ちます。")
    text = changed(*((f'"{old}"', json.dumps(AWKWARD)) for old in texts)).replace(" = ", "　＝　")
    file = folder / "先生's {授業} #1.txt"
    file.write_bytes(text.replace("\n", "\r\n").encode("cp932"))
    return file
