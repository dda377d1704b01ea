"""What a game's practice.py is written in. A drill says where to look for a question; the engine answers it.

The patterns and scripts are described in docs/develop/practice.md.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from cardlib.core.cards import Card, Move
from cardlib.core.events import Event
from cardlib.core.scene import Face, Zone
from cardlib.core.view import View
from cardlib.text.words import Words


def say(key: str, /, **data: Any) -> Words:
    """A phrase from the game's practice.toml, or from the words that all practice shares."""
    return Words(f"practice.{key}", **data)


def cites(key: str, names: str) -> bool:
    """Whether a drill's `names` include a key: by its id, or by the rule or group that it stands under.

    >>> cites("trick.lower", "lead trick"), cites("trick.lower", "trick.taken")
    (True, False)
    """
    return any(key == name or key.startswith(f"{name}.") for name in names.split())


def row(label: Words, cards: Iterable[Card]) -> Zone:
    """Cards to lay face up in the middle of the table."""
    faces = [Face(card) for card in cards]
    return Zone(" ".join(["row", *(str(face.card) for face in faces)]), label, faces)


@dataclass
class Facts:
    """A drill as it was played, seen from the learner's seat. ``facts["n"]`` is a value of the deciding event."""

    seat: int
    before: View  #: once `play` has been played
    after: View  #: once `then` has too; of the deal as it ended, if it did
    told: Sequence[Event]  #: the events of `then`, or with no `then` all so far
    mover: int  #: who made the first move of `then`, or else the last of `play`
    move: Move | None
    event: Event | None = None

    def __getitem__(self, name: str) -> Any:
        assert self.event
        return self.event.data[name]

    def first(self, names: str) -> Event | None:
        """The first of these to have happened."""
        return next((event for name in names.split() for event in self.told if cites(event.key, name)), None)

    @property
    def points(self) -> int:
        """What the learner scored for the deal."""
        return self.after.sheet[-1][self.seat].points


class Slip(NamedTuple):
    """A way to go wrong: the rule that it misses, its phrase under ``slip``, and the answer that it leads to."""

    rule: str
    name: str
    gives: Callable[[Facts], int | str]


class Playable:
    """Which cards can be played?"""


class Allowed(NamedTuple):
    """May this move be made? With no `move`, it is any card in hand or any button of the scene."""

    move: str = ""


class Choose(NamedTuple):
    """Which of these moves is the legal one?"""

    words: str
    moves: Sequence[Move]


class Winner(NamedTuple):
    """Which card wins? `nobody` is the phrase for the answer that none does, where that can happen."""

    nobody: str = ""


class Call:
    """Can the call out of turn be made?"""


class Turn(NamedTuple):
    """Who moves next? The first of `events` to have happened explains it, or else the refusal of the wrong seat."""

    words: str = "next"
    events: str = ""


class Value(NamedTuple):
    """Which number, seat or suit? It is read from the first of `events` to have happened."""

    words: str
    events: str
    value: str | Callable[[Facts], int | str] = "n"
    slips: Sequence[Slip] = ()
    among: Literal["numbers", "seats", "suits"] = "numbers"
    sheet: bool = False  #: whether the working is the learner's line of the score sheet


class Which(NamedTuple):
    """What happens? The answer is the first choice one of whose events did, and with none, `otherwise`."""

    words: str
    choices: Mapping[str, str]
    otherwise: str = ""


def who(words: str, events: str, value: str | Callable[[Facts], int] = "seat", slips: Sequence[Slip] = ()) -> Value:
    return Value(words, events, value, slips, "seats")


def whether(words: str, yes: str, no: str = "") -> Which:
    return Which(words, {"yes": yes, "no": no}, "" if no else "no")


Ask = Playable | Allowed | Choose | Winner | Call | Turn | Value | Which


@dataclass(frozen=True)
class Drill:
    """Wherever events are named, they are keys or whole rules, with spaces between. A tuple is a random choice."""

    rules: str  #: what the engine must cite against some wrong answer; each gives its rule a question
    ask: Ask
    position: Mapping[str, Any] | None = None  #: a written position with patterns for cards; None deals
    play: str | tuple[str, ...] = ""  #: the moves that lead to the question
    then: str | tuple[str, ...] = ""  #: the moves whose result is asked about
    near: str = ""  #: what the engine cites in a near miss; "not" is the answer `otherwise`
    under: Mapping[str, str] = field(default_factory=dict)  #: events that here stand for another rule
    players: int | tuple[int, ...] | None = None
    options: Mapping[str, Any] = field(default_factory=dict)  #: besides the switches that bring its rules in
    mix: int | None = None  #: from this seat on, the hands change places at random
    ranks: str = "4567"  #: what x, y and z are drawn from, in this order
    without: str = ""  #: a pattern for cards that are not in the pack
    seat: int | None = None  #: the learner's; by default whoever is to move, or any seat if `after` or for a Winner

    # The table starts bare: only the cards, and nothing that the scene says about them.
    after: bool = False  #: show the table as `then` leaves it
    keep: str = ""  #: the keys of the scene's badges, notes and so on to leave; also "shown", "slaps" and "sizes"
    hide: str = ""  #: the keys of zone labels to blank; also "suit" and "hand"
    story: str = ""  #: events to tell before the question
    tell: str = ""  #: events to tell with the answer, besides the deciding one
    badges: Callable[[Facts], Iterable[Words]] | None = None
    note: Callable[[Facts, int], Words] | None = None  #: for each seat
    rows: Callable[[Facts], Iterable[Zone]] | None = None  #: in place of the cards on the table
