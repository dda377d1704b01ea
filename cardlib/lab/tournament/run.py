"""A tournament: every entrant plays the same deals from every seat, and is ranked with an interval."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from itertools import pairwise
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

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
from cardlib.lab.tournament.copies import Packed, home
from cardlib.lab.tournament.entries import Entry, Inbox
from cardlib.lab.tournament.reports import Loss, report
from cardlib.lab.tournament.standings import MOST_ENTRANTS, Standings
from cardlib.lab.tournament.tracebacks import lines_of

MOST_GAMES = 500_000
FILLER = "book"
"""The level that fills a table when there are too few entrants. It is not ranked."""
FILLER_NAME = f"({FILLER})"


class _Alone(NamedTuple):
    """One student's file, folder or zip."""

    path: Path


def _entries(info: GameInfo, bots: object, inbox: Inbox) -> list[Entry]:
    """Each with a name of its own, and those with code to run first."""

    def read(bot: object) -> Entry:
        if isinstance(bot, Path):
            return inbox.named(bot)
        name, bot = player(info, bot)
        return Entry(name, Packed(pack(bot), home(bot), lines_of(bot)))

    if isinstance(bots, _Alone):
        entries = [inbox.entry(bots.path)]
    elif isinstance(bots, str | PathLike):
        entries = inbox.whole_class(Path(bots))
    elif isinstance(bots, Mapping) and bots:
        entries = [read(bot)._replace(name=str(name)) for name, bot in bots.items()]
    elif isinstance(bots, list | tuple) and bots:
        entries = list(map(read, bots))
    else:
        raise SetupError("lab.bots", given=quote(bots))
    entries.sort(key=lambda entry: isinstance(entry.source, BotError))
    counted("bots", sum(not entry.left_out for entry in entries) or 1, MOST_ENTRANTS)
    names = distinct((entry.name for entry in entries), taken=[FILLER_NAME])
    return [entry._replace(name=name) for entry, name in zip(entries, names, strict=True)]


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
    if isinstance(timeout, bool) or not isinstance(timeout, int | float) or not 0 < timeout <= 3600:
        raise SetupError("lab.timeout", given=quote(timeout))
    cores = loky.cpu_count() if workers is None else counted("workers", workers, MOST_WORKERS)
    job = Job(info, settled, (), seeded(seed).seed, holding=held)
    results: dict[Fixture, Played | Fault] = {}
    faults: dict[int, Fault] = {}
    losses: dict[int, Loss] = {}
    with ExitStack() as stack:
        entries = _entries(info, bots, stack.enter_context(closing(Inbox())))
        sources = [entry.source for entry in entries if not isinstance(entry.source, BotError)]
        filler = len(sources)
        names = [*(entry.name for entry in entries[:filler]), FILLER_NAME]
        rounds = counted("rounds", rounds, MOST_GAMES // max(filler, players))
        arena = Arena(job, names, [*sources, Packed(pack(player(info, FILLER).bot))], timeout, cores)
        stack.callback(arena.close)
        bar = stack.enter_context(progress_bar(rounds * max(filler, players), progress))
        while True:  # after a forfeit, the rest play a whole tournament without that entrant
            left = [entrant for entrant in range(filler) if entrant not in faults]
            fixtures = list(schedule(left, filler, players, rounds, job.seed))
            bar.total, bar.n = len(fixtures), sum(fixture in results for fixture in fixtures)
            fault = _first_fault(arena, fixtures, results, bar)
            played = list(_until_a_fault(fixtures, results))
            losses |= _worst_losses(played, [fault.entrant] if fault else left)
            if not fault:
                break
            if fault.entrant == filler:
                raise fault.error
            faults[fault.entrant] = fault
    rows = Rows(players)
    for fixture, result in played:
        rows.add(result, [names[entrant] for entrant in fixture.seats])
    games = rows.frame()
    games.insert(1, "round", [fixture.deal for fixture, _ in played for _ in range(players)])
    table = _rank({entrant: names[entrant] for entrant in left}, played, rounds)
    reports = {
        entry.name: report(entry, lang, table, faults.get(at), arena.printed(at) if at < filler else "", losses.get(at))
        for at, entry in enumerate(entries)
    }
    errors = {name: each.error for name, each in reports.items() if each.error}
    left_out = {entry.name: errors.pop(entry.name) for entry in entries if entry.left_out}
    return Standings(table, games, errors, lang, left_out, reports)


def alone(bot: object) -> object:
    """The `bots` of a tournament that checks one student's work."""
    if not isinstance(bot, str | PathLike):
        return [bot]
    if not os.path.exists(bot):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        raise SetupError("entry.missing", path=str(bot))
    return _Alone(Path(bot))


def _until_a_fault(
    fixtures: list[Fixture], results: Mapping[Fixture, Played | Fault]
) -> Iterator[tuple[Fixture, Played]]:
    for fixture in fixtures:
        if not isinstance(result := results.get(fixture), Played):
            return
        yield fixture, result


def _worst_losses(played: Sequence[tuple[Fixture, Played]], entrants: Collection[int]) -> dict[int, Loss]:
    worst: dict[int, Loss] = {}
    for fixture, result in played:
        for seat, entrant in enumerate(fixture.seats):
            if entrant in entrants and result.winners and seat not in result.winners:
                loss = Loss(lead(result.scores, seat), result.replay, seat)
                worst[entrant] = min(loss, worst.get(entrant, loss))
    return worst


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
