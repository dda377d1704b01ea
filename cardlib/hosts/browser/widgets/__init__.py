"""In the site's copy of the package, these files take the place of their namesakes in `cardlib.widgets`."""

from cardlib.widgets.lesson import LessonWidgets
from cardlib.widgets.screen import Screen

__all__ = ["LessonWidgets", "Screen"]
