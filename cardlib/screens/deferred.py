"""Screens that cost a page nothing until they are shown."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from cardlib.core.game import seeded
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours, given
from cardlib.screens.frames import Frame
from cardlib.screens.frames.request import Request
from cardlib.screens.presenter import Presenter


class Deferred(Presenter[Frame]):
    """Stands in for a screen, which it makes at the first message."""

    made: Presenter[Frame]

    def __init__(
        self, info: GameInfo, part: str, lang: str, summary: str, make: Callable[[], Presenter[Frame]]
    ) -> None:
        super().__init__(lang)
        self.info, self.part = info, part
        self._summary = summary
        self._make = make

    def __repr__(self) -> str:
        return self._summary

    def receive(self, request: Request) -> None:
        if not self.greeted:
            self.made, self.greeted = self._make(), True
            self.made.storage = self.storage
        if self.ours is not None and self.ours != self.made.ours:
            self.made.use(self.ours)
        before = self.made.ours
        self.made.receive(request)
        if self.made.ours is not None and self.made.ours != before:
            self.adopt(self.made.ours)

    def paint(self) -> Frame:
        return self.made.frame()


def open_practice(
    info: GameInfo,
    lang: str,
    rule: str | None = None,
    seed: int | None = None,
    check: bool = False,
    ours: Ours | None = None,
) -> Deferred:
    """A wrong language, rule or seed is an error now, not once the widget is shown.

    Without `ours` it goes by the browser's choice, unless a seed is to give everyone the same questions.
    """
    ours = Ours(info) if ours is None and seed is not None else ours
    luck = seeded(seed).seed
    if rule is not None:
        from cardlib.lessons.practice.finder import rule_id

        rule = rule_id(ours or info, rule)

    def make() -> Presenter[Frame]:
        from cardlib.screens.practice.drill import PracticeTable

        return PracticeTable(info, lang, rule, luck, check, resumes=check and ours is None)

    part = "check" if check else "practice"
    return Deferred(info, part, lang, f"<{part.title()} of {rule or info.id} ({lang})>", make).go_by(info, ours)


def open_our_rules(info: GameInfo, lang: str) -> Deferred:
    def make() -> Presenter[Frame]:
        from cardlib.screens.ours.screen import OurRules

        return OurRules(info, lang)

    return Deferred(info, "ours", lang, f"<Our rules for {info.id} ({lang})>", make).go_by(info, None)


def open_explore(info: GameInfo, lang: str, seed: int | None = None) -> Deferred:
    luck = seeded(seed).seed

    def make() -> Presenter[Frame]:
        from cardlib.screens.explore.inquiries import Explore

        return Explore(info, lang, luck)

    return Deferred(info, "explore", lang, f"<Experiments on {info.id} ({lang})>", make)


def open_real(info: GameInfo, lang: str, players: int | None = None, options: Mapping[str, Any] = {}) -> Deferred:
    """Without options it goes by the browser's choice."""
    count, _ = info.settle(players, options)

    def make() -> Presenter[Frame]:
        from cardlib.screens.real.screen import RealCards

        return RealCards(info, lang, None if players is None else count)

    return Deferred(info, "real", lang, f"<Real cards for {info.id} ({lang})>", make).go_by(info, given(info, options))
