from random import Random

import pytest

import cardlib
from cardlib.real.pad import Pad
from tests.support.piles import check_play, hands_left
from tests.support.real import check_pad, deals, games, judged, turns

NAME = "neko_no_me"


def test_what_may_be_played_agrees_with_real_games():
    rules, rng = set(), Random(0)
    for game in games(NAME, 8):
        for seat, move in turns(game, most=100):
            view = game.view(seat)
            facts = {"suit": "" if view.on_starter else view.suit, "owed": view.owed}
            for card in () if game.asking else {*move.cards, rng.choice(view.hand)}:
                rules.add(check_play(game, seat, card, **facts).removeprefix(f"{NAME}."))
    assert rules >= {"match", "eight", "joker", "two", "eight-on-two", "joker-stands"}


def test_a_dobon_and_who_is_next_agree_with_real_games():
    called, nexts = set(), set()
    for game in games(NAME, 8):
        for seat, move in turns(game, most=100):
            if not move.cards:
                continue
            before, after, (card,) = game.view(seat), game.copy(), move.cards
            after.play(seat, move)
            if after._closed is not game._closed:
                continue
            for other in range(game.players):
                verdict = judged(game, "dobon", on=card, hand=after.view(other).hand, own=other == seat).result
                assert verdict.allowed == (other in after._deal.callers)
                called.add(verdict.allowed)
            if not after.asking:
                facts = {"card": card, "clockwise": before.direction == 1, "owed": before.owed}
                who, does = judged(game, "effect", **facts).result.sayings
                steps = {"real.next.neighbour": 1, "real.next.beyond": 2}[who.key]
                steps *= {"real.side.left": 1, "real.side.right": -1}[who.data["side"].key]
                assert after.to_act == ((seat + steps) % game.players,)
                assert does.data.get("n", 0) == after.view(seat).owed
                nexts.add(steps)
    assert (called, nexts) == ({True, False}, {-2, -1, 1, 2})


@pytest.mark.parametrize(
    ("card", "when", "rule"), [("S2", "starter", "starter"), ("S2", "last", "going-out"), ("JK", "last", "last-wild")]
)
def test_a_starter_and_a_last_card_have_no_effect(card, when, rule):
    assert judged(cardlib.new(NAME), "effect", card=card, when=when).result.sayings[0].rule == f"{NAME}.{rule}"


@pytest.mark.parametrize(
    ("card", "on", "facts", "allowed", "rule"),
    [
        ("H8", "H2", {}, False, "eight-on-two"),
        ("S2", "H2", {}, True, "match"),
        ("S8", "H5", {}, True, "eight"),
        ("S8", "H5", {"last": True}, False, "last-wild"),
        ("JK", "H5", {"hand": "JK"}, False, "last-wild"),
        ("S5", "JK", {"owed": 0, "suit": ""}, True, "starter"),
    ],
)
def test_only_what_matters_need_be_said(card, on, facts, allowed, rule):
    answer = cardlib.can_play(NAME, card, on, **facts)
    assert (answer.allowed, answer.rule) == (allowed, f"{NAME}.{rule}")


@pytest.mark.parametrize(("on", "facts"), [("H2", {}), ("JK", {}), ("H2", {"owed": 3}), ("H4", {"owed": 2})])
def test_the_cards_owed_must_be_known_and_possible(on, facts):
    with pytest.raises(cardlib.PositionError, match="owed"):
        cardlib.can_play(NAME, "H5", on, **facts)


def test_the_strict_rule_gives_its_penalty():
    assert "draw 3" in cardlib.can_play(NAME, "S5", "H4", penalties=True).explain()


def test_what_a_hand_costs_agrees_with_real_games():
    for game in games(NAME, 6, deals=3):
        for view in deals(game):
            for seat, (points, _) in enumerate(view.sheet[-1]):
                caught = view.dobon is not None and seat == view.last_player
                facts = {"caught": True, "caller": view.final_hands[view.dobon]} if caught else {}
                assert (
                    points >= 0 or judged(game, "worth", hand=view.final_hands[seat], **facts).result.points == points
                )


def test_the_pad_agrees_with_real_matches():
    ends = set()

    def told(view, game):
        end = "out" if view.dobon is None else "dobon"
        ends.add((end, game.options["bystanders_pay"]))
        winner = view.last_player if view.dobon is None else view.dobon
        return {"end": end, "winner": winner, "victim": view.last_player, **hands_left(view)}

    for game in games(NAME, 8, deals=6):
        check_pad(game, told)
    assert ends >= {("out", False), ("dobon", False), ("dobon", True)}


def test_the_pad_agrees_with_a_dobon_on_the_starter():
    game = cardlib.new(NAME, 8, seed=352)
    (caller,) = game.to_act
    game.play(caller, "dobon")
    line = {"end": "starter", "winner": caller, **hands_left(game.view(None))}
    assert Pad(game.info, 8, {}).try_line(0, line).result.deal.result == game.view(None).sheet[0]


def test_the_pad_refuses_a_hand_that_is_no_dobon():
    line = {"end": "dobon", "winner": 0, "victim": 1, "left/0": "SK SQ", "left/1": ""}
    assert Pad(cardlib.GAMES[NAME], 4, {}).try_line(0, line).fault.key == "real.fault.no-dobon"
