"""The page on which a browser's rules for a game are chosen."""

from __future__ import annotations

from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.core.voice import Voice
from cardlib.lessons.fitting import own_steps
from cardlib.screens.frames.page import PageExtras
from cardlib.screens.frames.request import Request
from cardlib.screens.ours.choosing import Choosing
from cardlib.screens.page import Blocks, Page, Parts
from cardlib.screens.wording import table_phrases, ui
from cardlib.session import link


class OurRules(Page):
    def __init__(self, info: GameInfo, lang: str) -> None:
        super().__init__(lang)
        self.ours = Ours(info)
        self._choosing = Choosing(self.adopt)
        self._linked = False  #: whether the page's address still ends in somebody's rules

    def receive(self, request: Request) -> None:
        assert self.ours is not None
        if request.hello:
            sharing = self._choosing.sharing
            sharing.page, self._linked = request.address.partition("#")[0], link.MARK in request.address
            if self._linked:
                sharing.open(self.ours, request.address)
        super().receive(request)

    def compose(self) -> Parts:
        ours, sharing = self.ours, self._choosing.sharing
        assert ours is not None
        blocks, onward = Blocks(self, Voice(self.lang, ours.info.phrases, table_phrases())), []
        if sharing.page and (steps := own_steps(ours)):
            onward.append(blocks.link(ui("ours.learn"), f"#learn/{steps[0]}"))
        extras: PageExtras = {"layout": "form"}
        if self._linked and sharing.arrived is None:
            extras["leave"], self._linked = link.MARK.rstrip("/"), False
        return Parts(self._choosing.paint(blocks, ours, ui("ours.where"), *onward), extras=extras)
