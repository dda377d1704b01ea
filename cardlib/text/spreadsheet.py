"""Cells for files that a spreadsheet will open."""

import re
import unicodedata

_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_LEFT_ALONE = re.compile(rf"[-=+@#]|[.($¥\\]?\d|(true|false)$|({_MONTH})[a-z]*[ ./-]*\d", re.IGNORECASE)


def as_text(value: object) -> object:
    """Text that a spreadsheet would take for a formula, a number or a date gets an apostrophe in front.

    >>> as_text("=1+1"), as_text(" ＠a"), as_text("はる"), as_text(-3), as_text("1-12"), as_text("Mark")
    ("'=1+1", "' ＠a", 'はる', -3, "'1-12", 'Mark')
    """
    if isinstance(value, str) and _NOT_LEFT_ALONE.match(unicodedata.normalize("NFKC", value).lstrip()):
        return f"'{value}"
    return value
