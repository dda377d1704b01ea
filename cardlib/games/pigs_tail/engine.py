"""The rules of Pig's Tail: what counts as a match. The rest is in the ring family."""

from collections.abc import Mapping

from cardlib.core.cards import Card
from cardlib.core.errors import SetupError
from cardlib.core.options import Value
from cardlib.games import GAMES
from cardlib.games.families.ring.engine import RingGame, Trigger
from cardlib.text.words import Words


def matching_rule(card: Card, beneath: Card | None, options: Mapping[str, Value]) -> str | None:
    if beneath:
        if card.suit == beneath.suit:
            return "match"
        if options["same_colour"] and (card.suit in "HD") == (beneath.suit in "HD"):
            return "same-colour"
        if options["same_rank"] and card.rank == beneath.rank:
            return "same-rank"
        if options["multiples"] and not (card.number % beneath.number and beneath.number % card.number):
            return "multiples"
    return "slap-rank" if card.rank == options["slap_rank"] else None


def judge(card: Card, beneath: Card | None, options: Mapping[str, Value]) -> Trigger:
    rule = matching_rule(card, beneath, options)
    if not rule:
        return Trigger(False, Words("match.miss" if beneath else "match.alone", card=card, beneath=beneath))
    why = Words(f"{rule}.hit", card=card, beneath=beneath)
    if beneath and rule == "multiples":
        small, big = sorted((card.number, beneath.number))
        why = Words(why.key, **why.data, small=small, times=big // small, big=big)
    return Trigger(True, why)


def conflict(problem: str, option: str, other: str) -> SetupError:
    known = GAMES["pigs_tail"].options
    return SetupError(problem, option=option, other=other, label=known[option].label, its=known[other].label)


class PigsTail(RingGame):
    drawer_takes = "match"

    @classmethod
    def settle(cls, players: int, options: dict[str, Value]) -> None:
        for name in ("slap_rank", "multiples"):
            if options[name] not in (False, "none") and not options["slap"]:
                raise conflict("option-needs", name, "slap")
        for name in ("from_hand", "slap"):
            if options["most_wins"] and options[name]:
                raise conflict("option-excludes", "most_wins", name)

    @property
    def each_card(self) -> int:
        return 1 if self.options["most_wins"] else -1

    def judge(self, card: Card, beneath: Card | None) -> Trigger:
        return judge(card, beneath, self.options)
