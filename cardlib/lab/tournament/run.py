"""A tournament: every entrant plays the same deals from every seat, and is ranked with an interval."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from itertools import pairwise
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

import loky
import pandas as pd

from cardlib.bots.worlds import lead
from cardlib.core.errors import BotError, SetupError, check_language, quote
from cardlib.core.game import seeded
from cardlib.core.holding import Given, read_holding
from cardlib.core.info import GameInfo
from cardlib.core.options import counted
from cardlib.games import GAMES
from cardlib.lab.simulation.job import Job, Played, player
from cardlib.lab.simulation.rows import Rows
from cardlib.lab.simulation.run import MOST_WORKERS, pack, progress_bar
from cardlib.lab.stats import interval
from cardlib.lab.tables import distinct
from cardlib.lab.tournament.arena import Arena, Fault, Fixture
from cardlib.lab.tournament.copies import Packed, Source, home
from cardlib.lab.tournament.standings import MOST_ENTRANTS, Standings

MOST_GAMES = 500_000
FILLER = "book"
"""The level that fills a table when there are too few entrants. It is not ranked."""
FILLER_NAME = f"({FILLER})"


def _entries(info: GameInfo, bots: object) -> dict[str, Source]:
    """Each entrant by a name of its own, with its bot's file or pickle."""
    given: list[tuple[Any, Any]]
    if isinstance(bots, str | PathLike):
        if not (folder := Path(bots)).is_dir():
            raise SetupError("lab.no-folder", folder=str(folder))
        files = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".py" and path.name[0] not in "._")
        if not files:
            raise SetupError("lab.no-files", folder=str(folder))
        given = [(None, path) for path in files]
    elif isinstance(bots, Mapping | list | tuple) and bots:
        given = list(bots.items()) if isinstance(bots, Mapping) else [(None, bot) for bot in bots]
    else:
        raise SetupError("lab.bots", given=quote(bots))
    counted("bots", len(given), MOST_ENTRANTS)
    entrants = [bot if isinstance(bot, Path) else player(info, bot) for _, bot in given]
    own = [each.stem if isinstance(each, Path) else each.name for each in entrants]
    wanted = [usual if name is None else str(name) for (name, _), usual in zip(given, own, strict=True)]
    sources = [
        each.resolve() if isinstance(each, Path) else Packed(pack(each.bot), home(each.bot)) for each in entrants
    ]
    return dict(zip(distinct(wanted, taken=[FILLER_NAME]), sources, strict=True))


def schedule(entrants: Sequence[int], filler: int, players: int, rounds: int, seed: int) -> Iterator[Fixture]:
    """In each round the entrants stand in a new circle, and every run of neighbours plays that round's deal."""
    for deal in range(rounds if entrants else 0):
        circle, draw = [*entrants, *[filler] * (players - len(entrants))], Random(f"{seed}/{deal}").random
        circle.sort(key=lambda _: draw())
        for first in range(len(circle)):
            yield Fixture(deal, tuple(circle[(first + seat) % len(circle)] for seat in range(players)))


def tournament(
    game: str,
    bots: object,
    rounds: int,
    seed: int | None,
    players: int | None,
    timeout: float,
    workers: int | None,
    progress: bool,
    lang: str,
    holding: Given | None,
    options: Mapping[str, Any],
) -> Standings:
    """See :func:`cardlib.tournament`."""
    info, lang = GAMES[game], check_language(lang)
    players, settled = info.settle(players, options)
    held = read_holding(info, players, settled, holding)
    entries = _entries(info, bots)
    rounds = counted("rounds", rounds, MOST_GAMES // max(len(entries), players))
    if isinstance(timeout, bool) or not isinstance(timeout, int | float) or not 0 < timeout <= 3600:
        raise SetupError("lab.timeout", given=quote(timeout))
    cores = loky.cpu_count() if workers is None else counted("workers", workers, MOST_WORKERS)
    names, filler = [*entries, FILLER_NAME], len(entries)
    job = Job(info, settled, (), seeded(seed).seed, holding=held)
    results: dict[Fixture, Played | Fault] = {}
    faults: dict[int, BotError] = {}
    arena = Arena(job, names, [*entries.values(), Packed(pack(player(info, FILLER).bot))], timeout, cores)
    with closing(arena), progress_bar(rounds * max(filler, players), progress) as bar:
        while True:  # after a forfeit, the rest play a whole tournament without that entrant
            left = [entrant for entrant in range(filler) if entrant not in faults]
            fixtures = list(schedule(left, filler, players, rounds, job.seed))
            bar.total, bar.n = len(fixtures), sum(fixture in results for fixture in fixtures)
            if not (fault := _first_fault(arena, fixtures, results, bar)):
                break
            if fault.entrant == filler:
                raise fault.error
            faults[fault.entrant] = fault.error
    played = [(fixture, result) for fixture in fixtures if isinstance(result := results[fixture], Played)]
    rows = Rows(players)
    for fixture, result in played:
        rows.add(result, [names[entrant] for entrant in fixture.seats])
    games = rows.frame()
    games.insert(1, "round", [fixture.deal for fixture, _ in played for _ in range(players)])
    forfeits = {names[entrant]: faults[entrant] for entrant in sorted(faults)}
    return Standings(_rank({entrant: names[entrant] for entrant in left}, played, rounds), games, forfeits, lang)


def _first_fault(
    arena: Arena, fixtures: list[Fixture], results: dict[Fixture, Played | Fault], bar: Any
) -> Fault | None:
    """Play the fixtures up to the first that goes wrong. Which that is does not depend on the number of workers."""
    for fixture, result in arena.play([fixture for fixture in fixtures if fixture not in results]):
        results[fixture] = result
        bar.update()
    return next((found for found in map(results.get, fixtures) if isinstance(found, Fault)), None)


def _clearly_ahead(ones: Sequence[float], others: Sequence[float]) -> bool:
    """One level round is added, or two rounds that chanced to give the same gap would pass for certainty."""
    return interval([0, *(round(one - other, 9) for one, other in zip(ones, others, strict=True))]).low > 0


def _rank(names: Mapping[int, str], played: Sequence[tuple[Fixture, Played]], rounds: int) -> pd.DataFrame:
    """A round is one observation, since its games share their cards."""
    edges = {entrant: [0.0] * rounds for entrant in names}
    wins = dict.fromkeys(names, 0)
    for fixture, result in played:
        for seat, entrant in enumerate(fixture.seats):
            if entrant in names:
                edges[entrant][fixture.deal] += lead(result.scores, seat) / len(fixture.seats)
                wins[entrant] += seat in result.winners
    means = {entrant: interval(round(edge, 9) for edge in edges[entrant]) for entrant in names}
    order = sorted(names, key=lambda entrant: -round(means[entrant].mean, 9))
    clear = [_clearly_ahead(edges[one], edges[other]) for one, other in pairwise(order)] + [False][: len(order)]
    games = rounds * len(played[0][0].seats) if played else 0
    rows = [
        (
            1 + sum(other.mean > means[entrant].mean + 1e-9 for other in means.values()),
            names[entrant],
            *means[entrant][:3],
            wins[entrant] / games,
            games,
            ahead,
        )
        for entrant, ahead in zip(order, clear, strict=True)
    ]
    return pd.DataFrame(rows, columns=["rank", "bot", "edge", "low", "high", "won", "games", "clear"])
