"""Small endings of every game, and a brute force that knows nothing of the solver.

It lists every lie of the cards that the clues allow, and plays them all at once on the real engine. The seat makes one
move for all the lies that look the same to it.
"""

from contextlib import suppress
from itertools import islice, pairwise
from random import Random

import cardlib
from cardlib.authoring.clues import Hidden
from cardlib.bots import book_bot, searches
from cardlib.bots.worlds import Worlds
from cardlib.core.cards import pack
from cardlib.core.errors import CardlibError
from cardlib.core.events import seen_by
from tests.support.playing import some_setups

MOST_LIES, SOME_LIES = 200, 12


class TooBig(Exception):
    pass


def top_score(view, deal):
    return deal.result and deal.result[view.seat].points == max(line.points for line in deal.result)


def side_wins(view, deal):
    return deal.result and deal.result[view.seat].points > 0


def next_place(view, deal):
    placed = (deal.places or deal.out)[len(view.out) :]
    return placed[0] == view.seat if placed else None


def no_hearts(view, deal):
    return deal.result and sum(card.suit == "H" for card in deal.taken[view.seat]) == view.hearts[view.seat]


def goes_out(view, deal):
    return deal.result and not deal.hands[view.seat]


def calls_dobon(view, deal):
    return None if deal.asking and view.seat in deal.to_act else deal.dobon == view.seat


WINS = {
    **dict.fromkeys(("frog", "gops", "two_ten_jack"), top_score),
    **dict.fromkeys(("nap", "nobunaga"), side_wins),
    **dict.fromkeys(("eight", "page_one"), goes_out),
    "chofugo": next_place,
    "hearts": no_hearts,
    "neko_no_me": calls_dobon,
}
"""Whether the seat has won, or None if it is too soon to say."""


def lies(ways, view):
    """The order matters in the stock, and among the frog's cards."""
    blanks = [(at, blank) for at, place in enumerate(ways.places) for blank in place]
    ordered = {view.players, view.players + (view.info.id == "frog")}

    def fill(chosen, left):
        if not left:
            piles = [[card for card, (at, _) in zip(chosen, blanks, strict=True) if at == n] for n in places]
            piles[view.seat] = list(view.hand)
            yield Hidden(piles[:-2], *piles[-2:])
            return
        count = len(chosen)
        at, blank = blanks[count]
        floor = chosen[-1] if count and blanks[count - 1] == blanks[count] and at not in ordered else ""
        for card in sorted({*left} & blank):
            if card >= floor:
                yield from fill([*chosen, card], left[: left.index(card)] + left[left.index(card) + 1 :])

    places = range(len(ways.places))
    return fill([], ways.cards)


def every_deal(view):
    """An engine for each lie of the cards, and whether that is all of them."""
    worlds, rng = Worlds(view), Random(0)
    few = len(worlds.ways[0].cards) <= 9
    found = [*islice((lie for ways in worlds.ways for lie in lies(ways, view)), MOST_LIES + 1)] if few else []
    if not (whole := 0 < len(found) <= MOST_LIES):
        found = [rng.choice(worlds.ways).draw(rng) for _ in range(SOME_LIES)]
    deals = [worlds._engine(0) for _ in found]
    for deal, hidden in zip(deals, found, strict=True):
        worlds.knows.restore(deal, hidden)
    return deals, whole


def certain_wins(view, most=20_000):
    """The moves that win in every lie tried, and whether those were all the lies."""
    me, won, spent = view.seat, WINS[view.info.id], iter(range(most))
    no_draws = won is goes_out and (view.info.id == "page_one" or view.stock_size > 4)

    def wins_after(made, depth):
        alike = {}
        for deal, seat, move in made:
            if next(spent, None) is None or depth > 60:
                raise TooBig
            then = deal.copy(deal.shuffle.copy(), [])
            then.apply(seat, move)
            if no_draws and seat == me and len(then.hands[me]) > len(deal.hands[me]) - len(move.cards):
                return False
            if (verdict := won(view, then)) is False:
                return False
            if verdict is None:
                told = [(event.key, str(event.data)) for event in seen_by(me, then.log)]
                alike.setdefault(str((told, then.to_act, sorted(then.hands[me]), then.see(me))), []).append(then)
        return all(wins(deals, depth + 1) for deals in alike.values())

    def wins(deals, depth):
        if me in deals[0].to_act:
            return any(wins_after([(deal, me, move) for deal in deals], depth) for move in deals[0].legal(me))
        seat = deals[0].to_act[0]
        return wins_after([(deal, seat, move) for deal in deals for move in deal.legal(seat)], depth)

    deals, whole = every_deal(view)
    return {move for move in view.legal_moves if wins_after([(deal, me, move) for deal in deals], 0)}, whole


def cut(cards, *sizes):
    ends = [sum(sizes[:at]) for at in range(len(sizes) + 1)]
    return [" ".join(cards[start:end]) for start, end in pairwise([*ends, len(cards)])]


def written(setup, rng):
    """For the games whose real endings hide too many cards: a position in which nearly all have been seen."""
    name, players = setup["game"], rng.choice((2, 3) if setup["game"] != "frog" else (3,))
    options = {key: value for key, value in setup.items() if key not in ("game", "players")}
    cards = list(cardlib.new(name, players=players, **options)._deal.pack())
    likely = rng.sample("SHDC", 2)
    cards.sort(key=lambda card: rng.random() + 0.2 * (card.suit not in likely) + 0.2 * (card.rank not in ("8", "JK")))
    size, others = rng.choice((2, 2, 3)), [""] * (players - 1)
    if name == "frog":
        *hands, frog, caught, rest = cut(cards, 2, 2, 2, 2, rng.randrange(2))
        taken = cut(rng.sample(rest.split(), len(rest.split())), 14, 14)
        position = {"frog": frog, "caught": rng.sample([caught, *others], 3), "taken": taken}
    elif name == "nap":
        *hands, _, rest = cut(cards, *[size] * players, 2)
        own = rng.randrange(6 - size)
        position = {"taken": [rest, *others], "tricks": [own, 5 - size - own, *[0] * (players - 2)]}
        position |= {"napoleon": 0, "bid": rng.randrange(2, 6), "trump": likely[0], "leader": rng.randrange(players)}
    else:
        *hands, stock, spent, rest = cut(cards, *[rng.choice((2, 3, 3)) for _ in range(players)], rng.randrange(3), 1)
        position = {"stock": stock, "short_stock": True}
        position |= {"pile": f"{rest} {spent}"} if name == "eight" else {"discards": spent}
    return cardlib.new(name, players=players, position=position | {"hands": hands}, **options)


def long_win():
    """The first seat wins with C6 or D4, which takes more than the solver's budget to prove. The tips lead a heart."""
    hands = ["C6 D4 H3 H7 H8", "CA D3 D8 H9 S6", "D10 D7 DA H5 S8", "D5 D6 D9 DK SJ"]
    position = {"hands": hands, "taken": ["", " ".join(pack(" ".join(hands))), "", ""], "leader": 0}
    return cardlib.new("hearts", players=4, deals=1, position=position)


def endings(name, count, last=12):
    """Copies of games at their last choices, under every kind of rules."""
    for setup in some_setups(name, count):
        rng, found = Random(setup["seed"]), []
        with suppress(CardlibError):
            small = name in ("frog", "nap", "eight", "page_one")
            game = written(setup, rng) if small else cardlib.new(**setup)
            while not game.over and not game.view(None).sheet and len(game.moves) < (6 if small else 400):
                view = game.view(game.to_act[0])
                if searches(view) and (len(view.hand) <= 3 or (name == "neko_no_me" and view.chance)):
                    found.append(game.copy())
                game.play(view.seat, book_bot(view, rng) if rng.random() < 0.7 else rng.choice(view.legal_moves))
        yield from found[-last:]
