"""What the tips work out from a view: what a move amounts to, what it costs, and whether anyone can beat it."""

from collections import Counter

from cardlib.core.cards import Card, Move, without
from cardlib.core.view import View
from cardlib.games.chofugo import house, plays
from cardlib.games.chofugo.plays import EIGHT, JACK, LEVEL, REVOLUTION_SIZE, SPADE_THREE, TOP, TWO, Play, strength
from cardlib.games.chofugo.ranks import pack_for

NEARLY_OUT = 2
"""With this few cards in another hand, or ranks in one's own, it is too late to hold anything back."""

SHEDDING = ("seven_give", "ten_discard", "queen_bomber")
"""The house rules that take more cards from the player's hand."""


def read(view: View, move: Move) -> Play:
    """What a legal move amounts to."""
    on_run = view.trick and view.trick[-1].play.run
    play = (None if on_run else plays.as_set(move, True)) or plays.as_run(move, True, view.reverse)
    assert play
    return play


def unseen(view: View) -> Counter[Card]:
    return Counter(pack_for(view.players, view.black)) - Counter((*view.played, *view.hand))


def splits(view: View, move: Move) -> int:
    """How many ranks the move uses only some of. Jokers are as good apart."""
    used, held = [card.rank for card in move.cards if card.suit], [card.rank for card in view.hand]
    return sum([used.count(rank) < held.count(rank) for rank in set(used)])


def sets_off(view: View, play: Play) -> str:
    """The option of the house rule that a play sets off, or empty."""
    power = house.power_of(play, view.options)
    return power.option if power else ""


def rivals(view: View) -> list[int]:
    """Those who would be asked about a play of the viewer's, in order, if it set nothing off."""
    ring = view.seating[:: view.direction]
    at, resting = ring.index(view.seat), view.passed if view.trick and view.options["pass_out"] else ()
    return [seat for seat in ring[at + 1 :] + ring[:at] if view.hand_sizes[seat] and seat not in resting]


def ends_badly(view: View, play: Play) -> bool:
    """Whether this is a forbidden finish, or leaves only cards that would make one."""
    if left := without(view.hand, play.cards):
        return all(strength(LEVEL[card], view.revolution) >= TWO for card in left)
    return plays.forbidden(play, view.reverse)


def certain(view: View, play: Play) -> bool:
    """Whether nobody will be asked, or the cards seen show that nobody can play on this."""
    options, size = view.options, len(play.cards)
    if sets_off(view, play) in SHEDDING:  # the hands will have changed
        return False
    if options["pass_out"] or options["five_skip"]:
        skips = size if sets_off(view, play) == "five_skip" else 0
        if len(rivals(view)) <= skips:
            return True
    if play.run:
        return False
    if play.level == TOP:
        return not (options["spade_three"] and size == 1 and unseen(view)[SPADE_THREE])
    if play.level == EIGHT and options["eight_cut"]:
        return True
    reverse = view.reverse
    reverse ^= bool(options["revolution"]) and size >= REVOLUTION_SIZE
    reverse ^= bool(options["eleven_back"]) and play.level == JACK
    stronger = (card for card in unseen(view).elements() if card in plays.stronger(play.level, reverse))
    return not plays.sets_in(stronger, size, bool(options["wild_jokers"]))
