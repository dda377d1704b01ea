"""Other names for things, put into texts that were written with the usual ones."""

import re
from functools import lru_cache, partial

Renames = tuple[tuple[str, str], ...]
"""Regular expressions with their replacements, in the order in which they are applied."""


@lru_cache(maxsize=1024)
def renamed(text: str, renames: Renames) -> str:
    """Blanks are left as they are.

    >>> renamed("Kings beat {a King} and a King", (("^King", "Ace"), ("a King", "an ace")))
    'Aces beat {a King} and an ace'
    """
    for pattern, name in renames:
        text = re.sub(rf"\{{[^}}]*\}}|{pattern}", partial(_replace, name), text)
    return text


def _replace(name: str, found: re.Match[str]) -> str:
    return found[0] if found[0].startswith("{") else found.expand(name)
