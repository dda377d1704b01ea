import cardlib
from cardlib.real.pad import Pad
from tests.support.real import check_shares, check_tricks, games, judged, turns


def test_the_referee_agrees_with_real_games():
    assert all(check_tricks(game) for game in games("frog", 6))


def test_it_marks_who_leads_next():
    for game in games("frog", 4, deals=1):
        for _ in turns(game):
            view = game.view(None)
            if view.last_trick and not view.trick.cards:
                faces = judged(game, "wins", cards=view.last_trick.cards).result.faces["cards"]
                (at,) = (at for at, face in enumerate(faces) if face.tag and not face.mark)
                assert (view.last_trick.seats[at],) == game.to_act


def test_piles_and_the_pad_score_as_in_real_matches():
    def piles(view):
        return [taken + caught for taken, caught in zip(view.taken, view.caught, strict=True)]

    for game in games("frog", 6, deals=3):
        check_shares(game, piles)


def test_the_pad_refuses_what_the_pack_cannot_give():
    def fault(**line):
        return Pad(cardlib.GAMES["frog"], 3, {}).try_line(0, line).fault

    totals = fault(by="totals", **{"total/0": 50, "total/1": 48, "total/2": -10})
    assert (totals.key, totals.data) == ("real.fault.totals", {"n": 88, "of": 89})
    assert fault(by="cards", **{"taken/0": "H10", "taken/1": "H10"}).key == "real.fault.only"
    assert fault(by="cards", **{"taken/0": "H7"}).key == "real.fault.worthless"
