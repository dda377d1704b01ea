"""Sending our rules as a link, and being shown somebody else's."""

from __future__ import annotations

import re
from functools import partial

from cardlib.core.ours import Ours
from cardlib.screens.frames.page import Block
from cardlib.screens.ours.fields import Change
from cardlib.screens.page import Blocks
from cardlib.screens.qr import qr
from cardlib.screens.wording import ui
from cardlib.session import link
from cardlib.text.words import Words

ONLY_HERE = re.compile(r"https?://(localhost|127\.[0-9.]+|\[::1\])[:/]")


def cautions(blocks: Blocks, ours: Ours) -> list[Block]:
    """How these rules spoil the game, and who cannot play by them."""
    said = [ui("ours.warning", warning=spoiler.text) for spoiler in ours.spoilers]
    if refused := [*ours.refusals]:
        said.append(ui("ours.not-for", players=refused, cause=ours.refusals[refused[0]].words))
    return [blocks.text(words, "warning") for words in said]


class Sharing:
    page = ""  #: the address of the game's page, where there is one

    def __init__(self, take: Change) -> None:
        self._take = take
        self._sending = False
        self.arrived: Ours | link.LinkError | None = None  #: what a link has brought, until a person has answered

    def open(self, ours: Ours, text: object) -> None:
        if isinstance(text, str) and text.strip():
            try:
                self.arrived = link.read(ours.info, text)
            except link.LinkError as error:
                self.arrived = error

    def _answer(self, taken: Ours | None = None) -> None:
        if taken is not None:
            self._take(taken)
        self.arrived = None

    def button(self, blocks: Blocks) -> Block:
        toggle = partial(setattr, self, "_sending", not self._sending)
        return blocks.button("share", ui("ours.send"), toggle, pressed=self._sending)

    def paint_link(self, blocks: Blocks, ours: Ours) -> Block | None:
        if not self._sending:
            return None
        address, reachable = self.page + link.write(ours), self.page and not ONLY_HERE.match(self.page)
        words = blocks.group(
            "words",
            blocks.text(ui("ours.how" if reachable else "ours.how-here" if self.page else "ours.how-code")),
            {"block": "copy", "text": address, "label": blocks.painter.text(ui("ours.copy"))},
            style="stack",
        )
        return blocks.group("ours-link", qr(address, blocks.plain(ui("ours.qr"))) if self.page else None, words)

    def paint_paste(self, blocks: Blocks, ours: Ours) -> Block:
        return blocks.entry("paste", ui("ours.paste"), partial(self.open, ours), link.LONGEST)

    def paint_arrived(self, blocks: Blocks, ours: Ours) -> Block | None:
        theirs = self.arrived
        if isinstance(theirs, link.LinkError):
            return blocks.group(
                "ours-damaged",
                blocks.text(theirs.words, "refusal"),
                blocks.text(ui("ours.unchanged")),
                blocks.group("answers", blocks.button("decline", ui("keeping.ok"), self._answer, primary=True)),
                style="card",
            )
        if theirs is None or theirs.info is not ours.info:
            return None
        title = ui("ours.theirs-named", name=theirs.preset.name) if theirs.preset else ui("ours.theirs")
        differences = (
            blocks.group(
                f"differs-{name}",
                blocks.text(ui("ours.bold", what=theirs.marked(name))),
                blocks.text(theirs.rule_for(name).statement),
                style="stack",
            )
            for name in theirs.options
        )
        take = blocks.button("take", ui("ours.take"), partial(self._answer, theirs), primary=True)
        now: Words = ui("ours.same") if theirs == ours else ui("ours.yours", line=ours.summary)
        return blocks.group(
            "ours-theirs",
            blocks.text(title, "title"),
            blocks.text(ui("ours.differs" if theirs else "ours.no-difference")),
            blocks.group("differences", *differences, style="form"),
            *cautions(blocks, theirs),
            blocks.text(now, "help"),
            blocks.group("answers", take, blocks.button("decline", ui("ours.decline"), self._answer)),
            style="card",
        )
