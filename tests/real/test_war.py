import pytest

import cardlib
from cardlib.core.events import Kind
from cardlib.real.pad import Pad
from tests.support.real import check_pad, games, judged, turns

INFO = cardlib.GAMES["war"]


def flips(game, most):
    """Play, and after each flip yield the game as it was before, and what the flip led to."""
    for seat, move in turns(game, most):
        if len(game.to_act) == 1:
            after = game.copy()
            yield game.view(None), after.play(seat, move), after._deal


def test_the_referee_agrees_with_real_flips_and_wars():
    wars = 0
    for game in games("war"):
        for _, events, deal in flips(game, 200):
            flip = deal.flips[-1]
            ruling = cardlib.who_wins("war", flip.cards, players=game.players, **game.options)
            assert ruling.rule in [event.rule for event in events]
            if len(flip.best) > 1:
                assert ruling.winner is None
                continue
            (took,) = (event for event in events if event.kind is Kind.TOOK)
            assert flip.seats[ruling.winner] == took.seat
            if all(len(each.best) == len(then.cards) for each, then in zip(deal.flips, deal.flips[1:], strict=False)):
                rows = {f"again{at}" if at else "cards": each.cards for at, each in enumerate(deal.flips)}
                verdict = judged(game, "war", **rows).result
                run = [each.cards[each.seats.index(took.seat)] for each in deal.flips]
                assert verdict.points == took.count
                assert len(run) == 1 or verdict.sayings[1].data["cards"] == run
                wars += len(run) > 1
    assert wars > 10


@pytest.mark.parametrize("options", [{}, {"last_standing": True, "winnings_under": True}])
@pytest.mark.parametrize(
    ("piles", "answers"),
    [
        (["S5", "H9 H3", "D4 D3"], {"tied": False}),
        (["S9", "H9", "D4 D3"], {"tied": True, "able": 0}),
        (["S9", "H9 H3", "D4 D3"], {"tied": True, "able": 1}),
        (["S9", "H9 H3", "D9 D3"], {"tied": True, "able": 2}),
    ],
)
def test_a_player_with_no_card_fares_as_in_a_game(piles, answers, options):
    game = cardlib.new("war", 3, position={"piles": piles}, **options)
    events = [event.key for seat in range(3) for event in game.play(seat, "flip")]
    said = [words.key for words in judged(game, "empty", winnings=False, **answers).result.sayings]
    fate = [key for key in events if key.startswith(("tie-empty", "winner.empty", "last-standing"))]
    assert set(said) - {"tie.rest"} <= set(events)
    said = [key for key in said if key != "winnings-under.put"]
    assert said == fate + ["tie.rest"] * bool(game.view(None).at_stake)


def test_cards_won_keep_a_player_in():
    assert judged(cardlib.new("war"), "empty", winnings=True).result.sayings[0].rule == "war.new-pile"


def test_an_upset_that_does_not_come_off_is_explained():
    ruling = cardlib.who_wins("war", "SA H3", upset="3", jokers=2)
    assert ruling.winner == 0
    assert "♥3 makes an upset only beside a joker" in ruling.explain()


def test_the_pad_agrees_with_real_games():
    def told(view, game):
        if game.options["last_standing"]:
            earlier = game._deal.outlasted
            return {f"order/{seat}": earlier.get(seat, game.players - 1) + 1 for seat in range(game.players)}
        counts = {f"count/{seat}": n for seat, n in enumerate(game.scores)}
        return {"out": game.scores.index(0), "gone": len(game._deal.gone), **counts}

    for game in games("war", 8, winnings_under=True):
        check_pad(game, told)


def test_the_pad_checks_the_count_of_a_game_that_was_stopped():
    line = {"out": -1, "count/0": 30, "count/1": 22}
    pad = Pad(INFO, 2, {}, [line])
    assert pad.totals == [30, 22]
    assert pad.try_line(0, line | {"count/1": 21}).fault.key == "real.fault.total"
