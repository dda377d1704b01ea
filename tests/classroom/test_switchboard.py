"""Who is answered when, with lines that only listen."""

import json
import sqlite3
from contextlib import ExitStack, closing, nullcontext

import pytest

import cardlib
from cardlib.classroom import results
from cardlib.hosts.server.inbox import Inbox
from cardlib.hosts.server.switchboard import Farewell, Switchboard, Visitor
from tests.support.person import keys_in
from tests.support.room import HEARTS, collect, deal, full_disk, send_to


class Line:
    drained, closed = True, None

    def __init__(self, board, room, at, lang="en"):
        self.board, self.heard = board, []
        self.window = board.connect(Visitor("pupil", at + 1, room.tokens[at], lang), self)
        self.tell("hello")

    def send(self, text):
        self.heard.append(json.loads(text))

    def close(self, code):
        self.closed = code

    def tell(self, key, value=None):
        """Returns the kinds of what was answered at once."""
        count, token = len(self.heard), self.heard[-1].get("token") if self.heard else ""
        self.board.receive(self.window, {"key": key, "token": token, "value": value})
        return [message["kind"] for message in self.heard[count:]]

    @property
    def table(self):
        return self.heard[-1]["inner"]


def serve(room):
    """A switchboard, and what lets it do all that it has to."""
    turns = []
    board = Switchboard(room.live, 3, turns.append)

    def settle():
        board.tick()
        while turns:
            turns.pop()()

    return board, settle


def test_a_move_is_pushed_to_its_table_alone_and_not_to_a_line_that_is_blocked(open_room):
    room = open_room(("a", "b", "c"))
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    board, settle = serve(room)
    watcher, mover, asleep = (Line(board, room, at) for at in range(3))
    asleep.drained = False
    settle()
    assert mover.tell(mover.table["felt"]["hand"][0]["key"]) == ["page"]
    settle(), settle()
    assert [len(line.heard) for line in (watcher, mover, asleep)] == [2, 2, 1]
    asleep.drained = True
    settle()
    assert "hint" in keys_in(asleep.table)


@pytest.mark.parametrize("long", ["hint", "tick"])
def test_a_search_holds_up_no_tap_not_even_its_owners(open_room, monkeypatch, long):
    monkeypatch.setenv("CARDLIB_EFFORT", "5")
    room = open_room(("a", "b"))
    room.choose(HEARTS.info)
    room.teacher.click("free")
    board, settle = serve(room)
    thinker, other = (Line(board, room, at) for at in range(2))
    thinker.tell("page:part:play")
    table = thinker.window.page.inner
    table._replace(cardlib.new("hearts", seed=1), [1 if long == "hint" else 0])
    table.preferences.level = "strong"
    thinker.tell("")
    assert thinker.tell(long) == []
    assert (other.tell("hint"), thinker.tell("beat"), thinker.tell("hello")) == (["page"], ["pong"], ["page"])
    assert (thinker.tell("tick"), thinker.table["hinted"], table.game.moves) == ([], None, ())
    settle()
    assert thinker.table["hinted"] if long == "hint" else len(table.game.moves) == 1


def test_a_hint_at_a_shared_table_keeps_a_certain_win_and_holds_up_no_tap(open_room):
    room = open_room(("a", "b"))
    position = {"hands": ["D9 C2 JK", "HK", "S5 H6 C7", "C4 D6 H7"], "discards": "JK", "leader": 0}
    deal(room, cardlib.new("chofugo", players=4, deals=1, position=position))
    board, settle = serve(room)
    thinker = Line(board, room, 0)
    assert thinker.tell("hint") == []
    settle()
    assert thinker.table["hinted"] in ("C2", "JK")
    assert "wins whatever they do" in str(thinker.table["lines"])


def test_the_classs_simulation_is_done_between_taps(open_room, monkeypatch):
    monkeypatch.setattr(results, "BATCHES", 1)
    room = open_room(("a",))
    tally = results.find(collect(room, "hearts"))
    board, settle = serve(room)
    board.tick()
    assert (Line(board, room, 0).table, results.simulated(room.store, tally)) == (None, None)
    settle()
    assert results.simulated(room.store, tally)[1] == tally.experiment.batch


@pytest.mark.crashes
@pytest.mark.parametrize("part", ["paint", "work_for", "behind"])
def test_an_exception_in_one_screen_touches_nobody_else_and_the_page_comes_back(open_room, monkeypatch, part):
    room = open_room(("a", "b", "c"))
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    board, settle = serve(room)
    broken, mover, other = (Line(board, room, at) for at in range(3))
    table = broken.window.page.inner
    table.__class__ = type("Broken", (type(table),), {part: property(lambda _: 1 / 0)})
    mover.tell(mover.table["felt"]["hand"][0]["key"])
    settle()
    if part == "work_for":
        broken.tell("hint")
    assert (broken.heard[-1]["kind"], "hint" in keys_in(other.table)) == ("fault", True)
    assert (broken.tell("beat"), len(broken.table["felt"]["hand"])) == (["page"], 13)


@pytest.mark.crashes
def test_a_frame_that_cannot_be_sent_keeps_nobody_elses_back(open_room, monkeypatch):
    room = open_room(("a", "b", "c"))
    deal(room, cardlib.new("hearts", seed=1, deals=1))
    board, settle = serve(room)
    broken, mover, other = (Line(board, room, at) for at in range(3))
    handle = broken.window.page.handle
    monkeypatch.setattr(broken.window.page, "handle", lambda message: {**handle(message), "odd": object()})
    mover.tell(mover.table["felt"]["hand"][0]["key"])
    settle()
    assert (broken.heard[-1]["kind"], "hint" in keys_in(other.table)) == ("fault", True)


def test_a_second_window_takes_over_even_a_half_done_step_and_frees_its_line(open_room):
    room, step = open_room(("a", "b", "c", "d")), HEARTS.find("follow-suit")
    send_to(room, HEARTS.info, HEARTS.ids.index(step.id))
    board, settle = serve(room)
    first, *others = (Line(board, room, at) for at in range(3))
    first.tell("hint")
    second = Line(board, room, 0)
    assert (first.closed, second.table["lines"]) == (Farewell.ELSEWHERE, first.table["lines"])
    assert second.table["lines"]
    assert (board.has_room(1), board.has_room(4)) == (True, False)
    board.disconnect(first.window, first)  # late news of the old line
    assert second.tell("beat") == ["pong"]
    room.teacher.click("pupil:2"), room.teacher.click("release:2")
    settle()
    assert (others[0].closed, "leave" in others[0].heard[-1], board.has_room(4)) == (Farewell.LEFT, True, True)


def guessing(open_room):
    room = open_room(("a", "b", "c"))
    deal(room, cardlib.new("big_or_small", players=3, seed=1))
    board, settle = serve(room)
    return room, board, settle, [Line(board, room, at) for at in range(3)]


def in_the_file(room):
    with closing(sqlite3.connect(room.path)) as other:
        return other.execute("SELECT number, seat FROM entries").fetchall()


def test_taps_that_come_together_are_written_once_and_answered_only_then(open_room):
    room, board, _, lines = guessing(open_room)
    statements, kept, turns = [], [], []
    room.store._db.set_trace_callback(statements.append)
    inbox = Inbox(board, turns.append)
    for line in lines:
        line.send = lambda text: kept.append(len(in_the_file(room)))
        inbox.put(line.window, {"key": "move:big", "token": line.heard[-1]["token"]}, lambda seconds: None)
    (turn,) = turns
    turn()
    assert (statements.count("COMMIT"), kept) == (1, [3, 3, 3])


@pytest.mark.parametrize("fails", ["at a tap", "at the end"])
def test_if_taps_that_came_together_cannot_be_written_nobody_sees_them_and_they_can_be_made_again(open_room, fails):
    room, board, settle, lines = guessing(open_room)
    before = [line.table["felt"] for line in lines]
    with ExitStack() as later, board.together():
        with full_disk() if fails == "at a tap" else nullcontext():
            lines[0].tell("move:big")
        lines[1].tell("move:big")
        if fails == "at the end":
            later.enter_context(full_disk())
    settle()
    assert ([line.table["felt"] for line in lines], in_the_file(room)) == (before, [])
    assert [len(line.heard) for line in lines[:2]] == [2, 2]
    assert (lines[0].heard[-1]["head"][0]["style"] == "alert") == (fails == "at the end")  # the disk is still full
    for line in reversed(lines):
        line.tell("move:small")
        settle()
    assert in_the_file(room) == [(0, 2), (1, 1), (2, 0)]
