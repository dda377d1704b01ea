"""The score pad: the names, the sheet, and the line that is being written."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from cardlib.authoring.asking import Answers, Cards, say
from cardlib.authoring.real import Scored
from cardlib.core.options import Value
from cardlib.core.voice import signed
from cardlib.real.pad import LONGEST_NAME, MOST_LINES, Pad
from cardlib.screens.frames.parts import Button
from cardlib.screens.frames.real import Asking, NameBox, PadLine, Picker, Scores, Tally
from cardlib.screens.real import keypad
from cardlib.screens.real.form import Form
from cardlib.screens.table.painter import TablePainter
from cardlib.session.saves import Saved, UnreadableSave
from cardlib.text.words import Words


class Draft(NamedTuple):
    at: int
    form: Form[Scored]


class ScorePad:
    """`blank` gives an empty pad for the players and rules now chosen. One that has been begun keeps its own."""

    def __init__(self, blank: Callable[[], Pad]) -> None:
        self._blank = blank
        self._pad = blank()
        self.names: list[str] = []
        self._draft: Draft | None = None
        self._naming = False
        self._removed: Pad | None = None  #: as it was before something was struck out

    @property
    def begun(self) -> bool:
        return bool(self._pad.lines or self._draft)

    @property
    def pad(self) -> Pad:
        return self._pad if self.begun else self._blank()

    # Surviving a reload. See "Score pad" in docs/develop/formats.md.

    def pack(self) -> Saved:
        pad, draft = self.pad, self._draft
        return {
            "played": self.begun or any(self.names),
            "players": pad.players,
            "options": dict(pad.options) if self.begun else {},
            "names": list(self.names),
            "lines": list(pad.lines),
            "draft": draft and {"at": draft.at, "answers": dict(draft.form.own)},
        }

    def resume(self, saved: Saved) -> None:
        info, names, lines, written = self._pad.info, saved["names"], saved["lines"], saved["draft"]
        sound = type(names) is type(lines) is list and len(names) <= info.players[-1] and len(lines) <= MOST_LINES
        if not (sound and all(name == _name(name) for name in names) and all(map(_are_answers, lines))):
            raise UnreadableSave
        pad = Pad(info, info.settle(saved["players"] or 0, dict(saved["options"]))[0], saved["options"], tuple(lines))
        if written and not (written["at"] in range(len(pad.scored) + 1) and _are_answers(written["answers"])):
            raise UnreadableSave
        for line in lines:  # an unreadable card must show now, and not after a correction
            pad.try_line(0, line)
        self._draft = _draft(pad, int(written["at"]), written["answers"]) if written else None
        self._pad, self.names, self._removed = pad, list(names), None

    # What can be done.

    def _rename(self, seat: int, text: object) -> None:
        self.names += [""] * (seat + 1 - len(self.names))
        self.names[seat] = _name(text)

    def _begin(self, at: int) -> None:
        self._pad = pad = self.pad
        self._draft, self._naming = _draft(pad, at, pad.lines[at] if at < len(pad.lines) else {}), False

    def _end(self, pad: Pad, removed: Pad | None = None) -> None:
        self._pad, self._draft, self._removed = pad, None, removed

    # The frame.

    def paint(self, painter: TablePainter, players: list[Picker]) -> Asking | Scores:
        return self._writing(painter, self._draft) if self._draft else self._sheet(painter, players)

    def _writing(self, painter: TablePainter, draft: Draft) -> Asking:
        at, form = draft
        pad, active = self._pad, form.active
        scored, fault = form.outcome.result, form.remark or form.outcome.fault
        row = active if isinstance(active, Cards) else None
        facts = (keypad.fact(painter, form, field, active) for field in form.outcome.fields if field is not row)
        buttons = [_button(painter, "cancel", partial(self._end, pad))]
        if at < len(pad.lines) and not active:
            buttons.append(_button(painter, "strike", partial(self._end, pad.written(at, None), pad)))
        if scored and not active:
            buttons.append(_button(painter, "write", partial(self._end, pad.written(at, form.answers)), primary=True))
        sayings = [fault] if fault else [scored.said, *_working(scored)] if scored and not active else []
        return {
            "view": "asking",
            "topics": [],
            "facts": [each for each in facts if each],
            "rows": [keypad.row(painter, form, row, True, {})] if row else [],
            "strip": None,
            "prompt": painter.prose(keypad.prompt(form, active) if active else say("pad.check")),
            "tone": "wrong" if fault else "right" if sayings else "plain",
            "lines": painter.lines(sayings),
            "keypad": keypad.keypad(painter, form, active) if active else None,
            "buttons": buttons,
        }

    def _sheet(self, painter: TablePainter, players: list[Picker]) -> Scores:
        pad, blank = self.pad, self._blank()
        naming, done = self._naming or not pad.lines, len(pad.scored)
        broken, full = done < len(pad.lines), len(pad.lines) == MOST_LINES
        try_first = pad.try_line(0, {})
        unplayable = try_first.fault if not try_first.fields else None
        said = [say("pad.broken", n=done + 1)] if broken else [unplayable] if unplayable else pad.standing()
        said = [say("pad.names")] if naming and not unplayable else said
        said += [say("pad.full", n=MOST_LINES)] * full
        said += [say("pad.other")] * ((pad.players, pad.options) != (blank.players, blank.options))
        buttons = []
        if self._removed:
            said.insert(0, say("pad.struck"))
            buttons.append(_button(painter, "undo", partial(self._end, self._removed)))
        elif pad.lines:
            buttons.append(_button(painter, "new", partial(self._end, blank, pad)))
        if pad.lines:
            buttons.append(_button(painter, "rename", partial(setattr, self, "_naming", not naming), pressed=naming))
        off = bool(broken or full or unplayable)
        buttons.append(_button(painter, "add", partial(self._begin, done), primary=not off, disabled=off))
        return {
            "view": "scores",
            "pickers": [] if pad.lines else players,
            "names": [self._name_box(painter, seat) for seat in range(pad.players)] if naming else [],
            "said": painter.texts(said),
            "warns": off,
            "heads": painter.texts([say("pad.rename"), say("pad.total"), *(str(at + 1) for at in range(done))]),
            "tallies": _tallies(painter, pad) if done else [],
            "lines": [self._line(painter, pad, at) for at in reversed(range(len(pad.lines)))],
            "buttons": buttons,
        }

    def _name_box(self, painter: TablePainter, seat: int) -> NameBox:
        return {
            "key": painter.offers.add_input(f"name:{seat}", partial(self._rename, seat)),
            "name": dict(enumerate(self.names)).get(seat, ""),
            "hint": painter.plain(say("player", n=seat + 1)),
            "most": LONGEST_NAME,
        }

    def _line(self, painter: TablePainter, pad: Pad, at: int) -> PadLine:
        scored = pad.scored[at] if at < len(pad.scored) else None
        correct = partial(self._begin, at)
        return {
            "title": painter.text(say("pad.line", n=at + 1)),
            "said": painter.text(scored.said if scored else say("pad.uncounted")),
            "working": painter.texts(_working(scored) if scored else ()),
            "correct": painter.button(f"correct:{at}", say("pad.correct"), correct) if at <= len(pad.scored) else None,
        }


def _draft(pad: Pad, at: int, answers: Answers) -> Draft:
    return Draft(at, Form(partial(pad.try_line, at), None, answers))


def _button(painter: TablePainter, name: str, action: Callable[[], object], **state: Any) -> Button:
    return painter.button(f"pad:{name}", say(f"pad.{name}"), action, **state)


def _working(scored: Scored) -> list[Words]:
    lines = enumerate(scored.deal.result or ())
    return [say("pad.working", seat=seat, n=points, working=working) for seat, (points, working) in lines]


def _tallies(painter: TablePainter, pad: Pad) -> list[Tally]:
    totals, results = pad.totals, [each.deal.result for each in pad.scored]
    return [
        {
            "name": painter.voice.name(seat),
            "total": signed(total, ""),
            "points": [signed(result[seat].points) if result else "–" for result in results],
            "ahead": total == max(totals) > min(totals),
        }
        for seat, total in enumerate(totals)
    ]


def _name(text: object) -> str:
    words = text[:200].split() if isinstance(text, str) else []
    return "".join(filter(str.isprintable, " ".join(words)))[:LONGEST_NAME].strip()


def _are_answers(answers: object) -> bool:
    return type(answers) is dict and len(answers) <= 200 and all(isinstance(each, Value) for each in answers.values())
