"""Every game as a PettingZoo environment: its conformance, its actions, and what its observations hold and hide."""

import sys
from itertools import count
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import cardlib
from cardlib.core import game as core_game
from cardlib.lab.environment import observations
from tests.support import ROOT
from tests.support.playing import piles, some_setups, with_hidden_cards_moved

every_game = pytest.mark.parametrize("name", cardlib.GAMES.built_in)
PRESETS = [(name, preset) for name in cardlib.GAMES.built_in for preset in (None, *cardlib.GAMES[name].presets)]


def started(game, seed=1, **setup):
    env = cardlib.env(game, **setup)
    env.reset(seed=seed)
    return env


def allowed(env):
    return [int(action) for action in np.flatnonzero(env.last()[0]["action_mask"])]


def names(env, numbers):
    return [env.actions[number] for number in numbers]


def make(env, move):
    for action in env.actions_for(move):
        env.step(action)


def wander(env, rng, most):
    """Take random actions, yielding the agent before each."""
    for agent in env.agent_iter(most):
        if env.terminations[agent]:
            return
        yield agent
        env.step(rng.choice(allowed(env)))


@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_pettingzoos_own_tests(name, preset):
    api_test(cardlib.env(name, preset=preset), num_cycles=60)
    seed_test(lambda: cardlib.env(name, preset=preset), num_cycles=15)


@every_game
def test_the_actions_spell_exactly_the_legal_moves_and_the_rewards_add_up_to_the_scores(name):
    for setup in some_setups(name, 3):
        env, rng = started(**setup), Random(1)
        rewards = dict.fromkeys(env.agents, 0)
        for _ in range(70):
            if env.terminations[agent := env.agent_selection]:
                break
            legal, before = env.view(agent).legal_moves, env.game
            ways = {move: env.actions_for(move) for move in legal}
            assert len({*map(tuple, ways.values())}) == len(legal)
            assert sorted({way[0] for way in ways.values()}) == allowed(env)
            for action in ways[move := rng.choice(legal)]:
                assert env.agent_selection == agent
                env.step(action)
                rewards = {each: total + env.rewards[each] for each, total in rewards.items()}
            if not before.info.engine.interjection:
                assert env.game.moves == (*before.moves, (env.possible_agents.index(agent), move))
        assert tuple(rewards.values()) == env.view(agent).scores


@every_game
def test_hidden_cards_do_not_change_an_observation(name):
    changed = 0
    for setup in some_setups(name, 2):
        env, rng = started(**setup), Random(1)
        for step, agent in enumerate(wander(env, rng, 60)):
            for other in () if step % 6 else (agent, rng.choice(env.agents)):
                seen, shown = env.observe(other), env._turns.shown
                real, shown._deal = shown._deal, with_hidden_cards_moved(shown, env.view(other).seat, rng)._deal
                changed += piles(shown) != [*real.piles()]
                assert np.array_equal(env.observe(other)["observation"], seen["observation"])
                assert seen["action_mask"].any() == (other == agent)
                shown._deal = real
    assert changed


def test_an_observation_holds_the_table_from_the_agents_own_seat():
    env = started("nap", players=3, holding={1: "SA SK SQ SJ S10", 2: "S2 H2 H3 H4 H5"})
    for move in ("bid 3", "pass", "pass", "SA"):
        make(env, move)
    seen = env.split(env.observe("player_2"))
    assert names(env, np.flatnonzero(seen["hand"])) == ["S2", "H2", "H3", "H4", "H5"]
    assert [names(env, np.flatnonzero(row)) for row in seen["trick"]] == [[], [], ["SA"]]
    assert [names(env, np.flatnonzero(row)) for row in seen["said"]] == [["pass"], ["pass"], ["3", "bid"]]
    assert np.array_equal(seen["history"], seen["trick"])
    wanted = {"seat": [0, 0, 1], "trump": [1, 0, 0, 0], "napoleon": [0, 0, 1], "hand_sizes": [5, 5, 4], "goal": 3}
    assert {name: seen[name].tolist() for name in wanted} == wanted
    assert names(env, allowed(env)) == ["S2"]


def test_a_set_is_chosen_a_card_at_a_time():
    env = started("chofugo", players=4, holding={0: "S5 H5 D5 C5"})
    number = env.actions.index
    env.step(number("S5"))
    assert names(env, allowed(env)) == ["H5", "D5", "C5", "(end)"]
    env.step(number("C5"))
    assert names(env, np.flatnonzero(env.split(env.last()[0])["chosen"])) == ["S5", "C5"]
    assert not env.split(env.observe("player_1"))["chosen"].any()
    env.step(number("(end)"))
    assert env.game.moves == ((0, "S5 C5"),)


def test_a_sealed_bid_is_not_observed():
    envs = [started("gops"), started("gops")]
    for env, bid in zip(envs, ("SA", "SK"), strict=True):
        make(env, bid)
    assert np.array_equal(*(env.observe("player_1")["observation"] for env in envs))
    assert not np.array_equal(*(env.observe("player_0")["observation"] for env in envs))


def test_nothing_shows_who_can_call_out_of_turn():
    """The same deal, but for two cards that give one seat a Dobon on the first card."""
    deals = (cardlib.new("neko_no_me", players=3, seed=seed) for seed in count())
    seed = next(seed for seed, game in enumerate(deals) if game.asking and 1 in game.to_act)
    able = started("neko_no_me", seed, players=3)
    unable = cardlib.env("neko_no_me", players=3)
    pack = [*able.game._chance.results[0]]
    held = pack.index(able.view("player_1").hand[0])
    pack[held], pack[-1] = pack[-1], pack[held]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cardlib.lab.environment.aec.seeded", lambda seed: core_game.seeded(seed, lambda _: pack))
        unable.reset()
    assert not unable.game.asking
    for asked in ("player_0", "player_1", "player_2"):
        assert able.agent_selection == unable.agent_selection == asked
        assert names(able, allowed(able)) == ["dobon"] * (asked == "player_1") + ["pass"]
        for other in ("player_0", "player_2"):
            assert able.view(other) == unable.view(other)
            np.testing.assert_equal(able.observe(other), unable.observe(other))
        make(able, "pass"), make(unable, "pass")
    assert able.view("player_0") == unable.view("player_0")


def test_a_call_out_of_turn_is_made_and_paid():
    env, book, rng = started("neko_no_me", deals=4), cardlib.bot("neko_no_me"), Random(1)
    paid = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        paid[agent] += env.last(observe=False)[1]
        if env.terminations[agent]:
            env.step(None)
            continue
        legal = env.view(agent).legal_moves
        make(env, book(env.view(agent), rng) if len(legal) > 1 else legal[0])
    assert "dobon" in [move for _, move in env.game.moves]
    assert tuple(paid.values()) == env.game.scores


def test_a_seed_deals_as_it_does_for_new_and_fixes_the_games_after_it():
    one, other = started("hearts", 7), started("hearts", 7)
    assert (first := one.game.record()) == cardlib.new("hearts", seed=7).record()
    one.reset(), other.reset()
    assert one.game.record() == other.game.record() != first


def test_a_game_that_is_stopped_is_truncated(monkeypatch):
    monkeypatch.setattr(core_game, "ENDLESS", 2)
    env = started("war", players=2, render_mode="ansi")
    make(env, "flip"), make(env, "flip")
    assert env.last()[2:4] == (False, True)
    assert env.render().endswith(env.game.events[-1].explain())


def test_a_game_of_ones_own_needs_nothing_more(monkeypatch):
    monkeypatch.setattr(cardlib.GAMES, "added", {})
    env = started(cardlib.register(ROOT / "examples" / "sevens").id)
    seen, view = env.split(env.last()[0]), env.view(env.agent_selection)
    assert {*names(env, np.flatnonzero(seen["layout"]))} == {*view.layout}
    assert seen["passes"][-view.players :].tolist() == [*view.passes]
    api_test(env, num_cycles=30)


@pytest.mark.parametrize(
    ("declared", "said"), [({"pot": "numbr"}, "number"), ({"pott": "number"}, "pott"), ({"trick": "number"}, "trick")]
)
def test_a_mistake_in_a_games_declaration_is_named(declared, said, monkeypatch):
    monkeypatch.setattr(observations, "text_file", lambda *_: declared)
    with pytest.raises(cardlib.SetupError, match=said):
        started("hearts").last()


def test_a_mistake_is_explained_and_changes_nothing():
    env = started("hearts")
    before = env.game.record()
    for mistake in (
        *(lambda action=action: env.step(action) for action in (None, -1, 52, 10**9, "SA", 1.5, True)),
        lambda: env.actions_for("pass"),
        lambda: env.observe("player_9"),
        lambda: env.reset(seed="x"),
        lambda: cardlib.env("hearts").step(0),
        lambda: cardlib.env("hearts").observe("player_0"),
        lambda: cardlib.env("hearts", players=9),
        lambda: cardlib.env("hearts", render_mode="human"),
    ):
        with pytest.raises(cardlib.CardlibError) as caught:
            mistake()
        assert caught.value.explain("ja") != str(caught.value)
    assert env.game.record() == before


def test_without_pettingzoo_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "cardlib.lab.environment.aec", raising=False)
    with pytest.raises(cardlib.SetupError, match=r"cardlib\[pettingzoo\]"):
        cardlib.env("hearts")
