"""Imagined deals for those who write their own search. See :func:`cardlib.imagine`."""

from random import Random

from cardlib.bots import skill
from cardlib.bots.worlds import Worlds
from cardlib.core.cards import Hand, Move
from cardlib.core.errors import CardlibError, SetupError, quote
from cardlib.core.options import counted
from cardlib.core.reading import read_move
from cardlib.core.view import View

MOST = 10_000


class ImaginedDeal:
    """One way that the hidden cards might lie."""

    def __init__(self, worlds: Worlds, rng: Random) -> None:
        self._worlds = worlds
        self._deal = worlds.imagine(rng)
        self._seed = rng.getrandbits(32)

    @property
    def hands(self) -> tuple[Hand, ...]:
        """By seat. Your own is the real one."""
        return tuple(Hand(self._deal.sorted(hand)) for hand in self._deal.hands)

    def play_out(self, move: Move | str) -> float:
        """Make this move, and let everyone finish the deal as the strong bot imagines them: by the game's tips.

        Returns your points less the average of the others'. The deal is left as it was, ready for another move.
        """
        view = self._worlds.view
        made = read_move(move, view.info.verbs)
        if made not in view.legal_moves:
            raise CardlibError("imagine.move", given=quote(move), legal=" / ".join(view.legal_moves[:14]))
        return self._worlds.play_out(self._deal, made, Random(self._seed))

    def __repr__(self) -> str:
        return f"<Imagined deal: {' | '.join(' '.join(hand) for hand in self.hands)}>"


def imagine(view: View, rng: Random, count: int = 10) -> list[ImaginedDeal]:
    """Deal the cards that a seat cannot see, `count` times, in ways that agree with all that it has seen.

    It is given only the view, so it cannot peek.

    >>> import cardlib
    >>> view = cardlib.new("hearts", players=4, seed=1).view(1)
    >>> deals = cardlib.imagine(view, Random(1), 3)
    >>> max(view.legal_moves, key=lambda move: sum(deal.play_out(move) for deal in deals)) in view.hand
    True
    """
    if not isinstance(view, View) or not isinstance(rng, Random):
        raise SetupError("imagine.arguments")
    number = counted("count", count, MOST)
    if skill(view.info, view.options) != "search":
        raise SetupError("imagine.game", game=view.info.id)
    if not view.legal_moves:
        raise CardlibError("no-move")
    worlds = Worlds(view)
    return [ImaginedDeal(worlds, rng) for _ in range(number)]
