"""Homework as it is handed in: finding the bot in each file, folder or zip, or the reason why there is none."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardlib.bots.guest import in_one_line
from cardlib.core.errors import BotError, SetupError
from cardlib.lab.tournament.copies import Source
from cardlib.lab.tournament.programs import Code, Program
from cardlib.lab.tournament.zips import MEGABYTE, Limit, is_litter, read_name, unpack

ONE_ENTRY = Limit(50 * MEGABYTE, 2_000)
WHOLE_CLASS = Limit(1_000 * MEGABYTE, 20_000)
MOST_PROGRAMS = 100
"""The scripts and notebooks in one entry."""
_ENDING = re.compile(r"\.(py|ipynb|zip)(?:\.py|\.txt|\.json)*$", re.IGNORECASE)
_RENAMED = re.compile(r"(.+_\d+)_assignsubmission_file_(.+)|(.+)_attempt_[\d-]{19}_(.+)|(.+?_\d{3,})_\d{3,}_(.+)")
"""How Moodle, Blackboard and Canvas put the student in front of a file's own name."""


class Entry(NamedTuple):
    name: str
    source: Source | BotError
    file: str = ""  #: as its owner would know it
    left_out: bool = False  #: True where no code was found to run, and False for code that is at fault


def _name(path: Path) -> str:
    return " ".join(read_name(os.fsencode(path.name)).splitlines())


def _stem(path: Path) -> str:
    return _name(path) if path.is_dir() else _ENDING.sub("", _name(path))


def _kind(path: Path) -> str:
    """One of py, ipynb, zip and folder, or nothing."""
    ending = _ENDING.search(path.name)
    return "folder" if path.is_dir() else ending[1].lower() if ending and path.is_file() else ""


def _renamed(path: Path) -> tuple[str, str]:
    """The student, if a download has put one in the name, and the file's own name."""
    match = _RENAMED.fullmatch(_name(path))
    student, own = filter(None, match.groups()) if match else ("", _name(path))
    return student, own


def _items(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not is_litter(path.name))


def _files(folder: Path) -> Iterator[Path]:
    """At any depth, except what is hidden or installed."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(
            name for name in folders if name[0] != "." and not is_litter(name) and name != "site-packages"
        )
        yield from (Path(parent, name) for name in sorted(files) if name[0] != ".")


class Inbox:
    """What it unpacks lasts until it is closed. It writes nothing beside the students' files."""

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="cardlib-", ignore_cleanup_errors=True)
        self._room = WHOLE_CLASS.size

    def close(self) -> None:
        self._scratch.cleanup()

    def whole_class(self, folder: Path) -> list[Entry]:
        """An entry for everything in a folder, or in a zip of one. Scripts come first, and so keep their names."""
        given = str(folder)
        try:
            if _kind(folder) == "zip":
                folder = self._unpack(folder, WHOLE_CLASS, _name(folder))
                if len(inside := _items(folder)) == 1 and inside[0].is_dir():
                    folder = inside[0]
            items = _items(folder.resolve())
        except BotError as error:
            raise SetupError("entry.class", cause=error.words) from None
        except OSError:
            raise SetupError("lab.no-folder", folder=given) from None
        if len(items) > ONE_ENTRY.files:
            raise SetupError("entry.crowded", name=given, most=ONE_ENTRY.files, programs=MOST_PROGRAMS)
        if not any(map(_kind, items)):
            raise SetupError("lab.no-files", folder=given)
        items.sort(key=lambda path: _kind(path) != "py")
        entries, bots = {}, set()
        importers: dict[tuple[str, str], list[str]] = {}
        for path in items:
            entries[path], code = self._read(path)
            if code and code.bot:
                bots.add(path)
                for module in code.imports if code.path == path else ():
                    importers.setdefault((_renamed(path)[0], module), []).append(entries[path].name)
        for path in items:
            student, own = _renamed(path)
            users = importers.get((student, _ENDING.sub("", own)))
            if users and path not in bots and _kind(path) in ("py", "folder"):
                reason = BotError("entry.helper", name=_name(path), users=users)
                entries[path] = Entry(_name(path), reason, _name(path), left_out=True)
        return list(entries.values())

    def entry(self, path: Path) -> Entry:
        """As it would be read in a class's folder."""
        return self._read(path.resolve())[0]

    def named(self, path: Path) -> Entry:
        """A file that is asked for by name is a script, whatever it is called, unless it is another kind of entry."""
        return self._read(path.resolve(), asked=True)[0]

    def _read(self, path: Path, asked: bool = False) -> tuple[Entry, Code | None]:
        file, name, kind = _name(path), _stem(path), _kind(path)
        loose = kind in ("py", "ipynb") or (asked and not kind)
        try:
            if file[:1] in (".", "_") and not asked:
                loose = False
                raise BotError("entry.hidden", name=file)
            if loose:
                code = Code(path, name := name if kind else path.stem, kind == "ipynb")
                own = self._regathered(path)
                return Entry(name, self._program(code, own or path.parent, shared=not own), file), code
            if not kind:
                raise BotError("entry.kind", name=file)
            code, inside = self._search(path, file)
            return Entry(name, self._program(code, code.path.parent, shared=False), f"{file}/{inside}"), code
        except BotError as error:
            reason = error
        except (OSError, ValueError, RecursionError) as error:
            reason = BotError("lab.file", name=file, cause=in_one_line(error.with_traceback(None)))
        return Entry(name if loose else file, reason, file, left_out=not loose), None

    def _new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._scratch.name)).resolve()

    def _unpack(self, file: Path, limit: Limit, name: str) -> Path:
        into = self._new_folder()
        self._room -= unpack(file, into, limit._replace(size=min(limit.size, self._room)), name)
        return into

    def _regathered(self, path: Path) -> Path | None:
        """A folder of this student's files under their own names, if a download has renamed them."""
        if not (student := _renamed(path)[0]):
            return None
        files = [each for each in _items(path.parent) if _renamed(each)[0] == student and each.is_file()]
        if len(files) == 1:
            return None
        if sum(each.stat().st_size for each in files) > ONE_ENTRY.size:
            raise BotError("lab.file-large", name=_stem(path), most=ONE_ENTRY.size // MEGABYTE)
        folder = self._new_folder()
        for each in files:
            shutil.copyfile(each, folder / _renamed(each)[1])
        return folder

    def _search(self, path: Path, name: str, depth: int = 0) -> tuple[Code, str]:
        """The file that holds the bot of a folder or a zip, and its path from there."""
        folder = path if path.is_dir() else self._unpack(path, ONE_ENTRY, name)
        files = list(islice(_files(folder), ONE_ENTRY.files + 1))
        programs = [file for file in files if _kind(file) in ("py", "ipynb")]
        if len(files) > ONE_ENTRY.files or len(programs) > MOST_PROGRAMS:
            raise BotError("entry.crowded", name=name, most=ONE_ENTRY.files, programs=MOST_PROGRAMS)

        def shown(file: Path) -> str:
            return read_name(os.fsencode(file.relative_to(folder).as_posix()))

        codes, failures = [], []
        for file in programs:
            try:
                codes.append(Code(file, f"{name}/{shown(file)}", _kind(file) == "ipynb"))
            except BotError as error:
                failures.append(error)
        if len(bots := _likeliest(codes)) == 1:
            return bots[0], shown(bots[0].path)
        if bots:
            raise BotError("entry.several", name=name, files=[shown(code.path) for code in bots[:6]])
        if len(zips := [file for file in files if _kind(file) == "zip"]) == 1 and depth < 2:
            code, inside = self._search(zips[0], name, depth + 1)
            return code, f"{shown(zips[0])}/{inside}"
        if failures:
            raise failures[0]
        listed = ", ".join(map(shown, files[:6])) + " …" * (len(files) > 6)
        raise BotError("entry.no-bot", name=name, files=listed) if files else BotError("entry.empty", name=name)

    def _program(self, code: Code, folder: Path, shared: bool) -> Program:
        written = None
        for file, source in code.writes.items():
            written = written or self._new_folder()
            (written / file).write_text(source, encoding="utf-8")
        helpers = {*map(_stem, _items(folder)), *(file.removesuffix(".py") for file in code.writes)} - {"cardlib"}
        return Program(code.path, code.cells_to_run(helpers), code.bot or "bot", folder, shared, written)


def _likeliest(codes: list[Code]) -> list[Code]:
    """Of the files with a bot: the one called bot, or else those that no other imports."""
    bots = [code for code in codes if code.bot] or [code for code in codes if _stem(code.path).lower() == "bot"]
    for code in sorted(bots, key=lambda code: _kind(code.path) != "py"):
        if _stem(code.path).lower() == "bot" and all(each.path.is_relative_to(code.path.parent) for each in bots):
            return [code]
    return [
        code for code in bots if not any(_stem(code.path) in each.imports for each in bots if each is not code)
    ] or bots
