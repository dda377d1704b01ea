"""The parts of the teacher's page that say who is stuck on what, and which rules are missed most."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from cardlib.classroom import report, slips
from cardlib.classroom.period import help_with
from cardlib.classroom.room import Room
from cardlib.classroom.slips import Slip
from cardlib.classroom.words import say
from cardlib.games import GAMES
from cardlib.screens.frames.page import Block
from cardlib.screens.page import Blocks
from cardlib.screens.painter import Say

STUCK_SHOWN, MISSED_SHOWN, NAMES_SHOWN = 3, 8, 10


class Stuck:
    """For one paint. `game` is today's."""

    def __init__(self, room: Room, blocks: Blocks, names: Mapping[int, str], game: str) -> None:
        self._room, self._blocks, self._names, self._game = room, blocks, names, game
        self._shown = slips.shown(room.store)
        self._all: dict[str, list[Slip]] = defaultdict(list)
        self._stuck: dict[str, list[Slip]] = defaultdict(list)
        for slip in slips.latest(room):
            self._all[slip.rule].append(slip)
            if slip.stuck and slip.pupil in room.presence.here:
                self._stuck[slip.rule].append(slip)

    @property
    def quiet(self) -> bool:
        return not (self._stuck or self._shown)

    def _title(self, rule: str) -> Say:
        known = GAMES[self._game].rules.get(rule)
        return known.heading if known else report.rule_title(rule)

    def _who(self, pupils: Sequence[int], most: int) -> dict[str, object]:
        return {"names": tuple(self._names[each] for each in pupils[:most]), "more": "…" * (len(pupils) > most)}

    def _paint_show(self, key: str, among: Sequence[Slip]) -> Block | None:
        """Its key names the rule, so that a tap is never for a row that has moved."""
        if not among:
            return None
        rule, secret = among[0].rule, all(slip.secret for slip in among)
        show = partial(slips.show, self._room, rule, {slip.pupil for slip in among})
        return self._blocks.button(
            f"{key}:{rule}", say("stuck.secret" if secret else "stuck.show"), show, disabled=secret
        )

    def _paint_shown(self) -> Block | None:
        blocks, store, shown = self._blocks, self._room.store, self._shown
        if not shown:
            return None
        return blocks.group(
            "shown",
            blocks.text(say("stuck.shown", rule=self._title(shown.rule)), "title"),
            blocks.button(
                "slip:reveal",
                say("stuck.reveal"),
                partial(slips.reveal, store),
                primary=True,
                disabled=bool(shown.revealed),
            ),
            blocks.button("slip:close", say("stuck.close"), partial(slips.put_away, store)),
        )

    def paint_now(self) -> Block:
        blocks, rows = self._blocks, []
        ranked = sorted(self._stuck.items(), key=lambda pair: (-len(pair[1]), pair[0]))
        for at, (rule, stuck) in enumerate(ranked):
            who = self._who(sorted(slip.pupil for slip in stuck), NAMES_SHOWN)
            advice = help_with(rule) if at < STUCK_SHOWN else None
            words = blocks.group(
                "about",
                blocks.text(say("stuck.who", rule=self._title(rule), n=len(stuck), **who)),
                blocks.text(advice, "help") if advice else None,
                style="stack",
            )
            rows.append(blocks.group(rule, words, self._paint_show("stuck", stuck), style="entry"))
        count = len({slip.pupil for stuck in self._stuck.values() for slip in stuck})
        title = blocks.text(say("stuck.title", n=count) if rows else say("stuck.nobody"), "title")
        hint = None if rows else blocks.text(say("stuck.about"), "help")
        return blocks.group("stuck", self._paint_shown(), title, hint, *rows, style="card")

    def paint_missed(self) -> Block:
        blocks, rows = self._blocks, []
        missed = sorted(report.missed(self._room.store), key=lambda each: not each.rule.startswith(f"{self._game}."))
        for rule, who, times in missed[:MISSED_SHOWN]:
            note = say("teacher.missed-by", n=len(who), times=times, **self._who(who, 6))
            bar: Block = {
                "block": "bars",
                "bars": [blocks.bar(report.rule_title(rule), len(who), len(self._names), note)],
            }
            rows.append(blocks.group(rule, bar, self._paint_show("missed", self._all[rule]), style="entry"))
        title = blocks.text(say("teacher.missed"), "title")
        return blocks.group("missed", title, *(rows or [blocks.text(say("teacher.no-misses"), "help")]), style="card")
