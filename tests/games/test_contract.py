"""What every registered game must do."""

import json
import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardlib
from cardlib.bots import LEVELS, tip
from cardlib.core.voice import Voice
from cardlib.text.words import LANGUAGES
from tests.support.playing import midgame, piles, play_out, positions, random_move, setups, snapshot, unlikely_moves

pytestmark = pytest.mark.parametrize("name", cardlib.GAMES)


def drawn(data, name):
    setup = data.draw(setups(name))
    return setup, Random(setup["seed"])


@given(data=st.data())
def test_cards_are_conserved_and_someone_always_has_a_move(name, data):
    setup, rng = drawn(data, name)
    for game in positions(cardlib.new(**setup), rng):
        assert Counter(card for pile in piles(game) for card in pile.cards) == Counter(game._deal.pack())
        assert bool(game.to_act) != game.over
        for seat in range(game.players):
            moves = game.legal_moves(seat)
            assert bool(moves) == (seat in game.to_act)
            assert len(set(moves)) == len(moves)


@given(data=st.data())
def test_games_end_and_the_highest_scores_win(name, data):
    setup, rng = drawn(data, name)
    game = cardlib.new(**setup)
    assert (game.scores, game.winners) == ((0,) * game.players, ())
    play_out(game, rng)
    sheet = game.view(None).sheet
    assert game.to_act == ()
    assert game.scores == tuple(sum(deal[seat].points for deal in sheet) for seat in range(game.players))
    assert all(type(score) is int for score in game.scores)
    if game.events[-1].key != "endless.stopped":
        assert len(sheet) == game.options.get("deals", 1)
        assert game.winners == tuple(seat for seat, score in enumerate(game.scores) if score == max(game.scores))
    with pytest.raises(cardlib.IllegalMove, match="over"):
        game.play(0, "pass")


@given(data=st.data())
def test_every_listed_move_is_accepted_as_a_move_and_as_text(name, data):
    game = midgame(*drawn(data, name))
    before = snapshot(game)
    for seat in game.to_act[:4]:
        for move in game.legal_moves(seat)[:60]:
            first, second = game.copy(), game.copy()
            events = first.play(seat, move)
            assert second.play(seat, str(move).lower()) == events
            assert all(event.rule in game.info.rules for event in events)
    assert snapshot(game) == before


@given(data=st.data())
def test_every_other_move_is_refused_with_a_rule_and_changes_nothing(name, data):
    setup, rng = drawn(data, name)
    game = midgame(setup, rng)
    before = snapshot(game)
    for seat in {*game.to_act[:2], rng.randrange(game.players)}:
        for move in unlikely_moves(game, seat, rng):
            if move in game.legal_moves(seat) or (seat in game.to_act and game._deal.accepts(seat, move)):
                continue
            with pytest.raises(cardlib.IllegalMove) as refusal:
                game.play(seat, move)
            assert refusal.value.rule in game.info.rules
            assert refusal.value.explain("ja") != refusal.value.explain("en")
    assert snapshot(game) == before


@given(data=st.data())
def test_copy_load_and_pickle_give_the_same_game_with_the_same_future(name, data):
    game = midgame(*drawn(data, name))
    before = snapshot(game)
    futures = []
    for other in (game.copy(), cardlib.load(game.record()), pickle.loads(pickle.dumps(game))):
        assert snapshot(other) == before
        *_, later = positions(other, Random(1))
        futures.append(later.record())
    assert snapshot(game) == before
    *_, later = positions(game, Random(1))
    assert futures == [later.record()] * 3


@given(data=st.data())
def test_undo_takes_back_exactly_one_move(name, data):
    setup, rng = drawn(data, name)
    game = midgame(setup, rng)
    if game.over:
        game.undo()
    before, move = snapshot(game), random_move(game, rng)
    game.play(*move)
    after = snapshot(game)
    game.undo()
    assert snapshot(game) == before
    game.play(*move)
    assert snapshot(game) == after


@given(data=st.data())
def test_a_view_is_json_and_stays_as_it_was_when_the_game_goes_on(name, data):
    setup, rng = drawn(data, name)
    game = midgame(setup, rng)
    views = [game.view(seat) for seat in (0, game.players - 1, None)]
    before = [view.to_dict() for view in views]
    assert json.loads(json.dumps(before)) == before
    list(positions(game, rng, 60))
    assert [view.to_dict() for view in views] == before


@given(data=st.data())
def test_bots_play_legal_moves_and_tips_can_be_said(name, data):
    setup, rng = drawn(data, name)
    game = cardlib.new(**setup)
    for _ in range(250):
        if game.over:
            break
        view = game.view(rng.choice(game.to_act))
        advice = tip(view, rng)
        assert advice.move in view.legal_moves
        assert all(Voice(lang, game.info.phrases).plain(advice.why) for lang in LANGUAGES)
        level = rng.choices(list(LEVELS), (10, 10, 1))[0]
        move = cardlib.bot(name, level)(view, rng, **({"effort": 0.005} if level == "strong" else {}))
        assert move in view.legal_moves or (move.verb == "slap" and "slap" in view.legal_moves)  # with its time
        game.play(view.seat, move)


def test_book_bots_finish_a_game(name):
    info = cardlib.GAMES[name]
    for players in {info.players[0], info.default_players, info.players[-1]}:
        game = cardlib.new(name, players, seed=players, **({"deals": 2} if "deals" in info.options else {}))
        rng = Random(1)
        while not game.over:
            game.play(game.to_act[0], cardlib.bot(name, "book")(game.view(game.to_act[0]), rng))
        assert game.winners


def test_a_game_draws_itself(name):
    game = cardlib.new(name, seed=1)
    assert "<svg" in game._repr_html_()
    assert "<svg" in game.view(0).draw("ja")._repr_html_()
    assert "0x" not in f"{game!r} {game.view(0)!r} {game.view(0).hand!r} {game.info!r} {game.events!r}"
