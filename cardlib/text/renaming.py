"""Other names for things, put into texts that were written with the usual ones."""

import re
from functools import lru_cache

Renames = tuple[tuple[str, str], ...]
"""Regular expressions with their replacements, in the order in which they are applied."""


@lru_cache(maxsize=1024)
def renamed(text: str, renames: Renames) -> str:
    """
    >>> renamed("Kings beat a King", (("^King", "Ace"), ("a King", "an ace")))
    'Aces beat an ace'
    """
    for pattern, name in renames:
        text = re.sub(pattern, name, text)
    return text
