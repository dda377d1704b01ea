"""A screen where there is no ipywidgets: a presenter, which a cell can show."""

from __future__ import annotations

from cardlib.screens.frames import Frame
from cardlib.screens.presenter import Presenter


class Screen:
    def __init__(self, presenter: Presenter[Frame]) -> None:
        self.presenter = presenter

    @classmethod
    def unstyled(cls, presenter: Presenter[Frame]) -> Screen:
        return cls(presenter)

    def __repr__(self) -> str:
        return repr(self.presenter)
