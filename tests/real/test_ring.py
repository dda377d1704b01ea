"""Ikkyu-san and Pig's Tail, which share their referee and pad."""

from random import Random

import pytest

import cardlib
from cardlib.core.cards import JOKER, WAIT, move
from cardlib.core.events import Kind
from cardlib.games.families.ring.engine import lateness
from cardlib.real.pad import Pad
from tests.support.real import check_pad, games, judged, turns

both = pytest.mark.parametrize("name", ["ikkyu_san", "pigs_tail"])


def story_of(hit, reactions):
    """What people would say of these reactions, and the seats that it is about, in their order."""
    times = {seat: lateness(made) for seat, made in reactions.items() if hit or made != WAIT}
    if not times:
        return "nobody", []
    worst = (max if hit else min)(times.values())
    seats = [seat for seat, time in times.items() if time == worst]
    if not hit:
        return "together" if len(seats) > 1 else "fouls" if len(times) > 1 else "foul", seats
    stories = ("waited", "both-waited") if worst == lateness(WAIT) else ("late", "level")
    return stories[len(seats) > 1], seats


@both
def test_the_referee_agrees_with_real_games(name):
    rng, stories = Random(0), set()
    for game in games(name, 10):
        for seat, made in turns(game, 160):
            view = game.view(None)
            if view.stage != "draw":
                continue
            after = game.copy()
            events = after.play(seat, made)
            (laid,) = (event for event in events if event.key.endswith(".laid"))
            table = {
                "first": view.stock_size == view.pack_size,
                "play": laid.cards,
                "on": view.pile[-1:],
                "holds": any(card is not JOKER for card in view.taken[seat]),
                "said-last": getattr(after._deal, "chant", 0),
            }
            said = judged(game, "hit", **table).result.sayings
            if after.view(None).stage != "react":
                keys = [event.key for event in events[events.index(laid) + 1 :] if "score" not in event.key]
                assert [words.key for words in said if not words.key.startswith("real.")] == [
                    key for key in keys if not key.startswith(("most-wins", "winner"))
                ]
                continue
            choices = [WAIT, WAIT, move("slap", number=1), move("slap", number=2)]
            reactions = {each: rng.choice(choices) for each in after._deal.seats_from(seat)}
            events = [event for each, reaction in reactions.items() for event in after.play(each, reaction)]
            story, seats = story_of(said[1].key == "slap.now", reactions)
            ruled = judged(game, "takes", story=story, **table).result.sayings[-1].key
            took = [(event.key, event.seat) for event in events if event.kind is Kind.TOOK]
            if len(seats) > 1:
                assert took[0][1] == {"tie.first": seats[0], "tie.last": seats[-1]}[ruled]
            else:
                assert took == [(ruled, each) for each in seats]
            stories.add(story)
    assert len(stories) == 8


@both
def test_a_card_may_be_laid_from_the_hand_as_in_real_games(name):
    rules = set()
    for game in games(name, 10):
        for seat, _ in turns(game, 120):
            view = game.view(None)
            for card in view.taken[seat][-1:] if view.stage == "draw" else ():
                ruling = cardlib.can_play(name, card, view.pile, players=game.players, **game.options)
                refusal = game.why_not(seat, card)
                assert ruling.allowed == (refusal is None)
                assert ruling.rule == (refusal.rule if refusal else f"{name}.from-hand")
                rules.add((ruling.rule, ruling.allowed))
    assert len(rules) == 3


@both
def test_the_pad_agrees_with_real_games(name):
    for game in games(name, 8):
        check_pad(game, lambda view, _: {f"count/{seat}": len(cards) for seat, cards in enumerate(view.taken)})


def test_the_pad_refuses_more_cards_than_the_pack_has():
    outcome = Pad(cardlib.GAMES["pigs_tail"], 2, {}).try_line(0, {"count/0": 30, "count/1": 23})
    assert outcome.fault.key == "real.fault.over"


def test_a_joker_that_would_have_been_taken_cannot_lie_beneath():
    outcome = judged(cardlib.new("pigs_tail", jokers="take"), "hit", play="H5", on="JK")
    assert outcome.fault.key == "real.fault.joker"
