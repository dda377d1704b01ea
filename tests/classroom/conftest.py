import pytest

from tests.support.room import Room

NAMES = ("Ann", "はる", "<b>x</b>", "=1+1")


@pytest.fixture
def open_room(tmp_path):
    rooms = []

    def make(names=NAMES, **settings):
        (folder := tmp_path / str(len(rooms))).mkdir()
        rooms.append(Room(folder, names, **settings))
        return rooms[-1]

    yield make
    for room in rooms:
        room.store.close()
