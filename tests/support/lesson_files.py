"""A teacher's lesson file, and ways to change it."""

from tests.support import DATA

SAMPLE = (DATA / "own-lesson.toml").read_text(encoding="utf-8")


AWKWARD = """<img src=x onerror=alert(1)></p></script> $x^2$ \\(y\\) {{7*7}} {% raw %} """


def changed(*pairs):
    text = SAMPLE
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return text
