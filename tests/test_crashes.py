"""The guard in conftest.py, which fails a test that a screen crashed in."""

import re
import subprocess
import sys
from pathlib import Path

TESTS = """
import logging
import pytest

def crash():
    try:
        1 / 0
    except ZeroDivisionError:
        logging.getLogger("cardlib.anywhere").exception("caught")
    return {"kind": "fault"}

@pytest.fixture(scope="module")
def crashed():
    return crash()

def test_two_crashes_compare_equal():
    assert crash() == crash()

def test_in_a_fixture(crashed):
    assert crashed

@pytest.mark.crashes
def test_on_purpose():
    assert crash()

@pytest.mark.crashes
def test_promised_but_not_seen():
    pass

def test_sound():
    pass
"""


def test_a_logged_exception_fails_any_test_that_does_not_expect_it(tmp_path):
    (tmp_path / "conftest.py").write_bytes((Path(__file__).parents[1] / "conftest.py").read_bytes())
    (tmp_path / "test_it.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "-rA", "-p", "no:nbval", "-o", "markers=crashes"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert {name: outcome for outcome, name in re.findall(r"(?m)^([A-Z]+) test_it.py::(\w+)", done.stdout)} == {
        "test_two_crashes_compare_equal": "FAILED",
        "test_in_a_fixture": "ERROR",
        "test_on_purpose": "PASSED",
        "test_promised_but_not_seen": "FAILED",
        "test_sound": "PASSED",
    }
    assert (done.returncode, "ZeroDivisionError" in done.stdout) == (1, True)
