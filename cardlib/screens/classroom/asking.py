"""Asking first, before a tap that cannot be taken back."""

from __future__ import annotations

from functools import partial
from typing import Any

from cardlib.classroom.words import say
from cardlib.screens.frames.page import Block
from cardlib.screens.page import OUTER, Blocks
from cardlib.screens.painter import Say
from cardlib.screens.presenter import Action


class Asking:
    """A page's one open question. Its words are in text.toml under `sure`, by the key's first part."""

    def __init__(self) -> None:
        self._key = ""

    def open(self, key: str) -> None:
        self._key = key

    def close(self) -> None:
        self._key = ""

    def button(self, blocks: Blocks, key: str, label: Say) -> Block:
        """The button that opens the question, or closes it again."""
        opened = key == self._key
        return blocks.button(key, label, partial(setattr, self, "_key", "" if opened else key), pressed=opened)

    def question(
        self, blocks: Blocks, key: str, action: Action, otherwise: Action | None = None, **data: Any
    ) -> Block | None:
        """Nothing, unless it is open. Only then is the action offered."""
        if key != self._key:
            return None

        def agree() -> None:
            self.close()
            action()

        words = f"sure.{key.partition(':')[0]}"
        return blocks.group(
            OUTER + key,  # named after its button, which gets the focus back
            blocks.text(say(f"{words}.ask", **data), "warning"),
            blocks.button("really", say(f"{words}.yes", **data), agree),
            blocks.button("keep", say(f"{words}.no", **data), otherwise or self.close, primary=True),
            style="question",
        )
