"""The buttons on the felt, just above the hand."""

from __future__ import annotations

from functools import partial

from cardlib.core.cards import SYMBOLS, Move, move
from cardlib.screens.frames.parts import Button
from cardlib.screens.table.felt import Canvas
from cardlib.screens.wording import ui
from cardlib.text.words import Words


def next_button(canvas: Canvas, label: str = "next", primary: bool = True) -> Button:
    return canvas.painter.button("next", ui(label), canvas.table.go_on, primary=primary)


def move_buttons(canvas: Canvas) -> list[Button]:
    """For a viewer whose move it is."""
    table, painter, view, scene = canvas.table, canvas.painter, canvas.view, canvas.scene
    chooser = table.chooser
    if not view.legal_moves:
        return []

    def moving(offered: Move, label: object, name: str = "") -> Button:
        dim = scene.dims or not offered.verb or bool(offered.cards or offered.quantity)
        return painter.button(
            f"move:{offered}",
            ui("value", value=label),
            partial(table.choose, offered),
            name=name or painter.plain(ui("value", value=offered)),
            primary=offered == table.hinted or (scene.dims and view.legal_moves == (offered,)),
            dim=dim and offered not in view.legal_moves,
        )

    def change(name: str, value: object) -> None:
        setattr(chooser, name, value)
        table.remark = None

    toggle = partial(change, "calling", not chooser.calling)
    switch = [painter.button("call", scene.call, toggle, pressed=chooser.calling)] if scene.call else []
    if ways := chooser.ways(view):
        suits = [moving(way, SYMBOLS[way.named], painter.voice.word(f"suits.{way.named}")) for way in ways]
        return [*switch, *suits, painter.button("cancel", ui("cancel"), partial(change, "picked", []))]
    if chooser.menu is not None:
        moves = scene.menus[chooser.menu].moves
        buttons = [moving(each, move("", each.cards, named=each.named, number=each.quantity)) for each in moves]
        return [*buttons, painter.button("cancel", ui("back"), partial(change, "menu", None))]
    buttons = [
        painter.button(f"menu:{at}", label, partial(change, "menu", at), dim=set(moves).isdisjoint(view.legal_moves))
        for at, (label, moves) in enumerate(scene.menus)
    ]
    buttons += switch
    for each in view.legal_moves if table.board.game.asking else scene.buttons:
        label = scene.labels.get(each)
        name = painter.plain(label) if label and not each.named else ""  # a bare rank is spoken with its verb
        buttons.append(moving(each, label or each, name))
    if scene.picks is not None:
        cards = chooser.cards(view)
        label = Words(f"move.{scene.picks}") if scene.picks else ui("play-picked")
        confirm = partial(table.choose, move(scene.picks, cards))
        buttons.append(painter.button("confirm", label, confirm, primary=bool(cards), disabled=not cards))
    return buttons
