"""Round the questions of practice: the menu of rules, and the list of which are learnt."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from cardlib.authoring.drills import say
from cardlib.lessons.practice.session import EVERY, MISSED, USUAL, Session
from cardlib.screens.frames import practice
from cardlib.screens.frames.parts import Button, Field
from cardlib.screens.painter import Painter
from cardlib.screens.presenter import Action
from cardlib.text.markup import to_plain, to_reading
from cardlib.text.words import Words

GROUPS = {"missed": "ui.missed-rules", "learnt": "ui.learnt", "unasked": "ui.unasked", "extra": "ui.extra"}


class Report:
    """`practise` turns to a topic."""

    def __init__(self, session: Session, painter: Painter, practise: Callable[[str], object]) -> None:
        self._session, self._painter, self._practise = session, painter, practise

    def _title(self, rule: str) -> Words:
        known = self._session.info.rules[rule]
        if known.in_force(self._session.ours.settled):
            return say("value", value=known.heading)
        return say("ui.of-house" if known.house else "ui.of-option", title=known.heading)

    def _group(self, rule: str) -> str | None:
        """A rule that does not count is listed once it has been asked, and never among those counted as learnt."""
        standing = self._session.mastery.standing(rule)
        return standing if rule in self._session.usual else {"missed": "missed", "learnt": "extra"}.get(standing)

    def _button(self, key: str, topic: str, label: Words, primary: bool = False) -> Button:
        return self._painter.button(key, label, partial(self._practise, topic), lasting=True, primary=primary)

    def picker(self) -> Field:
        session, topics = self._session, {USUAL: say("ui.usual")}
        if session.rules != session.usual:
            topics[EVERY] = say("ui.every")
        if session.topic == MISSED or session.missed():
            topics[MISSED] = say("ui.only-missed")
        topics |= {rule: self._title(rule) for rule in session.rules}
        spell = to_reading if session.info.for_children else to_plain  # a menu has no room for furigana
        labels = {topic: spell(self._painter.text(words)) for topic, words in topics.items()}
        return self._painter.menu("topic", say("ui.which"), session.topic, labels, self._practise)

    def standings(self, check_again: Action | None, go_on: Action) -> practice.Report:
        session, text = self._session, self._painter.text
        groups: list[practice.Standing] = [
            {
                "id": name,
                "title": text(say(title)),
                "rules": [self._button(f"rule:{it}", it, self._title(it)) for it in its],
            }
            for name, title in GROUPS.items()
            if (its := [rule for rule in session.rules if self._group(rule) == name])
        ]
        learnt, rules = session.mastery.count(session.ours)
        if session.waiting:
            buttons = [self._painter.button("more", say("ui.more", n=len(session.waiting)), go_on, primary=True)]
        else:
            buttons = [self._button("missed", MISSED, say("ui.practise-missed"), True)] if session.missed() else []
            if rules and not session.question:
                buttons.append(self._button("practise", USUAL, say("ui.practise")))
            if rules and check_again:
                buttons.append(self._painter.button("again", say("ui.again"), check_again))
        ended = session.asked and not session.question
        return {
            "title": text(say("ui.summary", n=learnt, of=rules) if rules else say("ui.none")),
            "tally": text(say("ui.tally", n=session.right, of=session.asked)) if ended else None,
            "help": text(say("ui.help")) if rules else [],
            "groups": groups,
            "buttons": buttons,
            "onward": text(say("ui.play")) if check_again and not session.question else None,
        }
