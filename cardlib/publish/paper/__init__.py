"""The printouts: a lesson plan, a worksheet and its key, each one page of HTML for A4. See docs/develop/paper.md.

>>> "Sheet 42" in render("hearts", "worksheet", "en", 42)
True
"""

from cardlib.publish.paper.files import report, write
from cardlib.publish.paper.pages import KINDS, render
from cardlib.publish.paper.sheet import new_number

__all__ = ["KINDS", "new_number", "render", "report", "write"]
