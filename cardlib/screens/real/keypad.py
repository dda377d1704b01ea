"""Painting a form: its facts and rows of cards on the felt, and the keypad that fills them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from cardlib.authoring.asking import Cards, Choice, Field, Number, say
from cardlib.core.cards import JOKER, PACK, Card
from cardlib.core.scene import Face
from cardlib.screens.frames.parts import Button
from cardlib.screens.frames.real import CardKey, Keypad, Picker, Row
from cardlib.screens.real.form import Form
from cardlib.screens.table.painter import TablePainter
from cardlib.text.words import Words

IN_A_ROW = 8
"""A picker with more choices than this is a menu."""


def fact(painter: TablePainter, form: Form[Any], field: Field, active: Field | None) -> Button | None:
    """A field as a chip, once there is something to say of it."""
    label = field.label
    if isinstance(field, Cards):
        label = say("row", label=label, cards=field.cards or say("key.none")) if field.key in form.own else None
    if not label:
        return None
    key = f"fact:{field.key}"
    return painter.button(key, label, partial(form.open, field), lasting=True, pressed=field is active)


def row(
    painter: TablePainter, form: Form[Any], field: Cards, active: bool, marked: Mapping[str, Sequence[Face]]
) -> Row:
    faces = []
    for at, face in enumerate(marked.get(field.key) or [Face(card) for card in field.cards]):
        key = painter.offers.add(f"row:{field.key}:{at}", partial(form.pick, field, at, face.why))
        faces.append(painter.face(face, key, cited=active and at == form.picked))
    return {
        "key": painter.offers.add(f"row:{field.key}", partial(form.open, field), lasting=True),
        "label": painter.text(field.label or field.prompt),
        "cards": faces,
        "active": active,
        "room": not faces or (active and len(faces) != field.most),
    }


def prompt(form: Form[Any], field: Field) -> Words:
    return say("typed", prompt=field.prompt, typed=form.typed.replace("-", "−")) if form.typed else field.prompt


def keypad(painter: TablePainter, form: Form[Any], field: Field) -> Keypad:
    def card_key(row: Cards, card: Card) -> CardKey:
        key = painter.offers.add(f"card:{card}", partial(form.add, row, card), lasting=True)
        return {**painter.card(card), "key": key, "dim": row.lacks(card, row.taken[card] + 1) is not None}

    buttons = choices(painter, form, field) if isinstance(field, Choice) else []
    if isinstance(field, Number):
        keys = "1234567890" + "-" * (field.limits[0] < 0)
        buttons = [
            painter.button(f"digit:{key}", key.replace("-", "−"), partial(form.type, key), lasting=True) for key in keys
        ]
    row = field if isinstance(field, Cards) else None
    ok = say("key.none" if row and not row.cards and not row.least else "key.ok")
    return {
        "cards": [card_key(row, card) for card in PACK] if row else [],
        "buttons": buttons,
        "digits": isinstance(field, Number),
        "joker": card_key(row, JOKER) if row and row.pack[JOKER] else None,
        "back": painter.button("back", "⌫", form.back, lasting=True, name=painter.plain(say("key.back"))),
        "clear": painter.button("clear", say("key.clear"), form.clear, lasting=True),
        "ok": painter.button("ok", ok, form.confirm, lasting=True, primary=form.ready, disabled=not form.ready),
    }


def choices(painter: TablePainter, form: Form[Any], field: Choice) -> list[Button]:
    return [
        painter.button(f"{field.key}={value}", label, partial(form.answer, field, value), pressed=value == field.value)
        for value, label in field.choices.items()
    ]


def picker(painter: TablePainter, form: Form[Any], field: Choice) -> Picker:
    """For a page with no keypad."""
    if len(field.choices) <= IN_A_ROW:
        return {"label": painter.text(field.prompt), "buttons": choices(painter, form, field), "menu": None}
    chosen: Any = field.value
    menu = painter.menu(field.key, field.prompt, chosen, field.choices, partial(form.answer, field))
    return {"label": [], "buttons": [], "menu": menu}


def pickers(painter: TablePainter, form: Form[Any]) -> list[Picker]:
    return [picker(painter, form, field) for field in form.outcome.fields if isinstance(field, Choice)]
