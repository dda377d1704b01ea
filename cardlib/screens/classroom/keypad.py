"""Where a pupil enters what happened in a game with real cards."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Unpack

from cardlib.classroom import results
from cardlib.classroom.results import Tally
from cardlib.classroom.store import Store
from cardlib.classroom.words import say
from cardlib.screens.frames.page import Block
from cardlib.screens.frames.parts import ButtonState
from cardlib.screens.page import Blocks
from cardlib.screens.painter import Say

FEW = 16
"""Up to this many possible results, each has a button of its own."""
SHOWN = 10
"""How many of a pupil's own results are listed."""


class Keypad:
    """For one question. Its keys name the question, so that a tap that is late counts towards no other."""

    def __init__(self, store: Store, pupil: int, tally: Tally) -> None:
        self._store = store
        self._pupil = pupil
        self._tally = tally
        self._typed = ""
        self._refused = False

    def _send(self, value: int) -> None:
        self._refused, self._typed = not results.enter(self._store, self._tally, self._pupil, value), ""

    def _send_typed(self) -> None:
        if self._typed.lstrip("-"):
            self._send(int(self._typed))

    def _type(self, key: str) -> None:
        digits, minus = self._typed.lstrip("-"), self._typed.startswith("-")
        if key == "minus":
            minus = not minus
        else:
            digits = digits[:-1] if key == "erase" else (digits + key)[:5]
        self._typed, self._refused = "-" * minus + digits, False

    def _key(
        self, blocks: Blocks, key: str, label: Say, action: Callable[[], object], **state: Unpack[ButtonState]
    ) -> Block:
        return blocks.button(f"{key}:{self._tally.id}", label, action, **state)

    def paint(self, blocks: Blocks) -> Block:
        tally = self._tally
        low, high = tally.experiment.span
        if high - low < FEW:
            keys = (
                self._key(blocks, f"tally:{n}", tally.label(n), partial(self._send, n)) for n in range(low, high + 1)
            )
            pad = [blocks.group("keys", *keys, style="keys")]
        else:
            pad = self._paint_digits(blocks, low < 0)
        mine = results.entered(self._store, tally, self._pupil)
        back = partial(results.take_back, self._store, tally, self._pupil)
        refusal = say("results.enough" if len(mine) >= results.MOST else "results.range", low=low, high=high)
        words = blocks.group(
            "words",
            blocks.text(tally.words("question"), "title"),
            blocks.text(say("results.write", what=tally.words("tally"))),
            blocks.text(refusal, "warning") if self._refused else None,
            blocks.text(say("results.mine", values=tuple(map(tally.label, mine[-SHOWN:])))) if mine else None,
            style="stack",
        )
        undo = self._key(blocks, "take-back", say("results.take-back"), back, disabled=not mine)
        return blocks.group("tally", words, blocks.group("pad", *pad, undo, style="stack"), style="split")

    def _paint_digits(self, blocks: Blocks, negative: bool) -> list[Block]:
        labels: dict[str, Say] = {digit: digit for digit in "1234567890"}
        labels |= {"minus": "−"} if negative else {}
        labels["erase"] = say("results.erase")
        keys = [self._key(blocks, f"digit:{key}", label, partial(self._type, key)) for key, label in labels.items()]
        # Send is never disabled: a quick finger gets there before the frame that shows the digit.
        send = self._key(blocks, "send", say("results.send"), self._send_typed, primary=bool(self._typed.lstrip("-")))
        return [
            blocks.text(self._typed.replace("-", "−") or "_", "big"),
            blocks.group("keys", *keys, send, style="typing"),
        ]
