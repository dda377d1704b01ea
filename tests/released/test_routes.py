"""The addresses of a class, which teachers have bookmarked. tests/classroom/ goes on from /pupil and /teacher."""

import re
import sys
import urllib.error
import urllib.request

import pytest

from tests.released import DATA, japanese
from tests.support.harness import Server, wait_until


@pytest.mark.slow
def test_the_teachers_link_opens_the_teachers_pages(tmp_path):
    flags = ["--host", "127.0.0.1", "--port", "{port}", "--no-browser", "--lang", "ja", "--data", "3b.sqlite"]
    command = [sys.executable, "-m", "cardlib", "class", *flags, "--lesson", DATA / "own" / "my-lesson.toml"]
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())

    def visit(route):
        with browser.open(server.url + route, timeout=60) as page:
            assert japanese(page.read().decode())
            return page.url.removeprefix(server.url).partition("?")[0]

    with Server(command, tmp_path) as server:
        assert visit("") == visit("pupil") == ""
        for route in ("teacher", "projector"):
            with pytest.raises(urllib.error.HTTPError, match="403"):
                visit(route)
        wait_until(lambda: "/teacher/key/" in server.log(), what="the teacher's link")
        assert visit(re.search(r"teacher/key/[\w-]+", server.log(), re.ASCII)[0]) == "teacher"
        assert visit("projector") == "projector"
    assert (tmp_path / "3b.sqlite").is_file()
