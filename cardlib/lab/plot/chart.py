"""A finished chart, and the look that all of them share."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import font_manager, style
from matplotlib.figure import Figure
from PIL import Image

from cardlib.core.errors import CardlibError, SetupError
from cardlib.core.voice import Voice
from cardlib.text.words import flatten, read_toml

INK, GREY, EXACT = "#1d2433", "#8a909c", "#b4560f"
COLOURS = ("#14613f", "#1f62d0", "#8b3a9e", "#8a6d00")
DASHES = ("-", "--", "-.", ":")
FILL = "#8cc5a8"
PALETTE = 96
WIDTH, DPI = 6.4, 144
SHOWN_DPI = 96
"""A notebook shows the picture smaller than it is drawn, so that it stays sharp on a dense screen."""


def voice(lang: str) -> Voice:
    return Voice(lang, dict(flatten(read_toml(Path(__file__).with_name("text.toml")))))


@cache
def _japanese_font() -> str:
    """Importing matplotlib_fontja would change the user's own default font, so only its file is used."""
    spec = find_spec("matplotlib_fontja")
    assert spec and spec.origin
    path = Path(spec.origin).parent / "fonts" / "ipaexg.ttf"
    font_manager.fontManager.addfont(path)
    return font_manager.FontProperties(fname=path).get_name()


def _fonts(lang: str) -> list[str]:
    """Each falls back on the other, since a bot may be named in either language."""
    return [_japanese_font(), "DejaVu Sans"] if lang == "ja" else ["DejaVu Sans", _japanese_font()]


@contextmanager
def look(lang: str) -> Iterator[None]:
    """Our settings, for as long as a chart is being made or drawn."""
    settings: dict[str, Any] = {
        "font.family": _fonts(lang),
        "font.size": 11 if lang == "ja" else 10,
        "text.parse_math": False,
        "text.color": INK,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "axes.formatter.useoffset": False,
        "figure.titlesize": 12.5 if lang == "ja" else 12,
        "grid.color": "#e4e4e4",
        "legend.frameon": False,
    }
    with style.context(["default", settings]):
        yield


def _few_colours(picture: Image.Image) -> Image.Image:
    """For a smaller file. The commonest colours stay exact, where Pillow's own methods would shift a grid's shades."""
    pixels = np.asarray(picture.convert("RGBA")).view(np.uint32)[..., 0]
    packed, counts = np.unique(pixels, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.int32)
    palette = colours[np.argsort(-counts, kind="stable")[:PALETTE]]
    nearest = ((colours[:, None] - palette) ** 2).sum(axis=2).argmin(axis=1).astype(np.uint8)
    small = Image.fromarray(nearest[np.searchsorted(packed, pixels)])
    small.putpalette(palette.astype(np.uint8).tobytes())
    return small


def percent(share: float, _: object = None) -> str:
    """For an axis."""
    return f"{round(share * 100, 6) + 0.0:g}%"


class Chart:
    """It shows itself as a cell's result. `figure` is matplotlib's, for those who want to change it."""

    def __init__(self, title: object, lang: str, height: float) -> None:
        self.title, self.lang = str(title), lang
        self.figure = Figure((WIDTH, height), DPI, layout="constrained")
        self.figure.suptitle(self.title, wrap="$" not in self.title)  # wrapping would read a pair of $ as a formula

    def legend(self, entries: list[tuple[Any, str]]) -> None:
        """Below the chart, where it covers nothing."""
        if entries:
            short = sum(len(label) for _, label in entries) < (30 if self.lang == "ja" else 55)
            columns = len(entries) if short else 2
            legend = self.figure.legend(
                [mark for mark, _ in entries], ["."] * len(entries), loc="outside lower center", ncols=columns
            )
            for text, (_, label) in zip(legend.get_texts(), entries, strict=True):
                text.set_text(label)  # given to `legend`, a name that starts with _ might be dropped

    def save(self, path: str | PathLike[str]) -> None:
        """Write a .png, .svg or .pdf file."""
        if Path(path).suffix.lower() not in (".png", ".svg", ".pdf"):
            raise SetupError("plot.format", path=str(path))
        try:
            with look(self.lang):
                self.figure.savefig(path)
        except OSError as error:
            raise CardlibError("lab.cannot-write", path=str(path), cause=error.strerror) from None

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        full, small = io.BytesIO(), io.BytesIO()
        with look(self.lang):
            self.figure.savefig(full, format="png", pil_kwargs={"compress_level": 0})
        _few_colours(Image.open(full)).save(small, "png", optimize=True)
        return small.getvalue(), {"width": round(self.figure.get_figwidth() * SHOWN_DPI), "alt": self.title}

    def __repr__(self) -> str:
        return f"<Chart: {self.title}>"
