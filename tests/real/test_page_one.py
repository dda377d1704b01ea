from random import Random

import pytest

import cardlib
from cardlib.core.cards import DRAW, JOKER, move, with_call, without
from cardlib.real.pad import Pad
from tests.support.real import check_pad, games, judged, turns


def positions(count):
    for game in games("page_one", count):
        for seat, made in turns(game, most=100):
            yield game, seat, made, game.view(seat)


def test_what_may_be_played_agrees_with_real_games():
    rng = Random(1)
    for game, seat, made, view in positions(8):
        facts = {"first": not view.last_trick, "named": view.suit or None, "players": game.players}
        some = rng.sample(view.hand, min(len(view.hand), rng.choice((1, 1, 1, 2))))
        for cards in filter(None, (made.cards, some)):
            leads_joker = [*cards] == [JOKER] and not view.suit and not view.opening
            refusal = game.why_not(seat, move(cards=cards, named="H" * leads_joker))
            answer = cardlib.can_play("page_one", cards, view.trick.cards, hand=view.hand, **facts)
            assert answer.allowed == (refusal is None)
            assert refusal is None or answer.rule == refusal.rule
            assert answer.explain("ja") != answer.explain("en")
            if JOKER not in cards:
                assert cardlib.can_play("page_one", cards, view.trick.cards, **facts).allowed == answer.allowed


def test_tricks_draws_and_calls_agree_with_real_games():
    for game, _, made, view in positions(8):
        if (last := view.last_trick) and not view.suit and len(last.cards) > 1:
            ruling = cardlib.who_wins("page_one", last.cards, first=len(set(last.seats)) < len(last.seats))
            assert ruling.winner == last.best
        if view.suit:
            held = [card for card in view.hand if card.suit in (view.suit, "")]
            told = {"on": view.trick.cards, "named": view.suit, "hand": held, "alone": len(view.hand) == 1}
            verdict = judged(game, "draw", **told).result
            assert verdict.allowed == (DRAW in view.legal_moves)
            assert (verdict.sayings[0].key == "free-joker.choice") == ({DRAW, JOKER} <= {*view.legal_moves})
        if made.cards:
            rest = without(view.hand, made.cards)
            left = "more" if len(rest) > 1 else "joker" if JOKER in rest else "one" if rest else "none"
            assert judged(game, "call", left=left).result.allowed == (with_call(made) in view.legal_moves)


@pytest.mark.parametrize(("supply", "rule"), [("stock", "draw"), ("discards", "rebuild"), ("none", "pick-up")])
def test_what_drawing_means_when_the_cards_run_out(supply, rule):
    verdict = judged(cardlib.new("page_one"), "draw", on="H9", hand="", supply=supply).result
    assert verdict.sayings[1].rule == f"page_one.{rule}"


@pytest.mark.parametrize(
    ("cards", "why"), [("H9 S9", "Only hearts"), ("JK JK", "one joker"), ("H9 JK JK", "one joker")]
)
def test_an_impossible_trick_is_refused(cards, why):
    with pytest.raises(cardlib.PositionError, match=why):
        cardlib.who_wins("page_one", cards)


def test_the_pad_agrees_with_real_matches():
    def told(view, _):
        return {"out": view.hand_sizes.index(0)} | {f"size/{seat}": n for seat, n in enumerate(view.hand_sizes)}

    for game in games("page_one", 6, deals=2):
        check_pad(game, told)


def test_the_hands_cannot_hold_the_whole_pack():
    line = {"out": 0, "size/1": 30, "size/2": 24}
    assert Pad(cardlib.GAMES["page_one"], 3, {}).try_line(0, line).fault.key == "real.fault.sizes"
