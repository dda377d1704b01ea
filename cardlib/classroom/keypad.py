"""Where a pupil enters what happened in a game with real cards."""

from __future__ import annotations

from functools import partial

from cardlib.classroom import results
from cardlib.classroom.results import Tally
from cardlib.classroom.store import Store
from cardlib.classroom.words import say
from cardlib.core.voice import signed
from cardlib.core.words import Words
from cardlib.table.blocks import Blocks
from cardlib.table.presenter import Json

FEW = 16
"""Up to this many possible results, each has a button of its own."""


class Keypad:
    def __init__(self, store: Store, pupil: int) -> None:
        self._store = store
        self._pupil = pupil
        self._typed = ""
        self._refused = False

    def _send(self, tally: Tally, value: int) -> None:
        self._refused, self._typed = not results.enter(self._store, tally, self._pupil, value), ""

    def _type(self, key: str) -> None:
        digits, minus = self._typed.lstrip("-"), self._typed.startswith("-")
        if key == "minus":
            minus = not minus
        else:
            digits = digits[:-1] if key == "erase" else (digits + key)[:5]
        self._typed, self._refused = "-" * minus + digits, False

    def paint(self, blocks: Blocks, tally: Tally) -> list[Json]:
        low, high = tally.experiment.span

        def label(value: int) -> Words | str:
            return say(f"results.{('no', 'yes')[value]}") if tally.experiment.yes_or_no else signed(value, "")

        if high - low < FEW:
            keys = [blocks.button(f"tally:{n}", label(n), partial(self._send, tally, n)) for n in range(low, high + 1)]
        else:
            keys = self._paint_digits(blocks, tally, low < 0)
        mine = results.entered(self._store, tally, self._pupil)
        back = partial(results.take_back, self._store, tally, self._pupil)
        refusal = say("results.enough" if len(mine) >= results.MOST else "results.range", low=low, high=high)
        parts = [
            blocks.text(tally.words("question"), "title"),
            blocks.text(say("results.write", what=tally.words("tally"))),
            blocks.text(self._typed.replace("-", "−") or "_", "big") if high - low >= FEW else None,
            blocks.group("keys", *keys, style="keys"),
            blocks.text(refusal, "warning") if self._refused else None,
            blocks.text(say("results.mine", values=tuple(map(label, mine[-20:])))) if mine else None,
            blocks.group("back", blocks.button("take-back", say("results.take-back"), back, disabled=not mine)),
        ]
        return [blocks.group("tally", *parts, style="card")]

    def _paint_digits(self, blocks: Blocks, tally: Tally, negative: bool) -> list[Json]:
        labels: dict[str, Words | str] = {digit: digit for digit in "1234567890"}
        labels |= {"minus": "−"} if negative else {}
        labels["erase"] = say("results.erase")
        keys = [blocks.button(f"digit:{key}", label, partial(self._type, key)) for key, label in labels.items()]
        ready = bool(self._typed.lstrip("-"))
        send = partial(self._send, tally, int(self._typed) if ready else 0)
        return [*keys, blocks.button("send", say("results.send"), send, primary=ready, disabled=not ready)]
