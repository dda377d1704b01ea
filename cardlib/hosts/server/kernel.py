"""What the one cell of each class page runs. The server writes the cell, so the browser has no say in who it is."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

import comm

from cardlib.classroom.store import Store
from cardlib.hosts.server.live import LiveScreen
from cardlib.screens.classroom.live import LivePage


@lru_cache(maxsize=4)
def qr_rows(link: str) -> list[tuple[int, ...]]:
    import segno  # a pupil's page has no use for it

    return list(map(tuple, segno.make_qr(link, error="m").matrix_iter(border=4)))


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
    shown.qr = qr_rows
    return LiveScreen(shown)
