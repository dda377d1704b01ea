"""The part of a traceback that is a student's own."""

import io
import linecache
import os
import traceback
from pathlib import Path
from types import CodeType
from typing import Any

import cloudpickle

from cardlib.bots.guest import CALLERS
from cardlib.lab.tournament.copies import Lines, Source, is_installed
from cardlib.lab.tournament.programs import Program

MOST_FRAMES = 12


def lines_of(bot: object) -> Lines:
    """The source of the functions that a pickle of it holds. The pickle keeps neither that nor their files' names."""
    lines = {}

    class Reader(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, part: object) -> Any:
            if isinstance(part, CodeType):
                file = Path(part.co_filename).name if Path(part.co_filename).is_file() else "<cell>"
                for number in filter(None, {number for _, _, number in part.co_lines()}):
                    lines[part.co_name, number] = file, linecache.getline(part.co_filename, number)
            return super().reducer_override(part)

    Reader(io.BytesIO()).dump(bot)
    return lines


def own_part(error: BaseException | None, source: Source) -> str:
    if error is None:
        return ""
    if isinstance(source, Program):
        folders, lines, home = [source.written, source.folder, source.path.parent], {}, None
    else:
        folders, lines, home = [], source.lines or {}, source.home
    frames = []
    for frame, number in traceback.walk_tb(error.__traceback__):
        file, function = frame.f_code.co_filename, frame.f_code.co_name
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package not in CALLERS and not file.startswith("<frozen") and (package == home or not is_installed(file)):
            file, line = lines.get((function, number), (file, linecache.getline(file, number)))
            frames.append((file, number, function, line.strip()[:200]))
    text = "Traceback (most recent call last):\n" * bool(frames) + "".join(traceback.format_list(frames[-MOST_FRAMES:]))
    text += "".join(traceback.format_exception_only(error))[:1000]
    for folder in filter(None, folders):
        text = text.replace(f"{folder}{os.sep}", "")
    return text.rstrip()
