"""Practice: fresh positions in which one rule decides the answer, as plain data. See docs/develop/practice.md.

>>> from cardlib.lessons.practice import ask
>>> question = ask("hearts", "follow-suit", seed=1)
>>> question.judge(question.answer).right
True
"""

from cardlib.lessons.practice.finder import ask, askable
from cardlib.lessons.practice.mastery import Mastery
from cardlib.lessons.practice.question import Choice, Feedback, Question

__all__ = ["Choice", "Feedback", "Mastery", "Question", "ask", "askable"]
