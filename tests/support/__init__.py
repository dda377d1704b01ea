"""What tests share. No test imports another."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"

pytest.register_assert_rewrite(f"{__name__}.hints")
