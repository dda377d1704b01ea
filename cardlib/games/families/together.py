"""What games share in which everyone chooses in secret, and all the choices are shown at once."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from cardlib.core.cards import Move
from cardlib.core.deal import Deal
from cardlib.core.events import Event, Phrasebook


@lru_cache(maxsize=64)
def _acknowledgement(info: Phrasebook, seat: int, move: Move) -> tuple[Event, Event]:
    return Event(info, "turn.chose", {"seat": seat, "move": move}), Event(info, "turn.ready", {"seat": seat})


class Together(Deal):
    def ask(self, seats: Iterable[int]) -> None:
        """Start a round: each of these seats moves once, in any order."""
        self.sealed: dict[int, Move] = {}
        self.to_act = tuple(seats)

    def apply(self, seat: int, move: Any) -> None:
        self.seal(seat, move)

    def seal(self, seat: int, move: Move) -> None:
        """Take a seat's choice, unseen by the others. The last one in sets off `reveal`."""
        self.sealed[seat] = move
        waiting = self.to_act
        self.to_act = waiting[1:] if seat == waiting[0] else tuple([other for other in waiting if other != seat])
        self.acknowledge(seat, move)
        if not self.to_act:
            choices, self.sealed = self.sealed, {}
            self.reveal(choices if [*choices] == sorted(choices) else dict(sorted(choices.items())))

    def acknowledge(self, seat: int, move: Move) -> None:
        """Tell a seat what it chose, and the others only that it has."""
        chose, ready = _acknowledgement(self.info, seat, move)
        self.whisper((seat,), chose, ready)

    @abstractmethod
    def reveal(self, choices: dict[int, Any]) -> None:
        """Settle the round, then ask again or finish."""

    def out_of_turn(self, seat: int, move: Move) -> Event:
        if seat in self.sealed:
            return self.cite("turn.already", seat=seat, seats=self.to_act)
        return super().out_of_turn(seat, move)

    def see(self, seat: int | None) -> dict[str, Any]:
        return {"ready": tuple(sorted(self.sealed)), "choice": None if seat is None else self.sealed.get(seat)}
