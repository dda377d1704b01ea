"""Presenters that cost a page nothing until they are shown."""

from __future__ import annotations

from collections.abc import Callable

from cardlib.core.game import seeded
from cardlib.core.info import GameInfo
from cardlib.screens.presenter import Json, Presenter, log


class Deferred(Presenter):
    """Stands in for a presenter, which it makes at the first message."""

    def __init__(self, lang: str, summary: str, make: Callable[[], Presenter]) -> None:
        super().__init__(lang)
        self._summary = summary
        self._make = make
        self.made: Presenter | None = None

    def __repr__(self) -> str:
        return self._summary

    def handle(self, message: object) -> Json:
        try:
            self.made = self.made or self._make()
        except Exception:
            log.exception("The table could not be set up")
            return self.paint()
        self.made.storage = self.storage
        return self.made.handle(message)

    def paint(self) -> Json:
        return {"kind": "fault", "lang": self.lang}


def open_practice(
    info: GameInfo, lang: str, rule: str | None = None, seed: int | None = None, check: bool = False
) -> Deferred:
    """A wrong language, rule or seed is an error now, not once the widget is shown."""
    luck = seeded(seed).seed
    if rule is not None:
        from cardlib.lessons.practice.finder import rule_id

        rule = rule_id(info, rule)

    def make() -> Presenter:
        from cardlib.screens.practice.questions import PracticeTable

        return PracticeTable(info, lang, rule, luck, check, resumes=check and seed is None)

    return Deferred(lang, f"<{'Check' if check else 'Practice'} of {rule or info.id} ({lang})>", make)


def open_explore(info: GameInfo, lang: str, seed: int | None = None) -> Deferred:
    luck = seeded(seed).seed

    def make() -> Presenter:
        from cardlib.screens.explore.inquiries import ExploreTable

        return ExploreTable(info, lang, luck)

    return Deferred(lang, f"<Experiments on {info.id} ({lang})>", make)
