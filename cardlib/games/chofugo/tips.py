"""The book's tips for Chofugo: lead weak cards, keep sets together, and save strong cards until they win."""

from random import Random

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import JOKER, PASS, Move, without
from cardlib.core.view import View
from cardlib.games.chofugo import house_tips, plays
from cardlib.games.chofugo.plays import LEVEL, REVOLUTION_SIZE, TOP, TWO, Play, strength
from cardlib.games.chofugo.reckoning import NEARLY_OUT, certain, ends_badly, read, splits, unseen


def tip(view: View, rng: Random) -> Advice:
    if view.gift:
        return give(view)
    if view.legal_moves == (PASS,):
        return advise(PASS, "stuck")
    housed = house_tips.in_play(view)
    if housed and view.due:
        return house_tips.duty(view)
    ways = {move: read(view, move) for move in view.legal_moves if move.cards}
    if housed and (advice := house_tips.way_out(view, ways)):
        return advice
    if view.options["forbidden_finish"]:
        clean = {move: play for move, play in ways.items() if not ends_badly(view, play)}
        if not clean and view.trick and all(len(move.cards) == len(view.hand) for move in ways):
            return advise(PASS, "forbidden", cards=view.hand)
        ways = clean or ways
    moves = sorted(ways, key=lambda move: (splits(view, move), strength(ways[move].level, view.reverse)))
    for move in moves:
        if len(move.cards) == len(view.hand):
            bad = view.options["forbidden_finish"] and plays.forbidden(ways[move], view.reverse)
            return advise(move, "out-badly" if bad else "out")
    for move in moves:
        left = without(view.hand, move.cards)
        if len({card.rank for card in left}) == 1 and certain(view, play := ways[move]):
            revolts = bool(view.options["revolution"]) and len(move.cards) >= REVOLUTION_SIZE and not play.run
            turned = view.revolution ^ revolts
            bad = view.options["forbidden_finish"] and strength(LEVEL[left[0]], turned) >= TWO
            return advise(move, "certain-badly" if bad else "certain", cards=tuple(left))
    usual = follow(view, moves, ways) if view.trick else lead(view, moves, ways)
    return house_tips.rather(view, {move: ways[move] for move in moves}, usual) if housed else usual


def lead(view: View, moves: list[Move], ways: dict[Move, Play]) -> Advice:
    move = min(moves, key=lambda move: (*lead_cost(view, move, ways[move]), -len(move.cards)))
    if len(move.cards) > 1:
        return advise(move, "lead-many", n=len(move.cards))
    early = view.options["forbidden_finish"] and plays.forbidden(ways[move], view.reverse)
    return advise(move, "lead-early" if early else "lead")


def give(view: View) -> Advice:
    def cost(move: Move) -> int:
        return sum(LEVEL[card] for card in move.cards) + 5 * splits(view, move)

    move = min(view.legal_moves, key=cost)
    if view.gift.strongest:
        return advise(move, "strongest")
    weakest = view.hand[: len(move.cards)]
    plain = sorted(map(LEVEL.__getitem__, move.cards)) == [LEVEL[card] for card in weakest]
    return advise(move, "give-back" if plain else "give-odd", cards=weakest)


def follow(view: View, moves: list[Move], ways: dict[Move, Play]) -> Advice:
    move, play = moves[0], ways[moves[0]]
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat)
    ranks = len({card.rank for card in view.hand})
    if view.trick[-1].play.level == TOP:
        return advise(move, "spade-three")
    if min(fewest, ranks) <= NEARLY_OUT:
        return advise(move, "late", n=fewest) if fewest <= NEARLY_OUT else advise(move, "nearly", n=ranks)
    power = strength(play.level, view.reverse)
    if splits(view, move) and power < TWO - 1:
        return advise(PASS, "together", cards=play.cards)
    if ranks > 2 * NEARLY_OUT + 1:
        if JOKER in play.cards:
            return advise(PASS, "save-joker", cards=play.cards, n=len(view.hand))
        if power == TWO and not certain(view, play) and (jokers := unseen(view)[JOKER]) >= len(play.cards):
            return advise(PASS, "save-best", rank=play.rank, n=jokers)
    if splits(view, move):
        return advise(move, "strong", rank=play.rank)
    return advise(move, "use-joker" if JOKER in play.cards else "cheap", top=view.trick[-1].play.cards, n=ranks)


def lead_cost(view: View, move: Move, play: Play) -> tuple[bool, bool, int]:
    return JOKER in move.cards, splits(view, move) > play.run, strength(play.level, view.reverse)
