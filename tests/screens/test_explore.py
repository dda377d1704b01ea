"""The experiments, their statistics, and the screen that runs them."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from math import sqrt
from random import Random

import pytest

import cardlib
from cardlib.authoring.experiments import Experiment, Setup, score
from cardlib.lab.experiments import can_tally, experiments, judge, phrases, play, tallied, trial
from cardlib.lab.simulation.job import Job, player
from cardlib.lab.summary import Summary
from cardlib.screens.deferred import open_explore
from cardlib.screens.explore import inquiries
from tests.support.screens import Screen, plain

GAMES = cardlib.GAMES
ALL = [(info, each) for info in GAMES.values() for each in experiments(info).values()]
COIN = Experiment(id="coin", players=2, observe=score, limits=(0, 1), line=0.5, margin=0.05, claim="above", batch=1)
PAIRED = replace(COIN, versus=Setup(), limits=(0, 13), line=0, margin=0.3)


def each_of(chosen):
    cases = [pytest.param(info, each, id=f"{info.id}-{each.id}") for info, each in ALL if chosen(each)]
    return pytest.mark.parametrize(("info", "experiment"), cases)


def opened(lang="en", seed=1):
    return Screen(open_explore(GAMES["takoyaki"], lang, seed))


def count(screen):
    return [0, *(point[0] for point in screen.frame["inquiry"]["chart"]["points"])][-1]


@pytest.mark.parametrize("info", GAMES.values(), ids=list(GAMES))
def test_a_game_tests_the_book_or_two_rules_and_has_something_to_tally(info):
    own = experiments(info).values()
    assert any(each.claim or (each.versus and each.versus.options != each.setup.options) for each in own)
    assert any(can_tally(info, each) for each in own)
    for each in own:
        assert (f"{each.id}.claim" in phrases(info)) == bool(each.claim)
        assert not (each.versus and can_tally(info, each)), "people cannot play one deal twice afresh"


@each_of(lambda _: True)
def test_an_experiment_runs_and_can_be_told_in_both_languages(info, experiment):
    values = [trial(info, experiment, 1, number) for number in range(4)]
    assert all(value.is_integer() and tallied(experiment, int(value)) for value in values)
    assert trial(info, experiment, 1, 3) == values[3]
    for lang in ("ja", "en"):
        table = inquiries.Explore(info, lang, 1)
        table.chosen = experiment.id
        table.inquiry.prediction, table.inquiry.goal = "same", 200
        table.inquiry.results.add(Summary.of(values * 50))
        frame = Screen(table).frame["inquiry"]
        told = [frame["source"], frame["reading"], *frame["notes"], *frame["verdict"]["lines"]]
        assert not re.search(r"[{}*《]|None|nan|inf\b", " ".join(map(plain, told)))
        json.dumps(frame, allow_nan=False)


@each_of(lambda each: each.versus and each.versus.options == each.setup.options)
def test_a_tip_is_tried_on_the_same_deal_and_changes_only_a_choice_of_its_player(info, experiment):
    for number in range(60):
        one, other = (play(info, experiment, setup, 1, number) for setup in (experiment.setup, experiment.versus))
        if one.moves != other.moves:
            break
    at = next(at for at, (a, b) in enumerate(zip(one.moves, other.moves, strict=False)) if a != b)
    seat = one.moves[at][0]
    assert one.at(at).record() == other.at(at).record()
    assert seat == (one.closing_view(None).ieyasu if experiment.versus.others else number % experiment.players)


@each_of(lambda each: each.exact)
def test_the_simulation_agrees_with_the_exact_value(info, experiment):
    summary = Summary.of(trial(info, experiment, 1, number) for number in range(6 * experiment.batch))
    mean = summary.total / summary.n
    assert abs(mean - experiment.exact()) < 3 * sqrt((summary.squares / summary.n - mean**2) / summary.n)


@pytest.mark.parametrize("game", ["hearts", "pigs_tail"])
def test_a_trial_plays_the_game_that_a_simulation_does(game):
    info, experiment = GAMES[game], replace(COIN, players=4)
    job = Job(info, {"deals": 1} if "deals" in info.options else {}, [player(info, "book")] * 4, 5)
    assert play(info, experiment, Setup(), 5, 7).record() == job.play(7)[0].record()


@pytest.mark.parametrize("ties", ["miss", "split"])
def test_rescoring_high_and_low_is_playing_it_with_misses_discarded(ties):
    info = GAMES["high_and_low"]
    experiment, changes = experiments(info)["discard"], []
    for number in range(25):
        kept, discarded = (
            play(info, experiment, Setup(options={"ties": ties, "discard_misses": on}), 1, number)
            for on in (False, True)
        )
        changes.append(kept.winners != discarded.winners)
        assert experiment.observe(kept, 0) == changes[-1]
    assert any(changes) == (ties == "split")


def test_pooled_summaries_give_the_interval_of_all_their_values():
    rng = Random(1)
    for values, span in (([rng.randrange(14) for _ in range(90)], (0, 13)), ([1] * 20 + [0] * 70, (0, 1))):
        pooled = sum((Summary.of(values[at : at + 7]) for at in range(0, 90, 7)), Summary())
        assert tuple(pooled.estimate(span)) == pytest.approx(tuple(Summary.of(values).estimate(span)))


@pytest.mark.parametrize("value", [-1, 2, 0.5, "1", None, float("nan"), [1]])
def test_an_impossible_tally_is_refused(value):
    assert tallied(COIN, value) is None
    assert tallied(COIN, True) == Summary(1, 1, 1)


@pytest.mark.parametrize(
    ("claim", "hits", "n", "side", "book"),
    [
        ("above", 600, 1000, "above", "supports"),
        ("above", 400, 1000, "below", "against"),
        ("above", 55, 100, None, "open"),
        ("above", 1000, 2000, "same", "open"),
        ("same", 1000, 2000, "same", "supports"),
        ("same", 50, 100, None, "open"),
        ("same", 600, 1000, "above", "against"),
        ("above", 6, 6, None, "open"),
        (None, 10, 10, "above", None),
    ],
)
def test_the_verdict_follows_the_interval(claim, hits, n, side, book):
    assert judge(replace(COIN, claim=claim), Summary(n, hits, hits))[1:] == (side, book)


def test_games_that_were_all_alike_prove_little():
    assert judge(PAIRED, Summary.of([0] * 100)).side is None
    assert judge(PAIRED, Summary.of([0] * 1000)).side == "same"
    assert Summary.of([3]).estimate((0, 13))[1:3] == pytest.approx((0, 13), abs=0.2)


def test_values_beyond_their_limits_get_no_interval():
    with pytest.raises(cardlib.CardlibError, match="outside the limits"):
        Summary.of([20, 30]).estimate((0, 13))


@each_of(lambda _: True)
def test_no_experiments_limits_are_too_far_apart_for_its_band_to_close(info, experiment):
    assert judge(experiment, Summary.of([experiment.line] * (inquiries.LIMIT // 3))).side == "same"


def war_after(wins, games, lang="en"):
    table = inquiries.Explore(GAMES["war"], lang, 1)
    table.inquiry.prediction, table.inquiry.goal = "same", games
    table.inquiry.results.add(Summary(games, wins, wins))
    return Screen(table).frame["inquiry"]


def test_the_words_and_the_chart_give_the_band_that_is_judged_and_the_exact_answer():
    shown = war_after(60, 100)
    band = judge(COIN, Summary(100, 60, 60)).estimate
    assert shown["chart"]["points"][-1] == pytest.approx([100, 60, 100 * band.low, 100 * band.high], abs=0.001)
    assert f"between {100 * band.low:.1f} and {100 * band.high:.1f}" in plain(shown["reading"])
    assert (shown["verdict"]["side"], shown["chart"]["exact"]["value"]) == (None, 50)
    assert plain(shown["verdict"]["exact"]) == "Worked out exactly, it is 50 in 100."


def test_a_band_that_misses_the_exact_answer_does_not_go_against_the_book():
    verdict = war_after(75, 100)["verdict"]
    assert (verdict["side"], verdict["book"], plain(verdict["answer"])) == (None, None, "A rare result")


def test_a_prediction_comes_first_and_the_verdict_last():
    screen = opened()
    screen.send({"key": "run:10", "token": screen.frame["token"]})
    assert (screen.frame["tick"], count(screen)) == (None, 0)
    screen.press("predict:above")
    screen.press("run:100")
    seen = []
    while screen.frame["tick"] is not None:
        assert screen.frame["inquiry"]["verdict"] is None
        assert not [key for key in screen.keys if key.startswith(("predict", "run"))]
        screen.press("tick")
        seen.append(count(screen))
    assert seen == list(range(10, 101, 10))
    verdict = screen.frame["inquiry"]["verdict"]
    assert plain(verdict["answer"]) == "Answer: Fewer"
    assert list(map(plain, verdict["lines"])) == [
        "This supports the rule book.",
        "You predicted “More”. It came out differently.",
    ]


def test_a_seed_repeats_however_the_games_are_asked_for_and_starting_again_deals_afresh():
    def hundred(screen, *runs):
        for key in ("predict:same", *runs):
            screen.do(key)
        return screen.frame["inquiry"]["chart"]["points"]

    screen = opened()
    first = hundred(screen, "run:100")
    assert first == hundred(opened(), *["run:10"] * 10)
    screen.press("again")
    assert (count(screen), "run:10" in screen.keys) == (0, False)
    assert hundred(screen, "run:100") != first


def test_a_stopped_run_keeps_its_games_and_is_judged():
    screen = opened()
    for key in ("predict:below", "run:1000", "tick"):
        screen.press(key)
    screen.send({"key": "stop", "token": "one that a slice has overtaken"})
    played = count(screen)
    assert (screen.frame["tick"], bool(screen.frame["inquiry"]["verdict"]), played) == (None, True, 80)
    for key in ("topic:first", "topic:courts", "run:10"):
        screen.do(key)
    assert count(screen) == played + 10


def test_the_limit_holds_whatever_the_browser_sends(monkeypatch):
    monkeypatch.setattr(inquiries, "LIMIT", 20)
    screen = opened()
    for key in ("predict:below", "run:10", "run:10"):
        screen.do(key)
    for key in ("run:10", "run:1000000", "tick", "predict:above", "topic:x", 7, None):
        screen.send({"key": key, "token": screen.frame["token"], "value": {"n": -1}})
        assert (count(screen), screen.frame["tick"]) == (20, None)
    assert screen.presenter.made.inquiry.prediction == "below"
    assert "20 games is the limit" in plain(screen.frame["inquiry"]["status"])


@pytest.mark.crashes
def test_a_trial_that_fails_stops_the_run_and_shows_no_traceback(monkeypatch):
    screen = opened()
    screen.press("predict:below")
    screen.press("run:10")
    monkeypatch.setattr(inquiries, "trial", lambda *_: 1 / 0)
    assert screen.presenter.handle({"key": "tick", "token": screen.frame["token"]}) == {"kind": "fault", "lang": "en"}
    screen.press("stop")
    assert "run:10" in screen.keys


def test_a_game_with_no_experiments_says_so(monkeypatch):
    monkeypatch.setattr(inquiries, "experiments", lambda _: {})
    assert plain(opened().frame["empty"]) == "This game has no experiments yet."


@pytest.mark.parametrize("wrong", [{"game": "x"}, {"lang": "fr"}, {"seed": "1"}])
def test_a_wrong_argument_is_an_error_at_once(wrong):
    with pytest.raises(cardlib.SetupError):
        cardlib.explore(**{"game": "war", **wrong})


def test_a_page_pays_for_none_of_it_until_it_is_shown():
    code = (
        "import sys, cardlib; widget = cardlib.explore('nap');"
        "print(widget, [name for name in sys.modules if 'experiments' in name or 'screens.explore' in name]);"
        "print(widget.presenter.handle({'key': 'hello'})['kind'], {'pandas', 'numpy', 'scipy'} & set(sys.modules))"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60).stdout
    assert printed.splitlines() == ["<Experiments on nap (en)> []", "explore set()"]
