"""Our games pass the contract. tests/games/test_added.py plants the faults that it must find."""

import os

import pytest

import cardlib

SAMPLES = 300 if os.environ.get("HYPOTHESIS_PROFILE") == "long" else 12


@pytest.mark.parametrize("name", cardlib.GAMES)
def test_the_contract(name):
    assert "passes all" in repr(cardlib.testing.check(name, SAMPLES))
