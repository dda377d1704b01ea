"""The Jupyter host: screens and cards as ipywidgets."""

from cardlib.widgets.cards import HandPicker, TrickDisplay
from cardlib.widgets.lesson import LessonWidgets
from cardlib.widgets.screen import Screen

__all__ = ["HandPicker", "LessonWidgets", "Screen", "TrickDisplay"]
