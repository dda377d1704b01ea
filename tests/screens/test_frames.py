"""Frames are what their types say, in Python and in JavaScript, and no screen needs anything of its host."""

import subprocess
import sys

from cardlib.classroom.opening import open_class
from cardlib.publish import jsdoc
from cardlib.screens.home import Home
from tests.support import ROOT
from tests.support.shapes import misfits


def test_the_browsers_types_are_those_that_python_declares():
    assert jsdoc.PATH.read_text(encoding="utf-8") == jsdoc.source(), "run python -m cardlib.publish.jsdoc"


def test_a_frame_that_strays_from_its_type_is_noticed():
    frame = Home("en").handle({"key": "hello"})
    assert misfits(frame) == []
    frame["games"][0]["picture"] = [1]
    del frame["search"]["limit"]
    assert misfits(frame) == ["frame.search", "frame.games[].picture[]"]


def test_every_screen_runs_in_one_process_on_the_standard_library_alone(tmp_path):
    # The package of helpers itself needs pytest, so an empty one stands in for it.
    start = (
        "import runpy, sys, types; package = sys.modules['tests.support'] = types.ModuleType('tests.support');"
        "package.__path__ = ['tests/support']; runpy.run_module('tests.support.bare_host', run_name='__main__')"
    )
    open_class(file := tmp_path / "class.sqlite").close()
    done = subprocess.run([sys.executable, "-S", "-c", start, file], cwd=ROOT, capture_output=True, text=True)
    assert (done.stderr, done.stdout.split()) == ("", ["explore", "home", "page", "practice", "table"])
