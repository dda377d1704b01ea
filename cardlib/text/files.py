"""Text files as people's editors save them."""

import codecs


def decode(data: str | bytes) -> str:
    """Text without its byte-order mark, from UTF-8, UTF-16 or Japanese Windows. Raises UnicodeDecodeError.

    >>> decode("ハート".encode("cp932")), decode("ハート".encode("utf-16")), decode("ハート".encode("utf-8-sig"))
    ('ハート', 'ハート', 'ハート')
    """
    if isinstance(data, str):
        return data.removeprefix("\ufeff")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp932")
