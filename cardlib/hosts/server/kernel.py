"""What the one cell of each class page runs. The server writes the cell, so the browser has no say in who it is."""

from __future__ import annotations

from pathlib import Path

import comm

from cardlib.classroom.store import Store
from cardlib.hosts.server.live import LiveScreen
from cardlib.screens.classroom.coping import LivePage


def page(role: str, path: str, lang: str, token: str) -> LiveScreen:
    comm.get_comm_manager().targets.pop("jupyter.widget", None)  # or a browser could have the kernel make widgets
    store = Store(Path(path))
    shown: LivePage
    if role == "teacher":
        from cardlib.screens.classroom.teacher import TeacherPage

        shown = TeacherPage(store, lang)
    elif role == "projector":
        from cardlib.screens.classroom.big_screen import BigScreen

        shown = BigScreen(store, lang)
    else:
        from cardlib.screens.classroom.pupil import PupilPage

        shown = PupilPage(store, token, lang)
    return LiveScreen(shown)
