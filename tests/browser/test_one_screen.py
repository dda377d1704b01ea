"""The instruction, the cards, the answer and the next button are in view together, and the buttons stay put."""

import pytest

import cardlib
from tests.support import walking
from tests.support.visitor import OTHER_SIZES, SIZES, Visitor

pytestmark = pytest.mark.browser

# Each game is walked in one language, and the family games in the one that children read.
WALKS = [(info, "ja" if info.for_children or at % 2 else "en") for at, info in enumerate(cardlib.GAMES.values())]
