"""A view cannot be changed, and its key names an information set."""

import copy
import json
import pickle
from collections.abc import Mapping
from random import Random

import pytest

import cardlib
from cardlib.core.view import History
from cardlib.testing.playing import begin, hidden_places
from cardlib.text.words import Words
from tests.support.playing import piles, positions, snapshot, some_setups, with_hidden_cards_moved

every_game = pytest.mark.parametrize("name", cardlib.GAMES)


def stops(name, most=60):
    """Copies of a few games, at every twelfth move."""
    for setup in some_setups(name, 3):
        rng = Random(setup["seed"])
        yield from ((game.copy(), rng) for game in positions(begin(setup), rng, most) if len(game.moves) % 12 == 1)


@pytest.mark.parametrize(
    "slip",
    [
        "view.hand = []",
        "view.trick = None",
        "view.notes = {}",
        "del view.legal_moves",
        "view.options['deals'] = 9",
        "view.options.update(deals=9)",
        "view.facts.pop('trick')",
        "del view.facts['pot']",
        "view.hand[0].high = 1",
        "view.info.players = 3",
        "del view.info.id",
    ],
)
def test_a_change_is_refused_at_the_students_own_line(slip):
    names = {"__name__": "student"}
    exec(f"def bot(view, rng):\n    pass\n    {slip}", names)
    with pytest.raises(cardlib.BotError, match=r"cannot be changed.*\(line 3\)"):
        cardlib.simulate("hearts", 1, [names["bot"]] * 3)


def vandalise(value):
    """Try to change all that can be reached by public names."""
    if isinstance(value, Mapping):
        with pytest.raises(TypeError):
            value["x"] = 0
        parts = value.values()
    elif isinstance(value, tuple(PARTS)):
        names = next(names for kind, names in PARTS.items() if isinstance(value, kind))
        for name in names:
            with pytest.raises(AttributeError):
                setattr(value, name, None)
        parts = () if isinstance(value, str) else [getattr(value, name) for name in names]
    else:
        assert isinstance(value, tuple | History | str | int | None), type(value)
        parts = value if isinstance(value, tuple | History) else ()
    for part in parts:
        vandalise(part)


PARTS = {
    cardlib.View: sorted(cardlib.View.__annotations__.keys() - {"info"}),
    cardlib.Event: ["key", "data", "seen_by", "otherwise"],
    Words: ["key", "data"],
    cardlib.Move: ["verb", "cards"],
}


@every_game
def test_nothing_in_a_view_can_be_changed(name):
    *_, (game, _) = stops(name, 30)
    before = snapshot(game)
    vandalise(game.view(0))
    game.view(0).history[:].clear()
    with pytest.raises(AttributeError):
        game.view(0).history[0].kind = None
    assert snapshot(game) == before


def test_a_view_can_still_be_copied_pickled_and_written():
    game = cardlib.new("gops", seed=1)
    game.play(0, "S3")
    view = game.view(0)
    assert {view, copy.copy(view), copy.deepcopy(view), pickle.loads(pickle.dumps(view))} == {view}
    assert pickle.loads(pickle.dumps(view.key())) == view.key()
    assert json.loads(json.dumps(view.options)) == game.options


@every_game
def test_keys_are_equal_when_only_hidden_cards_differ(name):
    changed = 0
    for game, rng in stops(name):
        for seat in (rng.randrange(game.players), None):
            other = with_hidden_cards_moved(game, seat, rng)
            changed += piles(other) != piles(game)
            if seat is not None and game.view(seat).hand:
                rng.shuffle(other._deal.hands[seat])
            assert other.view(seat).key() == game.view(seat).key()
            assert hash(other.view(seat)) == hash(game.view(seat))
    assert changed


@every_game
def test_keys_differ_when_the_seat_can_tell(name):
    """By another card in its hand, another move of its own, or another moment."""
    for game, rng in stops(name):
        for seat in game.to_act[:1]:
            others = [game, game.at(0)]
            for move in game.legal_moves(seat)[:4]:
                others.append(game.copy())
                others[-1].play(seat, move)
            swapped = game.copy()
            hand, hidden = swapped._deal.hands[seat], [*hidden_places(swapped, seat)]
            if game.view(seat).hand and hidden:
                pile, at = rng.choice(hidden)
                hand[0], pile[at] = pile[at], hand[0]
                others += [swapped] * (hand[0] != pile[at])
            assert len({other.view(seat).key() for other in others}) == len(others)


def test_a_key_remembers_the_order_of_play():
    games = [cardlib.new("gops", seed=1) for _ in range(2)]
    for game, ranks in zip(games, ("234", "324"), strict=True):
        for rank in ranks:
            game.play(0, f"S{rank}"), game.play(1, f"C{rank}")
    one, other = (game.view(0) for game in games)
    assert (one.hand, one.facts) == (other.hand, other.facts)
    assert one != other
