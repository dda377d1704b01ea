"""Unpacking zip files as Windows and macOS make them, within limits."""

import shutil
import unicodedata
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from cardlib.bots.guest import in_one_line
from cardlib.core.errors import BotError, quote

MEGABYTE = 1_000_000
LITTER = {"__macosx", "__pycache__", ".ds_store", ".ipynb_checkpoints", "desktop.ini", "thumbs.db"}
_LOCKED, _UTF_8 = 0x1, 0x800


class Limit(NamedTuple):
    size: int
    files: int


def is_litter(name: str) -> bool:
    """Whether a computer made it unasked."""
    return name.lower() in LITTER or name.startswith("._")


def read_name(raw: bytes) -> str:
    """A file's name from any system. macOS writes the marks of kana apart, and Japanese Windows uses Shift JIS.

    >>> read_name("か\u3099く".encode()), read_name("がく".encode("cp932"))
    ('がく', 'がく')
    """
    try:
        return unicodedata.normalize("NFC", raw.decode())
    except UnicodeError:
        return raw.decode("cp932", "replace")


def _place(member: ZipInfo) -> str:
    raw = member.orig_filename.encode("utf-8" if member.flag_bits & _UTF_8 else "cp437")
    return read_name(raw).replace("\\", "/")


def unpack(file: Path, into: Path, limit: Limit, name: str) -> int:
    """Returns the bytes written. Raises BotError, and for a zip that is past a limit does so before writing any."""
    large = BotError("entry.zip-large", name=name, size=limit.size // MEGABYTE, files=limit.files)
    try:
        if file.stat().st_size > limit.size:
            raise large
        with ZipFile(file) as archive:
            members = []
            for member in archive.infolist():
                path = PurePosixPath(place := _place(member))
                if not (place.endswith("/") or any(map(is_litter, path.parts))):
                    if path.is_absolute() or any(part == ".." or PureWindowsPath(part).drive for part in path.parts):
                        raise BotError("entry.zip-outside", name=name, path=quote(place))
                    if member.flag_bits & _LOCKED:
                        raise BotError("entry.zip-locked", name=name)
                    members.append((member, into / path))
            size = sum(member.file_size for member, _ in members)  # ZipFile reads no more than a member declares
            if size > limit.size or len(members) > limit.files:
                raise large
            for member, target in members:
                target.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, target.open("xb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except BotError:
        raise
    except Exception as error:  # each method of compression has errors of its own
        raise BotError("entry.zip", name=name, cause=in_one_line(error.with_traceback(None))) from None
    return size
