"""When a shared table goes on by itself. The server keeps its time, so that it depends on no pupil's device."""

from __future__ import annotations

from cardlib.classroom.presence import Presence
from cardlib.classroom.tables import Entry, SharedGame
from cardlib.session.match import reactions

LATE_SLAP = 3
"""A device that is heard from this many seconds after a race has ended, with no report of it, has waited."""
LOOKING_AWAY = 7
"""A race does not wait for a device that has missed two signs of life while others are in touch."""
CROWD, CROWD_WAIT = 9, 20
"""A table of this many waits this many seconds for the last guesses."""


def due(shared: SharedGame, presence: Presence, now: float, playing: bool) -> list[Entry]:
    """What the table should do now. Its clock runs only while the class is `playing` and nobody is awaited there."""
    if not (playing and shared.people) or shared.board.ended or any(seat.awaited for seat in shared.seated):
        shared.since = None
        return []
    if shared.since is None:
        shared.since = now
    game, pace, waited = shared.game, shared.pace, now - shared.since
    late = waited * 1000 >= pace.stay[shared.board.phase]
    if not (movers := shared.movers):
        return [shared.onward()] if late else []
    crowded = game.players >= CROWD and len(movers) < game.players / 2
    entries = []
    for seat in movers:
        if seat not in shared.people:
            entries += shared.by_bots([seat]) if late or shared.racing(seat) else []
            continue
        # Only time in which their device was in touch counts against a pupil.
        dawdled = presence.last_heard(pupil := shared.seated[seat].pupil) - shared.since
        if dawdled > pace.slap / 1000 + LATE_SLAP and shared.racing(seat):
            entries += [Entry("move", *play, by_bot=True) for play in reactions(None, [seat])]
        elif (crowded and dawdled > CROWD_WAIT) or (presence.missing(pupil) > LOOKING_AWAY and shared.racing(seat)):
            entries += shared.by_bots([seat])
    return entries
