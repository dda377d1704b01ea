"""The buttons on the felt, just above the hand, for a viewer whose move it is."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cardlib.core.cards import SYMBOLS, Move, move
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.screens.painter import Painter, ui
from cardlib.screens.presenter import Json
from cardlib.text.words import Words

if TYPE_CHECKING:
    from cardlib.screens.table.base import Table


def paint_buttons(table: Table, painter: Painter, view: View, scene: Scene) -> list[Json]:
    chooser = table.chooser
    hinted = table.hinted

    def move_button(offered: Move, label: object, name: str = "") -> Json:
        dim = scene.dims or not offered.verb or bool(offered.cards or offered.quantity)
        return painter.button(
            table.offer_move(offered),
            ui("value", value=label),
            name=name or painter.voice.plain(ui("value", value=offered)),
            primary=offered == hinted or (scene.dims and view.legal_moves == (offered,)),
            dim=dim and offered not in view.legal_moves,
        )

    def change(name: str, value: object) -> None:
        setattr(chooser, name, value)
        table.remark = None

    switch = []
    if scene.call:
        key = table.offer("call", partial(change, "calling", not chooser.calling))
        switch.append(painter.button(key, scene.call, pressed=chooser.calling))
    if ways := chooser.ways(view):
        suits = [move_button(way, SYMBOLS[way.named], painter.voice.word(f"suits.{way.named}")) for way in ways]
        return [*switch, *suits, painter.button(table.offer("cancel", partial(change, "picked", [])), ui("cancel"))]
    if chooser.menu is not None:
        moves = scene.menus[chooser.menu].moves
        buttons = [move_button(each, move("", each.cards, named=each.named, number=each.quantity)) for each in moves]
        return [*buttons, painter.button(table.offer("cancel", partial(change, "menu", None)), ui("back"))]
    buttons = [
        painter.button(
            table.offer(f"menu:{at}", partial(change, "menu", at)),
            menu.label,
            dim=not any(each in view.legal_moves for each in menu.moves),
        )
        for at, menu in enumerate(scene.menus)
    ]
    buttons += switch
    for each in view.legal_moves if table.board.game.asking else scene.buttons:
        label = scene.labels.get(each)
        buttons.append(move_button(each, label, painter.voice.plain(label)) if label else move_button(each, each))
    if scene.picks is not None:
        cards = chooser.cards(view)
        if cards:
            table.offer_move(move(scene.picks, cards), "confirm")
        label = Words(f"move.{scene.picks}") if scene.picks else ui("play-picked")
        buttons.append(painter.button("confirm", label, primary=bool(cards), disabled=not cards))
    return buttons
