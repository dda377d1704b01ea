"""Cells for files that a spreadsheet will open."""

import unicodedata


def as_text(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front. Anything else is unchanged.

    >>> as_text("=1+1"), as_text(" ＠a"), as_text("はる"), as_text(-3)
    ("'=1+1", "' ＠a", 'はる', -3)
    """
    if isinstance(value, str) and unicodedata.normalize("NFKC", value).lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
