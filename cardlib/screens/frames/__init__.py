"""What a screen sends and takes, declared once. `publish/jsdoc.py` writes them out for the browser."""

from typing import Literal, TypedDict

from cardlib.screens.frames.cards import HandFrame, TrickFrame
from cardlib.screens.frames.explore import ExploreFrame
from cardlib.screens.frames.home import HomeFrame
from cardlib.screens.frames.page import PageFrame
from cardlib.screens.frames.practice import PracticeFrame
from cardlib.screens.frames.real import RealFrame
from cardlib.screens.frames.table import Download, TableFrame

Frame = TableFrame | HomeFrame | PracticeFrame | ExploreFrame | RealFrame | PageFrame | HandFrame | TrickFrame


class File(Download):
    """In place of a frame: the progress file, which any screen writes when it is asked for."""

    kind: Literal["file"]


class Fault(TypedDict):
    """In place of a frame, from a screen that raised."""

    kind: Literal["fault"]
    lang: str
