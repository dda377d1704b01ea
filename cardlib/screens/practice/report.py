"""Round the questions of practice: the menu of rules, and the list of which are mastered."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from cardlib.authoring.drills import say
from cardlib.lessons.practice.session import EVERY, MISSED, USUAL, Session
from cardlib.screens.frames import practice
from cardlib.screens.frames.parts import Button, Field
from cardlib.screens.painter import Painter
from cardlib.screens.presenter import Action
from cardlib.text.words import Words

GROUPS = {"missed": "ui.missed-rules", "nearly": "ui.nearly", "mastered": "ui.mastered", "unasked": "ui.unasked"}


class Report:
    """`practise` turns to a topic."""

    def __init__(self, session: Session, painter: Painter, practise: Callable[[str], object]) -> None:
        self._session, self._painter, self._practise = session, painter, practise

    def _title(self, rule: str) -> Words:
        heading = self._session.info.rules[rule].heading
        return say("value", value=heading) if rule in self._session.usual else say("ui.of-option", title=heading)

    def _button(self, key: str, topic: str, label: Words, primary: bool = False) -> Button:
        return self._painter.button(key, label, partial(self._practise, topic), lasting=True, primary=primary)

    def picker(self) -> Field:
        session, topics = self._session, {USUAL: say("ui.usual")}
        if session.rules != session.usual:
            topics[EVERY] = say("ui.every")
        if session.topic == MISSED or session.missed():
            topics[MISSED] = say("ui.only-missed")
        topics |= {rule: self._title(rule) for rule in session.rules}
        easy = session.info.for_children  # a menu has no room for readings, so children get the reading alone
        labels = {
            topic: "".join((easy and span.reading) or span.text for span in self._painter.text(words))
            for topic, words in topics.items()
        }
        return self._painter.menu("topic", say("ui.which"), session.topic, labels, self._practise)

    def standings(self, check_again: Action | None) -> practice.Report:
        """The usual rules, and those of options once they have been asked."""
        session, standing, text = self._session, self._session.mastery.standing, self._painter.text
        rules = [rule for rule in session.rules if rule in session.usual or standing(rule) != "unasked"]
        groups: list[practice.Standing] = [
            {"id": name, "title": text(say(title)), "rules": its}
            for name, title in GROUPS.items()
            if (
                its := [
                    self._button(f"rule:{each}", each, self._title(each)) for each in rules if standing(each) == name
                ]
            )
        ]
        buttons = [self._button("missed", MISSED, say("ui.practise-missed"), True)] if session.missed() else []
        if ended := bool(rules) and not session.question:
            buttons.append(self._button("practise", USUAL, say("ui.practise")))
        if check_again and rules:
            buttons.append(self._painter.button("again", say("ui.again"), check_again))
        mastered = sum(standing(rule) == "mastered" for rule in rules)
        return {
            "title": text(say("ui.summary", n=mastered, of=len(rules)) if rules else say("ui.none")),
            "tally": text(say("ui.tally", n=session.right, of=session.asked)) if ended else None,
            "help": text(say("ui.help")) if rules else [],
            "groups": groups,
            "buttons": buttons,
            "onward": text(say("ui.play")) if check_again and not session.question else None,
        }
