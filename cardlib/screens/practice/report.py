"""Round the questions of practice: the menu of rules, and the list of which are mastered."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from cardlib.authoring.drills import say
from cardlib.core.options import whole_number
from cardlib.lessons.practice.session import EVERY, MISSED, USUAL
from cardlib.screens.painter import Painter
from cardlib.screens.presenter import Json
from cardlib.text.words import Words

if TYPE_CHECKING:
    from cardlib.screens.practice.questions import PracticeTable

GROUPS = {"missed": "ui.missed-rules", "nearly": "ui.nearly", "mastered": "ui.mastered", "unasked": "ui.unasked"}


def _title(table: PracticeTable, rule: str) -> Words:
    heading = table.info.rules[rule].heading
    return say("value", value=heading) if rule in table.session.usual else say("ui.of-option", title=heading)


def paint_picker(table: PracticeTable, painter: Painter) -> Json:
    session = table.session
    topics = {USUAL: say("ui.usual")}
    if session.rules != session.usual:
        topics[EVERY] = say("ui.every")
    if session.topic == MISSED or session.missed():
        topics[MISSED] = say("ui.only-missed")
    topics |= {rule: _title(table, rule) for rule in session.rules}

    def pick(value: Any) -> None:
        at = whole_number(value)
        if at is not None and 0 <= at < len(topics):
            table.practise(list(topics)[at])

    def spoken(words: Words) -> str:
        """A menu has no room for readings, so children get the reading alone."""
        easy = table.info.for_children
        return "".join((easy and span.reading) or span.text for span in painter.text(words))

    return {
        "key": table.offer_input("topic", pick),
        "label": painter.text(say("ui.which")),
        "choices": [spoken(words) for words in topics.values()],
        "chosen": list(topics).index(session.topic),
    }


def paint_report(table: PracticeTable, painter: Painter) -> Json:
    """The usual rules, and those of options once they have been asked."""
    session, standing = table.session, table.session.mastery.standing
    rules = [rule for rule in session.rules if rule in session.usual or standing(rule) != "unasked"]

    def button(key: str, topic: str, label: Words, primary: bool = False) -> Json:
        return painter.button(table.offer(key, partial(table.practise, topic), lasting=True), label, primary=primary)

    groups = [
        {
            "id": name,
            "title": painter.text(say(title)),
            "rules": [button(f"rule:{rule}", rule, _title(table, rule)) for rule in rules if standing(rule) == name],
        }
        for name, title in GROUPS.items()
    ]
    buttons = [button("missed", MISSED, say("ui.practise-missed"), True)] if session.missed() else []
    ended = bool(rules) and not session.question
    if ended:
        buttons.append(button("practise", USUAL, say("ui.practise")))
    if table.check and rules:
        buttons.append(painter.button(table.offer("again", table.begin_check), say("ui.again")))
    mastered = sum(standing(rule) == "mastered" for rule in rules)
    return {
        "title": painter.text(say("ui.summary", n=mastered, of=len(rules)) if rules else say("ui.none")),
        "tally": painter.text(say("ui.tally", n=session.right, of=session.asked)) if ended else None,
        "help": painter.text(say("ui.help")) if rules else [],
        "groups": [group for group in groups if group["rules"]],
        "buttons": buttons,
        "onward": painter.text(say("ui.play")) if table.check and not session.question else None,
    }
