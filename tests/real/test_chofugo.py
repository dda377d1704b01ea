from collections import Counter
from random import Random

import cardlib
from cardlib.core.cards import PACK
from cardlib.core.cards import move as make
from cardlib.real.pad import Pad
from tests.support.real import check_pad, games, judged, turns

INFO = cardlib.GAMES["chofugo"]


def every_kind(**fixed):
    presets = (cardlib.new("chofugo", seed=1, **preset.options | fixed) for preset in INFO.presets.values())
    return [*games("chofugo", 8, **fixed), *presets]


def test_the_referee_agrees_with_real_games():
    rng, rules = Random(1), Counter()
    hands = [" ".join(PACK[seat::4]) for seat in range(4)]
    reversed_ = cardlib.new("chofugo", 4, position={"hands": hands, "revolution": True}, revolution=True)
    for game in (*every_kind(deals=1), reversed_):
        for seat, move in turns(game, most=70):
            view = game.view(seat)
            top = view.trick[-1].play if view.trick else None
            unsaid = list((Counter(view.lock) - Counter(top.suits)).elements()) if top and top.suits else []
            if view.due or len(unsaid) > 1 or (top and top.run and len(top.suits) == 1):
                continue
            facts = {"in_revolution": view.revolution, "in_eleven_back": view.eleven_back, "locked": bool(view.lock)}
            facts |= {"joker_suit": unsaid[0] if unsaid else None, "players": game.players, **game.options}
            at, size = rng.randrange(len(view.hand)), len(top.cards) if top else 2
            for tried in (make(cards=view.hand[at : at + size]), *[move] * (not move.verb)):
                answer = cardlib.can_play("chofugo", tried, top.cards if top else "", hand=view.hand, **facts)
                refusal = game.why_not(seat, tried)
                assert answer.allowed == (refusal is None)
                assert answer.rule == (refusal or game.copy().play(seat, tried)[0]).rule
                assert answer.explain("ja") != answer.explain("en")
                rules[answer.rule] += 1
    assert len(rules) >= 8


def test_it_says_what_a_play_sets_off():
    assert "give Player 2 2 cards" in cardlib.can_play("chofugo", "H7 D7", on="C6 S6", seven_give=True).explain()
    assert "Forbidden finish" in cardlib.can_play("chofugo", "H2", hand="H2", forbidden_finish=True).explain()
    assert cardlib.can_play("chofugo", "H9", on="C8", eight_cut=True).rule == "chofugo.eight-cut"


def test_an_option_is_not_a_revolution_in_force_and_the_answer_says_so():
    answer = cardlib.can_play("chofugo", "H4", on="C6", revolution=True)
    assert not answer
    assert "no revolution in force" in answer.explain()
    assert cardlib.can_play("chofugo", "H4", on="C6", in_revolution=True)
    assert cardlib.can_play("chofugo", "H4", on="CJ", eleven_back=True)


def told(view, _):
    fouls = {f"foul/{at}": seat for at, seat in enumerate(reversed(view.offenders))}
    return {"fouls": len(fouls), **fouls, **{f"out/{at}": seat for at, seat in enumerate(view.out)}}


def test_the_pad_agrees_with_real_matches():
    for game in every_kind(deals=3):
        check_pad(game, told)


def test_the_exchange_is_that_of_the_next_deal():
    for game in games("chofugo", 6, deals=2):
        for _ in turns(game, most=50_000):
            if game.view(None).gift:
                break
        closing, gifts = game.closing_view(None), game._deal.gifts
        said = Pad(INFO, game.players, game.options, [told(closing, game)]).standing()
        assert [(w.data["seat"], w.data["other"], w.data["n"]) for w in said if w.key == "real.gift"] == [
            gift[:3] for gift in gifts[::2]
        ]
        for gift in gifts:
            verdict = judged(game, "exchange", place=closing.places.index(gift.giver)).result
            assert (verdict.points, verdict.sayings[-1].data["n"]) == (game.scores[gift.giver], gift.size)
