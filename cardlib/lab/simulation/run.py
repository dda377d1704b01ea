"""Many games between bots, here or on any executor."""

import sys
import time
from collections import deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from itertools import islice
from typing import Any

import cloudpickle
import loky
import pandas as pd

from cardlib.bots.guest import in_one_line
from cardlib.core.errors import BotError, CardlibError, SetupError, quote
from cardlib.core.game import seeded
from cardlib.core.holding import Given, read_holding
from cardlib.core.options import counted
from cardlib.games import GAMES
from cardlib.lab.simulation.job import Job, Measure, MeasureMove, Played, player, run_packed, told_apart
from cardlib.lab.simulation.rows import MOST_ROWS, MoveRows, Rows

MOST_WORKERS = 256
TRIAL = 0.25
"""Seconds of playing here, from which the length of the whole run is judged."""
LONG = 2.0
"""Workers are started for a run that would take longer than this many seconds without them."""
BATCH = 0.25
"""About how many seconds of work are sent to a worker at a time."""
IN_FLIGHT = 256
QUIET = 0.5
"""A run that is over within this many seconds shows no bar."""


def progress_bar(total: int, shown: bool) -> Any:
    """A tqdm bar that clears itself at the end. In a notebook it is a widget."""
    shell = sys.modules.get("IPython") and sys.modules["IPython"].get_ipython()
    if shown and getattr(shell, "kernel", None):
        from tqdm.notebook import tqdm
    else:
        from tqdm import tqdm
    return tqdm(total=total, unit="game", leave=False, delay=QUIET, disable=not shown)


def pack(job: object) -> bytes:
    try:
        return bytes(cloudpickle.dumps(job))
    except Exception as error:
        raise SetupError("lab.cannot-send", cause=in_one_line(error)) from error


def simulate(
    game: str,
    games: int,
    bots: Sequence[Any] | None,
    seed: int | None,
    players: int | None,
    executor: Executor | None,
    workers: int | None,
    progress: bool,
    measure: Measure | None,
    measure_move: MeasureMove | None,
    holding: Given | None,
    options: Mapping[str, Any],
) -> pd.DataFrame:
    """See :func:`cardlib.simulate`."""
    info = GAMES[game]
    if bots is not None and not isinstance(bots, list | tuple):
        raise SetupError("lab.bots", given=quote(bots))
    if bots is not None and players not in (None, len(bots)):
        raise SetupError("lab.players", players=quote(players), n=len(bots))
    count, settled = info.settle(players if bots is None else len(bots), options)
    games = counted("games", games, MOST_ROWS // count)
    if workers is not None:
        counted("workers", workers, MOST_WORKERS)
    if executor is not None and (workers is not None or not hasattr(executor, "submit")):
        raise SetupError("lab.executor")
    if measure is not None and not callable(measure):
        raise SetupError("lab.measure", given=quote(measure))
    if measure_move is not None and not callable(measure_move):
        raise SetupError("lab.measure-move", given=quote(measure_move))
    seated = told_apart([player(info, given) for given in bots or ["book"] * count])
    held = read_holding(info, count, settled, holding)
    job = Job(info, settled, seated, seeded(seed).seed, measure, held, measure_move)
    rows = MoveRows(count) if measure_move else Rows(count)
    names = [each.name for each in seated]
    with progress_bar(games, progress) as bar, closing(_results(job, games, executor, workers)) as results:
        for played in results:
            rows.add(played, names)
            bar.update()
    return rows.frame()


def _results(job: Job, games: int, executor: Executor | None, workers: int | None) -> Generator[Played, None, None]:
    """The games in order, wherever they are played."""
    if executor is not None:
        yield from _farm_out(executor, pack(job), 0, games, min(max(games // 64, 1), 250))
        return
    done, start = 0, time.perf_counter()
    while done < games and (workers is None or not done) and time.perf_counter() - start < TRIAL:
        yield job.result(done)
        done += 1
    each, left, packed = (time.perf_counter() - start) / done, games - done, None
    cores = workers or (loky.cpu_count() if each * left > LONG else 1)
    if cores > 1 and left:
        try:
            packed = pack(job)
        except SetupError:
            if workers:  # otherwise nobody asked for workers, and the run can do without
                raise
    if packed:
        size = max(1, min(round(BATCH / each), left // (4 * cores), 2000))
        yield from _farm_out(loky.get_reusable_executor(cores, timeout=20), packed, done, games, size)
    else:
        yield from map(job.result, range(done, games))


def _farm_out(executor: Executor, packed: bytes, start: int, stop: int, size: int) -> Iterator[Played]:
    futures = (executor.submit(run_packed, packed, at, min(at + size, stop)) for at in range(start, stop, size))
    waiting: deque[Future[bytes]] = deque()
    try:
        waiting += islice(futures, IN_FLIGHT)
        while waiting:
            batch = cloudpickle.loads(waiting.popleft().result())
            if isinstance(batch, CardlibError):
                raise batch
            waiting += islice(futures, 1)
            yield from batch
    except BrokenExecutor as error:
        raise BotError("lab.worker-died") from error
    finally:
        for future in waiting:
            future.cancel()
