"""Screens as widgets: each is a place on the page, where the browser draws what a presenter sends."""

from __future__ import annotations

import os
from typing import Any

import ipywidgets
from IPython.display import publish_display_data

from cardlib.screens.frames import Frame
from cardlib.screens.presenter import Presenter
from cardlib.widgets.channel import Json, Send, channel
from cardlib.widgets.save_files import Slot

# JupyterLab obeys this only in an output that it trusts, which is also when it would try to draw the widget.
# The picture gives way to the live table, and stands in for the error of a widget whose kernel has gone.
ONE_OR_THE_OTHER = (
    "<style>.jp-OutputArea-child:has(.ck)+:has(.ck-still),"
    ".jp-OutputArea-child:has(+* .ck-still) .jp-OutputArea-output.jupyter-widgets:not(:has(*))"
    "{display:none!important}</style>"
)


def saved_picture(presenter: Presenter[Frame]) -> Json | None:
    """The output that a notebook keeps for a screen, if it has one."""
    from cardlib.screens.still import still  # a dashboard has no use for it

    picture = still(presenter)
    return picture and {"text/html": picture.img() + ONE_OR_THE_OTHER, "text/plain": repr(picture)}


class Screen(ipywidgets.Box):  # type: ignore[misc]
    """Shows one presenter. None of its state is in a synced trait, because a browser can overwrite those."""

    def __init__(self, presenter: Presenter[Frame], **traits: Any) -> None:
        self.presenter, presenter.storage = presenter, Slot
        self._channel = channel()
        self._name = self._channel.add(self)
        self._unseen = self._pictured = False
        self._place = ("ck-place", f"ck-on-{self._channel.name}", f"ck-screen-{self._name}")
        super().__init__([self._channel.front_end], _dom_classes=self._place, **traits)

    @classmethod
    def unstyled(cls, presenter: Presenter[Frame]) -> Screen:
        """One of many, which share a layout to save the page a widget each."""
        return cls(presenter, layout=channel().layout)

    def receive(self, message: Json, reply: Send) -> None:
        self._unseen = False
        reply({**self.presenter.handle(message)})

    def repaint(self) -> None:
        """Send the frame unasked, after a change made from Python. A page that has yet to look will ask for it."""
        if self.presenter.greeted and self.comm:
            self._channel.send({**self.presenter.handle(None), "screen": self._name})

    def _ipython_display_(self) -> None:
        """The dashboard's template takes the place from the metadata, and leaves the widget out."""
        self._unseen = self.comm is not None
        if self._unseen:
            saved = None if "VOILA_BASE_URL" in os.environ else saved_picture(self.presenter)
            self._pictured = bool(saved)
            self._publish(self._repr_mimebundle_(), update=False)
            if saved:
                publish_display_data(saved)  # type: ignore[no-untyped-call]

    def show_without_widget(self) -> None:
        """A notebook gives up for good on a widget that is two seconds late. Plain HTML can mark the place too."""
        if self._unseen:
            self._publish({"text/html": f'<div class="{" ".join(self._place)}"></div>'}, update=True)

    def _publish(self, data: Json, update: bool) -> None:
        data = data | {"text/plain": repr(self)}
        if self._pictured:  # where no widget can be drawn, the picture shows alone
            del data["text/plain"]
        publish_display_data(  # type: ignore[no-untyped-call]
            data,
            {"cardlib": {"place": " ".join(self._place)}},
            transient={"display_id": self.model_id},
            update=update,
        )

    def close(self) -> None:
        if self.comm:
            self._channel.screens.pop(self._name, None)
        super().close()

    def __repr__(self) -> str:
        return repr(self.presenter)
