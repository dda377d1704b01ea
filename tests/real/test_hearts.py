from tests.support.real import check_pad, check_tricks, games


def test_the_referee_agrees_with_real_games():
    assert all(check_tricks(game) for game in games("hearts"))


def test_the_pad_agrees_with_real_matches():
    for game in games("hearts", deals=4):
        check_pad(game, lambda view, _: {f"hearts/{seat}": n for seat, n in enumerate(view.hearts)})
