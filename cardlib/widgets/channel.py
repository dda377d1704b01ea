"""The one channel between a kernel and its page, which carries the messages of every screen.

A dashboard opens a comm of its own to it, and needs no widget. A notebook reaches it through a stock widget, which
unlike an anywidget hears the kernel however late it loads. The one anywidget only brings the code that listens.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Protocol

import anywidget
import comm
import ipywidgets
import traitlets

from cardlib import web

Json = dict[str, Any]
"""A message on its way, of which the channel reads only the address."""
Send = Callable[[Json], object]
FILES = web.read()  # now, so that they match this kernel's code even after an upgrade


class Listener(Protocol):
    def receive(self, message: Json, reply: Send) -> None: ...
    def show_without_widget(self) -> None: ...


class FrontEnd(anywidget.AnyWidget):
    # Stamped, so that a page that outlives an upgrade takes the new code.
    _esm = FILES["notebook/widget.js"].replace("__STAMP__", web.stamp(FILES))
    layout = None  # it would be one more model to arrive late
    line = traitlets.Unicode().tag(sync=True)


class Channel:
    def __init__(self) -> None:
        self.screens: dict[str, Listener] = {}
        self._numbers = itertools.count()
        self.line = ipywidgets.Widget()
        self.send: Send = self.line.send  #: to the page, by a dashboard's comm once that is open
        self.line.on_msg(lambda _, message, buffers: self.receive(message, buffers, self.send))
        self.name: str = self.line.model_id
        self.front_end = FrontEnd(line=self.name)
        self.layout = ipywidgets.Layout()  #: for screens that nobody styles; each would otherwise make its own
        comm.get_comm_manager().register_target("cardlib", self._opened)

    def add(self, screen: Listener) -> str:
        """Returns the name by which the page addresses it."""
        self.screens[name := str(next(self._numbers))] = screen
        return name

    def _opened(self, line: Any, _: object) -> None:
        self.send = line.send
        line.on_msg(lambda heard: self.receive(heard["content"].get("data"), heard.get("buffers", ()), line.send))

    def receive(self, message: object, buffers: Sequence[memoryview], send: Send) -> None:
        """Every message gets an answer, since the page takes silence for trouble."""
        message = message if isinstance(message, dict) else {}
        name = message.get("screen")
        if isinstance(name, str) and (screen := self.screens.get(name)):
            upload = {"value": bytes(buffers[0])} if buffers else {}
            screen.receive(message | upload, lambda frame: send(frame | {"screen": name}))
        elif message.get("key") == "assets":
            send({"kind": "assets", "files": FILES})
        else:
            if message.get("key") == "rescue":
                for screen in list(self.screens.values()):
                    screen.show_without_widget()
            send({"kind": "pong"})


@cache
def _channel() -> Channel:
    return Channel()


def channel() -> Channel:
    if _channel().line.comm is None:  # closed, as by Widget.close_all()
        _channel.cache_clear()
    return _channel()
