"""The door and its cookies, over HTTP on loopback."""

import asyncio
import re
import shutil
import threading
from contextlib import ExitStack, contextmanager
from http.cookiejar import Cookie
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from cardlib.classroom import roster
from cardlib.classroom.room import Room
from cardlib.classroom.store import Store
from cardlib.hosts.server import handlers
from cardlib.hosts.server.gate import Gate
from cardlib.hosts.server.switchboard import Switchboard
from tests.support.room import full_disk
from tests.support.wire import Wire


class Whose(handlers.Plain):
    def get(self, role):
        who = self.visitor(role)
        self.finish(
            "nobody" if not who else roster.pupils(self.gate.store, who.pupil)[0].nickname if who.pupil else role
        )


@contextmanager
def door_to(path):
    started = SimpleQueue()

    async def serve():
        routes = [("/", handlers.Door), ("/(pupil|teacher)", Whose), ("/teacher/key/(.*)", handlers.TeachersKey)]
        board = Switchboard(Room(store := Store(path)), 40, asyncio.get_running_loop().call_soon)
        server = HTTPServer(Application(routes, gate=Gate(store), board=board))
        server.add_sockets(sockets := bind_sockets(0, "127.0.0.1"))
        started.put((sockets[0].getsockname()[1], asyncio.get_running_loop(), stop := asyncio.Event()))
        await stop.wait()
        server.stop()

    (thread := threading.Thread(target=asyncio.run, args=[serve()])).start()
    port, loop, stop = started.get(timeout=30)
    try:
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}/", store=Store(path))
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()


@pytest.fixture
def open_door():
    with ExitStack() as stack:
        yield lambda path: stack.enter_context(door_to(path))


def join(tablet, door, nickname, **more):
    return tablet.get(door.url, **{"code": door.store.get("code"), "nickname": nickname} | more)


@pytest.mark.parametrize("copied", [False, True], ids=["a new file", "an emptied copy"])
def test_one_browser_keeps_its_place_in_two_classes(open_room, open_door, tmp_path, copied):
    first = open_door(open_room(()).path)
    second = open_door(shutil.copyfile(first.store.path, tmp_path / "copy") if copied else open_room(()).path)
    second.store.delete_class()
    tablet = Wire(first)
    for door, name in ((first, "Ann"), (second, "Bo")):
        assert "Class code" in tablet.get(door.url)[1]
        join(tablet, door, name)
        tablet.get(f"{door.url}teacher/key/{door.store.get('key')}")
    pages = [tablet.get(door.url + page)[1] for door in (first, second) for page in ("", "teacher")]
    assert pages == ["Ann", "teacher", "Bo", "teacher"]


def test_the_last_releases_cookies_still_let_in_and_are_not_overwritten(open_room, open_door):
    room = open_room(("Ann",))
    door, other = open_door(room.path), open_door(open_room(()).path)
    tablet = Wire(door)
    for name, value in (("cardlib-pupil", room.tokens[0]), ("cardlib-teacher", room.store.get("key"))):
        where = ("127.0.0.1", False, False, "/", True)
        tablet.cookies.set_cookie(Cookie(0, name, value, None, False, *where, False, None, False, None, None, {}))
    assert join(tablet, other, "Bo")[1] == "Bo"
    assert [tablet.get(page)[1] for page in ("/", "/teacher", f"{other.url}teacher")] == ["Ann", "teacher", "nobody"]
    assert join(tablet, door, "Cy")[1] == "Cy"


def test_a_new_nickname_on_a_used_tablet_is_a_new_pupil_and_the_last_can_return(open_room, open_door):
    door = open_door(open_room(("Cy",)).path)
    tablet, spare = Wire(door), Wire(door)
    assert [join(tablet, door, name)[1] for name in ("Ann", "ANN")] == ["Ann", "Ann"]
    assert [join(tablet, door, "Bo", code="x")[0], join(tablet, door, "Cy")[0], join(spare, door, "Ann")[0]] == [
        403,
        400,
        400,
    ]
    assert [join(tablet, door, "Bo")[1], join(spare, door, "ann")[1]] == ["Bo", "Ann"]
    assert [pupil.nickname for pupil in roster.pupils(door.store)] == ["Cy", "Ann", "Bo"]


def test_a_form_that_is_sent_again_before_its_answer_came_locks_nobody_out(open_room, open_door):
    door = open_door(open_room(()).path)
    mine, other = (re.search(r'name="ticket" value="(.+)"', Wire(door).get("/")[1])[1] for _ in range(2))
    assert [join(Wire(door), door, "Ann", ticket=mine)[1] for _ in range(2)] == ["Ann", "Ann"]
    assert "Somebody has that nickname" in join(Wire(door), door, "Ann", ticket=other)[1]


def test_with_a_full_disk_the_door_says_so_and_opens_afterwards(open_room, open_door):
    door = open_door(open_room(()).path)
    tablet = Wire(door)
    with full_disk():
        status, page = join(tablet, door, "Ann")
    assert (status, "cannot save" in page, 'value="Ann"' in page) == (503, True, True)
    assert join(tablet, door, "Ann")[1] == "Ann"
