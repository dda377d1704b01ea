import pytest

import cardlib
from tests.support.real import check_pad, games, judged, turns


def test_the_referee_agrees_with_real_games():
    met = set()
    for game in games("takoyaki", 8):
        for seat, move in turns(game, 600):
            view = game.view(None)
            if not view.card or (len(game.moves) % 5 and len(view.up[seat]) < 9):
                continue
            after, placed = game.copy(), move.verb == "place"
            keys = [event.key for event in after.play(seat, move)]
            ruling = cardlib.can_play("takoyaki", view.card, view.up[seat], players=game.players, **game.options)
            assert ruling.allowed == placed
            assert placed or ruling.rule == f"takoyaki.{keys[0].partition('.')[0]}"
            down = all(card.rank != view.card.rank for card in view.up[seat])
            assert judged(game, "may", play=view.card, down=down).result.allowed == placed
            did = "discarded" if not placed else "full" if len(view.up[seat]) == 9 else "placed"
            verdict = judged(game, "turn", did=did, earlier=len(view.finished)).result
            assert bool(verdict.allowed) == (after.to_act == (seat,))
            assert (verdict.sayings[-1].key == "real.over") == after.over
            assert did != "full" or verdict.sayings[0].key == keys[1]
            met.add((did, after.over))
    assert len(met) == 4


@pytest.mark.parametrize("rebuilds", [1, 2])
@pytest.mark.parametrize("stuck", [True, False])
def test_the_stock_is_remade_as_in_a_game(stuck, rebuilds):
    nine = " ".join(f"{{0}}{rank}" for rank in "A23456789")
    up = [nine.format("S"), nine.format("H") if stuck else "HA"]
    position = {"up": up, "short_stock": True, "rebuilds": rebuilds}
    game = cardlib.new("takoyaki", position=position, courts="remove_late")
    removed = "late-courts.removed" in [event.key for event in game.play(0, "draw")]
    said = [words.key for words in judged(game, "draw", left=False, stuck=stuck, rebuilds=rebuilds).result.sayings]
    assert ("late-courts.removed" in said) == removed == (stuck and rebuilds == 2)


@pytest.mark.parametrize("on", ["SK", "S4 H4"])
def test_cards_that_cannot_lie_in_the_slots_are_refused(on):
    with pytest.raises(cardlib.PositionError, match="cannot be lying in a slot"):
        cardlib.can_play("takoyaki", "D7", on)


def test_the_pad_agrees_with_real_games():
    def told(view, _):
        places = {f"place{at}": seat for at, seat in enumerate(view.finished, 1)}
        return {"winner": view.finished[0], **places, **{f"filled/{seat}": len(up) for seat, up in enumerate(view.up)}}

    for game in games("takoyaki"):
        check_pad(game, told)
