"""A choice of rules as the end of an address. See "Link to our rules" in docs/develop/formats.md.

>>> from cardlib import GAMES
>>> write(Ours.of(GAMES["war"], {"jokers": 2, "suit_ties": True}))
'#ours/1/war/jokers=2~suit_ties/e20f3f7b'
"""

from __future__ import annotations

import re
from binascii import crc32
from urllib.parse import quote, unquote

from cardlib.core.errors import CardlibError, SetupError
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.ours import Ours
from cardlib.games import GAMES

MARK = "#ours/"
VERSION = 1
LONGEST = 2000
USUAL = "-"


class LinkError(CardlibError):
    """A link to some rules that is damaged, for another game, or from a newer release."""


def _sum(body: str) -> str:
    return f"{crc32(unquote(body).encode(errors='replace')):08x}"


def _written(name: str, value: Value) -> str:
    text = "false" if value is False else quote(str(value), safe="").replace("~", "%7E")
    return name if value is True else f"{name}={text}"


def write(ours: Ours) -> str:
    body = f"{VERSION}/{ours.info.id}/{'~'.join(_written(*change) for change in ours.changes) or USUAL}"
    return f"{MARK}{body}/{_sum(body)}"


def read(info: GameInfo, text: str) -> Ours:
    """From an address, or a message that has one in it."""
    rest = text[:LONGEST].partition(MARK)[2]
    if (version := re.match("([0-9]{1,6})/", rest)) and int(version[1]) > VERSION:
        raise LinkError("link.newer")
    found = re.match(rf"({VERSION}/([^/\s]+)/([^/\s]+))/([0-9a-f]{{8}})(?![0-9A-Za-z])", rest)
    if not found or found[4] != _sum(found[1]):
        raise LinkError("link.damaged")
    if (game := unquote(found[2])) != info.id:
        raise LinkError("link.other-game", title=GAMES[game].name if game in GAMES else game[:40])
    entries = [] if found[3] == USUAL else found[3].split("~")
    try:
        ours = Ours.of(info, info.read_options(unquote(it if "=" in it else f"{it}=true") for it in entries))
    except SetupError as error:
        raise LinkError("link.unknown") from error
    if ours.refusal:
        raise LinkError("link.unplayable", cause=ours.refusal.words)
    return ours
