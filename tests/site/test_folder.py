"""The folder that a site is written into."""

import json

import pytest

import cardlib
from cardlib.hosts.browser import folder, site


def names(path):
    return sorted(each.relative_to(path).as_posix() for each in path.rglob("*") if each.name != folder.MARK)


@pytest.mark.parametrize("mark", [None, "", "[]", '{"version": 2, "files": []}', '{"version": 1, "files": [1]}'])
def test_a_folder_of_somebody_elses_is_refused_before_any_work(tmp_path, mark):
    (tmp_path / "index.html").write_text("Mine")
    if mark is not None:
        (tmp_path / folder.MARK).write_text(mark)
    for into in (tmp_path, tmp_path / "index.html"):
        with pytest.raises(cardlib.SetupError, match="was not written by cardlib site, so it is left as it is"):
            site.build(into, None, [], tmp_path / "no such archive")
    assert (names(tmp_path), (tmp_path / "index.html").read_text()) == (["index.html"], "Mine")


def test_a_rebuild_removes_what_is_stale_and_keeps_what_was_added(tmp_path):
    folder.write(tmp_path, {"index.html": b"1", "kit-1/web/app.js": b"1", "en/war.html": b"1"})
    for name in ("CNAME", "en/mine.html"):
        (tmp_path / name).write_text("Mine")
    folder.write(tmp_path, {"index.html": b"2", "kit-2/app.js": b"2"})
    assert names(tmp_path) == ["CNAME", "en", "en/mine.html", "index.html", "kit-2", "kit-2/app.js"]
    with pytest.raises(cardlib.SetupError, match=r"mine\.html was not written by cardlib site"):
        folder.write(tmp_path, {"index.html": b"3", "en/mine.html": b"3"})
    assert [(tmp_path / name).read_text() for name in ("index.html", "en/mine.html")] == ["2", "Mine"]


def test_a_list_of_files_that_strays_outside_removes_nothing_there(tmp_path):
    (tmp_path / "mine").write_text("Mine")
    folder.write(tmp_path / "cards", {})
    (tmp_path / "cards" / folder.MARK).write_text(json.dumps({"version": 1, "files": ["../mine"]}))
    folder.write(tmp_path / "cards", {})
    assert names(tmp_path) == ["cards", "mine"]


def test_a_build_that_could_not_finish_says_why_and_the_next_clears_up_after_it(tmp_path):
    with pytest.raises(cardlib.SetupError, match="Cannot write in"):
        folder.write(tmp_path, {"a": b"", "a/b": b""})
    folder.write(tmp_path, {"c": b""})
    assert names(tmp_path) == ["c"]
