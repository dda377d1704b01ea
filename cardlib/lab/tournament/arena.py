"""Playing games between bots that may hang or crash: in child processes, watched from outside.

This protects a tournament from mistakes, not from malice. A bot runs with all the rights of whoever started it.
"""

import mmap
import os
import signal
import struct
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from multiprocessing import current_process
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any, NamedTuple

import cloudpickle
from loky.backend import get_context

from cardlib.core.errors import BotError, SetupError
from cardlib.lab.simulation.job import Job, Played, Player
from cardlib.lab.tournament import prints
from cardlib.lab.tournament.copies import Copier, Source
from cardlib.lab.tournament.tracebacks import own_part

LOADING = 15
"""The seconds that a bot's file has for its imports, beyond the time for one move."""
PULSE = struct.Struct("qq")  # how many times any bot has been called, and whose code is running
NOBODY = -1
WORKER = "cardlib-arena"


class Fixture(NamedTuple):
    """One game: the number of its deal, and the entrant in each seat."""

    deal: int
    seats: tuple[int, ...]


class Fault(NamedTuple):
    entrant: int
    error: BotError
    traceback: str = ""


def _leave_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def _serve(pipe: Any, pulse_file: str, packed: bytes, parent: int) -> None:
    """A child's life: play each fixture that it is sent."""
    threading.Thread(target=_leave_with, args=(parent,), daemon=True).start()
    sys.dont_write_bytecode = True  # in the students' folders
    os.environ["MPLBACKEND"] = "agg"  # a chart must not wait in a window
    sys.stdin = Path(os.devnull).open(encoding="utf-8")  # noqa: SIM115
    job, names, sources = cloudpickle.loads(packed)
    with Path(pulse_file).open("r+b") as file:
        pulse = mmap.mmap(file.fileno(), 0)
    printer = prints.Printer(pulse, PULSE.size)
    copier = Copier()
    calls, running = 0, NOBODY

    def enter(entrant: int, loading: bool = False) -> None:
        nonlocal calls, running
        calls, running = calls + 1, entrant
        pulse[: PULSE.size] = PULSE.pack(-calls if loading else calls, entrant)
        printer.listen(fixture.seats.index(entrant) if entrant != NOBODY else None)

    def play(deal: int, seats: tuple[int, ...]) -> Played:
        players = []
        for entrant in seats:
            enter(entrant, loading=True)
            players.append(Player(names[entrant], copier.copy(names[entrant], sources[entrant])))
        table: Job = job._replace(players=players)
        return table.result(deal, lambda seat: enter(seats[seat]))

    while fixture := pipe.recv():
        answer: Played | Fault
        try:
            answer = play(*fixture)
        except BotError as error:
            answer = Fault(running, error, own_part(error.__cause__, sources[running]))
        enter(NOBODY)
        pipe.send(answer)


class _Child:
    def __init__(self, packed: bytes, folder: str, seats: int) -> None:
        handle, name = tempfile.mkstemp(dir=folder)
        with os.fdopen(handle, "r+b") as file:
            file.write(PULSE.pack(0, NOBODY) + bytes(prints.PAGE.size * seats))
            file.flush()
            self._pulse = mmap.mmap(file.fileno(), 0)
        context = get_context("loky")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(theirs, name, packed, os.getpid()), name=WORKER, daemon=True
        )
        self._process.start()
        theirs.close()
        self.fixture: Fixture | None = None
        self.turn = 0  #: how many fixtures were begun before that one
        self._last, self._since = 0, time.monotonic()

    @property
    def running(self) -> int:
        return int(PULSE.unpack_from(self._pulse)[1])

    def overdue(self, seconds: float) -> bool:
        calls, running = PULSE.unpack_from(self._pulse)
        if calls != self._last or running == NOBODY:
            self._last, self._since = calls, time.monotonic()
        return time.monotonic() - self._since > seconds + LOADING * self.loading

    @property
    def loading(self) -> bool:
        return self._last < 0

    def take_prints(self, fixture: Fixture) -> dict[int, str]:
        texts = {
            entrant: prints.take(self._pulse, PULSE.size, fixture.seats.index(entrant))
            for entrant in set(fixture.seats)
        }
        return {entrant: text for entrant, text in texts.items() if text.strip()}

    def stop(self) -> None:
        if self._process.is_alive():
            os.kill(self._process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        self._process.join()
        self.pipe.close()
        self._pulse.close()


class Arena:
    """`sources` holds each entrant's bot: a program, or a pickle."""

    def __init__(self, job: Job, names: Sequence[str], sources: Sequence[Source], seconds: float, workers: int):
        if current_process().name == WORKER:
            raise SetupError("lab.nested")
        self._packed = cloudpickle.dumps((job, names, sources))
        self._names = names
        self._seconds = seconds
        self._workers = workers
        self._folder = tempfile.TemporaryDirectory(prefix="cardlib-")
        self._children: list[_Child] = []
        self._printed: dict[int, tuple[bool, int, str]] = {}
        self._begun = 0

    def printed(self, entrant: int) -> str:
        """In the game that it forfeited, or else in the first in which it printed anything."""
        return self._printed[entrant][2] if entrant in self._printed else ""

    def _keep_prints(self, child: _Child, fixture: Fixture, at_fault: int) -> None:
        for entrant, text in child.take_prints(fixture).items():
            new = entrant != at_fault, child.turn, text
            self._printed[entrant] = min(new, self._printed.get(entrant, new))

    def close(self) -> None:
        while self._children:
            self._children.pop().stop()
        self._folder.cleanup()

    def play(self, fixtures: Sequence[Fixture]) -> Iterator[tuple[Fixture, Played | Fault]]:
        """Each fixture with its result, as they finish. They are begun in order, and none after a fault."""
        queue = deque(fixtures)
        while True:
            if queue and len(self._children) < self._workers:
                self._children.append(_Child(self._packed, self._folder.name, len(queue[0].seats)))
            for child in self._children:
                if queue and not child.fixture:
                    child.fixture = queue.popleft()
                    child.turn, self._begun = self._begun, self._begun + 1
                    child.pipe.send(child.fixture)
            if not (busy := [child for child in self._children if child.fixture]):
                return
            ready = wait([child.pipe for child in busy], timeout=0.05)
            for child in busy:
                assert child.fixture
                if answer := self._answer(child, child.fixture, child.pipe in ready):
                    fixture, child.fixture = child.fixture, None
                    if isinstance(answer, Fault):
                        queue.clear()
                    yield fixture, answer

    def _answer(self, child: _Child, fixture: Fixture, ready: bool) -> Played | Fault | None:
        if ready:
            try:
                answer: Played | Fault = child.pipe.recv()
            except (EOFError, OSError):
                return self._give_up(child, "crashed", fixture)
            self._keep_prints(child, fixture, answer.entrant if isinstance(answer, Fault) else NOBODY)
            return answer
        if child.overdue(self._seconds):
            return self._give_up(child, "file-slow" if child.loading else "slow", fixture)
        return None

    def _give_up(self, child: _Child, why: str, fixture: Fixture) -> Fault:
        entrant = child.running
        self._keep_prints(child, fixture, entrant)
        self._children.remove(child)
        child.stop()
        if entrant == NOBODY:
            raise BotError("lab.worker-died")
        seconds = f"{self._seconds + LOADING * (why == 'file-slow'):g}"
        return Fault(entrant, BotError(f"lab.{why}", name=self._names[entrant], game=fixture.deal, seconds=seconds))
