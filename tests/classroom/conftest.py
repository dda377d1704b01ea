from types import SimpleNamespace

import pytest

from cardlib.classroom import roster
from cardlib.screens.classroom import orders, seat
from tests.support.room import Room

NAMES = ("Ann", "はる", "<b>x</b>", "=1+1")


@pytest.fixture
def open_room(tmp_path, monkeypatch):
    """Makes a Room whose clock is the only one that the class sees."""
    rooms = []
    clock = SimpleNamespace(time=lambda: rooms[-1].now if rooms else 1e9, monotonic=lambda: rooms[-1].now)
    for module in (orders, roster, seat):
        monkeypatch.setattr(module, "time", clock)

    def make(names=NAMES, **settings):
        (folder := tmp_path / str(len(rooms))).mkdir()
        rooms.append(room := Room(folder, **settings))
        room.teacher.presenter.orders._rng = room.rng
        room.timekeeper._rng = room.rng
        for name in names:
            room.join(name)
        return room

    return make
