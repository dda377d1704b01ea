import cardlib
from cardlib.real.pad import Pad
from tests.support.real import check_pad, check_tricks, deals, games, judged


def tricks_of(view):
    own = view.tricks[view.napoleon]
    return {"bid": view.goal, "own": own, "allies": sum(view.tricks) - own}


def test_the_referee_agrees_with_real_games():
    def facts(view):
        return {"wins": {"trumps": view.trump}}

    assert all(check_tricks(game, facts) for game in games("nap", deals=4))


def test_the_first_lead_makes_trumps():
    ruling = cardlib.who_wins("nap", "D3 SA D5", first=True)
    assert (ruling.winner, ruling.rule) == (2, "nap.trumps")


def test_a_deal_is_over_just_when_the_game_ends_it():
    for game in games("nap", deals=4):
        for view in (view for view in deals(game) if view.napoleon is not None):
            told = tricks_of(view)
            assert judged(game, "over", **told).result.allowed
            last = "own" if told["own"] == view.goal else "allies"
            assert not judged(game, "over", **told | {last: told[last] - 1}).result.allowed


def test_the_pad_agrees_with_real_matches():
    def told(view, _):
        return {"napoleon": -1} if view.napoleon is None else {"napoleon": view.napoleon, **tricks_of(view)}

    for game in games("nap", deals=6):
        check_pad(game, told)


def test_a_deal_that_everybody_passed_moves_the_deal_on_and_is_not_counted():
    coming = Pad(cardlib.GAMES["nap"], 4, {}, [{"napoleon": -1}]).next_deal()
    assert (coming.dealer, coming.number) == (1, 0)
