"""Text files as people's editors save them."""

from collections.abc import Collection
from math import inf

ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932")


def decode(data: str | bytes, refused: Collection[str] = ()) -> str:
    """Text without its byte-order mark, from UTF-8, UTF-16 or Japanese Windows.

    Raises UnicodeError for anything else, and for what is not UTF-8 and could be in one of the `refused` encodings.

    >>> decode("ハート".encode("cp932")), decode("ハート".encode("utf-16")), decode("ハート".encode("utf-8-sig"))
    ('ハート', 'ハート', 'ハート')
    """
    if isinstance(data, bytes):
        from charset_normalizer import from_bytes

        # Suit marks score as chaos, so the usual threshold and best() would put nonsense before a hand in UTF-8.
        matches = from_bytes(data, threshold=inf, cp_isolation=[*ENCODINGS, *refused], preemptive_behaviour=False)
        texts = [each for each in matches if "\0" not in str(each)]
        sound = [each for each in texts if each.encoding == "utf_8" or each.bom or each.chaos < 1]
        match = min(sound, key=lambda each: (each.encoding != "utf_8", each.encoding not in refused), default=None)
        if match is None or match.encoding in refused:
            raise UnicodeError("not UTF-8, UTF-16 or Shift JIS")
        data = str(match)
    return data.removeprefix("\ufeff")
