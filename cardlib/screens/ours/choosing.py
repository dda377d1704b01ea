"""Choosing a game's rules, by preset or one by one. It is a part of a page: a family's, or the teacher's."""

from __future__ import annotations

from functools import partial

from cardlib.core.options import LENGTH
from cardlib.core.ours import Ours
from cardlib.screens.choice import line
from cardlib.screens.frames.page import Block
from cardlib.screens.ours.fields import Change, option_field, presets
from cardlib.screens.ours.sharing import Sharing, cautions
from cardlib.screens.page import Blocks
from cardlib.screens.wording import ui
from cardlib.text.words import Words


class Choosing:
    """`keep` gets each choice that can be played. One that cannot stays on the form, and says why."""

    def __init__(self, keep: Change) -> None:
        self._keep = keep
        self._draft: Ours | None = None
        self._touched = ""  #: the option last changed
        self.sharing = Sharing(self._change)

    def _change(self, ours: Ours, option: str = "") -> None:
        self._draft, self._touched = ours if ours.refusal else None, option
        if not self._draft:
            self._keep(ours)

    def paint(self, blocks: Blocks, ours: Ours, where: Words, *onward: Block) -> list[Block]:
        """`where` says where the choice holds."""
        if arrived := self.sharing.paint_arrived(blocks, ours):
            return [arrived]
        info = ours.info
        form = self._draft if self._draft and self._draft.info is info else ours
        names = sorted(info.options, key=lambda name: name == LENGTH)
        book, house = ([name for name in names if info.is_house(name) == kind] for kind in (False, True))
        now = blocks.group(
            "ours-now",
            blocks.text(line(ours, brief=bool(ours.preset)), "title"),
            *cautions(blocks, ours),
            blocks.text(where, "help"),
            blocks.group("ours-onward", *onward, self.sharing.button(blocks)),
            self.sharing.paint_link(blocks, ours),
            style="card",
        )
        cards = [
            now,
            self._paint_presets(blocks, form) if len(info.options.keys() - {LENGTH}) else None,
            self._paint_options(blocks, form, "book", book),
            self._paint_options(blocks, form, "house", house),
            blocks.group("ours-paste", self.sharing.paint_paste(blocks, ours), style="card"),
        ]
        return [card for card in cards if card]

    def _paint_presets(self, blocks: Blocks, form: Ours) -> Block:
        def one(key: str, name: Words, its: Ours) -> Block:
            button = blocks.button(f"preset:{key}", name, partial(self._change, its), pressed=its == form)
            holds = its.of_a_deal.differences if its.of_a_deal else ui("ours.as-the-book")
            return blocks.group(f"preset-{key}", button, blocks.text(holds, "help"), style="stack")

        each = (one(key, ui("value", value=name), its) for key, (name, its) in presets(form).items())
        title = blocks.text(ui("ours.presets"), "title")
        return blocks.group("ours-presets", title, blocks.group("presets", *each, style="form"), style="card")

    def _paint_options(self, blocks: Blocks, form: Ours, kind: str, names: list[str]) -> Block | None:
        def one(name: str) -> Block:
            field = option_field(blocks.painter, form, name, partial(self._change, option=name))
            refusal = form.refusal if name == self._touched else None
            why = blocks.text(ui("ours.refused", cause=refusal.words), "refusal") if refusal else None
            return blocks.group(f"option-{name}", {"block": "field", **field}, why, style="stack")

        heading = blocks.text(ui(f"ours.{kind}"), "title"), blocks.text(ui(f"ours.{kind}-help"), "help")
        fields = blocks.group("fields", *map(one, names), style="form")
        return blocks.group(f"ours-{kind}", *heading, fields, style="card") if names else None
