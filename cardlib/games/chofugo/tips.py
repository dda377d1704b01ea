"""The book's tips for Chofugo: lead weak cards, keep sets together, and save strong cards until they win."""

from itertools import product
from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import JOKER, PASS, Move, without
from cardlib.core.view import View
from cardlib.games.chofugo import house_tips, plays
from cardlib.games.chofugo.finishing import sure_finish
from cardlib.games.chofugo.plays import LEVEL, TOP, TWO, Play, strength
from cardlib.games.chofugo.reckoning import (
    NEARLY_OUT,
    Threats,
    by_rank,
    ends_badly,
    inherits,
    read,
    rivals,
    splits,
)

TOO_MANY_LOSERS = 3
"""With this many more losers than winners, a lead won now would only be lost again."""


def tip(view: View, rng: Random) -> Advice:
    if view.gift:
        return give(view)
    if view.legal_moves == (PASS,):
        return advise(PASS, "stuck")
    if view.due:
        return house_tips.duty(view)
    ways = {move: read(view, move) for move in view.legal_moves if move.cards}
    threats = Threats(view)
    if threats.housed and (advice := house_tips.way_out(view, ways)):
        return advice
    for move, play in ways.items():
        if len(move.cards) == len(view.hand) and not ends_badly(view, play):
            return advise(move, "out")
    if plan := sure_finish(view, ways, threats):
        first, *more, last = plan
        return advise(first, "certain-all" if more else "certain", more=tuple(more), cards=last.cards)
    if view.options["forbidden_finish"]:
        ways = {move: play for move, play in ways.items() if not ends_badly(view, play)} or ways
        if all(len(move.cards) == len(view.hand) for move in ways):
            return advise(PASS, "forbidden", cards=view.hand) if view.trick else advise(view.hand[0], "out-badly")
    moves = sorted(ways, key=lambda move: (splits(view, move), strength(ways[move].level, view.reverse)))
    usual = follow(view, moves[0], ways[moves[0]], threats) if view.trick else lead(view, ways, threats)
    return house_tips.rather(view, {move: ways[move] for move in moves}, usual) if threats.housed else usual


def lead(view: View, ways: dict[Move, Play], threats: Threats) -> Advice:
    move = min(ways, key=lambda move: (*lead_cost(view, move, ways[move]), -len(move.cards)))
    if not ways[move].run:
        winners, losers = threats.sort_out(view.hand)
        losers = [loser for loser in losers if loser in ways]
        singles, following = [loser for loser in losers if len(loser.cards) == 1], rivals(view)[0]
        if view.hand_sizes[following] == 1 and len(singles) > 1 and move == singles[0]:
            return advise(singles[1], "lead-second", other=following, card=move)
        if len(losers) == 2:
            for loser, winner in product(losers, winners):
                if len(loser.cards) == len(winner.cards) and read(view, winner).beats(ways[loser], view.reverse):
                    return advise(loser, "lead-back", cards=winner.cards)
            if not winners and len(losers[1].cards) > len(losers[0].cards):
                move = losers[1]
    if len(move.cards) > 1:
        return advise(move, "lead-many", n=len(move.cards))
    early = view.options["forbidden_finish"] and plays.forbidden(ways[move], view.reverse)
    return advise(move, "lead-early" if early and not ends_badly(view, ways[move]) else "lead")


def give(view: View) -> Advice:
    def cost(move: Move) -> int:
        return sum(LEVEL[card] for card in move.cards) + 5 * splits(view, move)

    move = min(view.legal_moves, key=cost)
    if view.gift.strongest:
        return advise(move, "strongest")
    weakest = view.hand[: len(move.cards)]
    plain = sorted(map(LEVEL.__getitem__, move.cards)) == [LEVEL[card] for card in weakest]
    return advise(move, "give-back" if plain else "give-odd", cards=weakest)


def follow(view: View, move: Move, play: Play, threats: Threats) -> Advice:
    """Make the cheapest play, or pass."""
    held = by_rank(view.hand, view.revolution)
    fewest, ranks, best = min(threats.sizes), len(held), play.level == held[-1][1].level
    if view.trick[-1].play.level == TOP:
        return advise(move, "spade-three")
    if inherits(view) and (best or threats.certain(play)):
        return advise(PASS, "inherit", other=view.trick[-1].seat, cards=play.cards)
    last_chance = len(threats.sizes) == 1 and fewest <= NEARLY_OUT
    if best and not splits(view, move) and not last_chance:
        winners, losers = threats.sort_out(left := without(view.hand, play.cards))
        if len(losers) - len(winners) >= TOO_MANY_LOSERS:
            return advise(PASS, "keep-best", cards=play.cards, n=len({card.rank for card in left}))
    if min(fewest, ranks) <= NEARLY_OUT:
        return advise(move, "late", n=fewest) if fewest <= NEARLY_OUT else advise(move, "nearly", n=ranks)
    power = strength(play.level, view.reverse)
    if splits(view, move) and power < TWO - 1:
        return advise(PASS, "together", cards=play.cards)
    if ranks > 2 * NEARLY_OUT + 1:
        if JOKER in play.cards:
            return advise(PASS, "save-joker", cards=play.cards, n=len(view.hand))
        if power == TWO and not threats.certain(play) and (jokers := threats.counts[TOP]) >= len(play.cards):
            if view.options["pass_out"] and not splits(view, move):
                return advise(move, "stay-in")
            return advise(PASS, "save-best", rank=play.rank, n=jokers)
    if splits(view, move):
        return advise(move, "strong", rank=play.rank)
    return advise(move, "use-joker" if JOKER in play.cards else "cheap", top=view.trick[-1].play.cards, n=ranks)


def lead_cost(view: View, move: Move, play: Play) -> tuple[bool, bool, int]:
    return JOKER in move.cards, splits(view, move) > play.run, strength(play.level, view.reverse)
