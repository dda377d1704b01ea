"""Simulations: the same rows however they are run, and clear errors."""

import multiprocessing
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient
from scipy import stats

import cardlib
from cardlib.lab.stats import student
from tests.support.playing import some_setups


def run(bot="random", **more):
    return cardlib.simulate("hearts", **{"games": 40, "bots": [bot, "book", "book"], "seed": 1, "deals": 1} | more)


def test_a_row_for_each_game_and_seat():
    def lowest(view, rng):
        return min(view.legal_moves, key=lambda card: card.high)

    frame = run(lowest)
    assert list(frame.columns) == ["game", "seat", "bot", "score", "won", "moves", "replay"]
    assert frame[["game", "seat"]].values.tolist() == [[game, seat] for game in range(40) for seat in range(3)]
    assert frame.bot[:3].tolist() == ["lowest", "book", "book"]
    assert (frame.won == (frame.score == frame.groupby("game").score.transform("max"))).all()
    assert set(frame.moves) == {51}
    assert not frame.equals(run(lowest, seed=2))
    assert frame[:30].equals(run(lowest, games=10))


def test_different_bots_never_share_a_name():
    class Nth:
        def __init__(self, at):
            self.at = at

        def play(self, view, rng):
            return view.legal_moves[self.at]

        __call__ = play

    def book(view, rng):
        return view.legal_moves[0]

    def names(*bots):
        return cardlib.simulate("nap", 1, bots, 1).bot.tolist()

    first, last = Nth(0), Nth(-1)
    one, other = (lambda view, rng: first(view, rng)), (lambda view, rng: last(view, rng))
    assert names(one, other, one) == ["<lambda>", "<lambda> 2", "<lambda>"]
    assert names(first, last, first) == ["Nth", "Nth 2", "Nth"]
    assert names(first.play, last.play, first.play) == ["play", "play 2", "play"]
    assert names(partial(Nth.play, first), partial(Nth.play, last), "book") == ["play", "play 2", "book"]
    assert names(book, "book", cardlib.bot("nap")) == ["book 2", "book", "book"]


def test_the_rows_are_the_same_on_any_workers_or_executor():
    shift = 3

    def closure(view, rng):
        return view.legal_moves[(rng.randrange(9) + shift) % len(view.legal_moves)]

    def again(**where):
        return run(closure, measure=lambda game: {"first": str(game.moves[0][1])}, **where)

    alone = again(workers=1)
    assert again(workers=2).equals(alone)
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        assert again(executor=threads).equals(alone)
        assert again(executor=fresh).equals(alone)


@pytest.mark.slow
def test_a_bot_from_a_notebook_cell_on_workers_and_on_a_dask_cluster(tmp_path):
    cells = [
        "import cardlib\nfrom distributed import Client, LocalCluster\nHIGH = 9",
        "def low(card):\n    return card.high < HIGH\ndef mine(view, rng):\n    return max(view.legal_moves, key=low)",
        'def run(**where):\n    return cardlib.simulate("frog", 400, [mine, "book", "book"], 1, deals=1, **where)',
        "alone = run(workers=1)\nassert run(workers=2).equals(alone)",
        'with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:\n'
        "    with Client(cluster) as client:\n"
        "        assert run(executor=client.get_executor()).equals(alone)\n"
        "        done = client.run(lambda dask_worker: dask_worker.state.executed_count)\n"
        "print('workers used:', sum(count > 0 for count in done.values()))",
    ]
    book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    NotebookClient(book, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in book.cells for output in cell.outputs]
    assert "workers used: 2" in "".join(output.get("text", "") for output in outputs)
    assert any("application/vnd.jupyter.widget-view+json" in output.get("data", {}) for output in outputs)  # the bar


def test_a_long_run_takes_every_core_by_itself(monkeypatch):
    monkeypatch.setattr("cardlib.lab.simulation.run.TRIAL", 0.005)
    monkeypatch.setattr("cardlib.lab.simulation.run.LONG", 0)
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    frame = run(measure=lambda game: {"process": multiprocessing.current_process().name})
    assert frame.process.nunique() > 1
    lock = threading.Lock()  # a bot that cannot be sent is run here
    assert len(run(lambda view, rng: lock and view.legal_moves[0])) == 120
    with pytest.raises(cardlib.SetupError, match="cannot be sent"):
        run(lambda view, rng: lock and view.legal_moves[0], workers=2)


@pytest.mark.parametrize("name", cardlib.GAMES)
def test_any_row_opens_as_its_game(name, tmp_path):
    for setup in some_setups(name, 3):
        players = setup.pop("players")
        frame = cardlib.simulate(
            games=1, bots=["random"] * players, measure=lambda game: {"record": game.record()}, **setup
        )
        frame.drop(columns="record").to_csv(tmp_path / "rows.csv")
        assert cardlib.replay(pd.read_csv(tmp_path / "rows.csv").iloc[-1]).record() == frame.record[0]
    review = cardlib.review(frame.iloc[-1]).presenter.review
    assert (review.seat, review.game.scores) == (players - 1, tuple(frame.score))


def test_a_penalised_move_is_in_the_replay():
    def reckless(view, rng):
        return view.hand[0] if rng.random() < 0.1 and view.legal_moves == ("draw",) else rng.choice(view.legal_moves)

    frame = cardlib.simulate(
        "neko_no_me", 8, [reckless] * 3, 1, penalties=True, measure=lambda game: {"record": game.record()}
    )
    assert frame.replay.str.contains("@").any()
    assert all(cardlib.replay(row).record() == row.record for row in frame.itertuples())


def test_a_version_1_replay_still_opens():
    game = cardlib.replay('v1|nap|2|7|{"deals":1,"no_race":false}|bid 3;pass;C4;C9;HK;C3;DK;C2;SQ')
    assert game.scores == (3, -3)


@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda text: text + ";S2", lambda text: "", str.upper])
def test_a_damaged_replay(damage):
    with pytest.raises(cardlib.RecordError, match="damaged"):
        cardlib.replay(damage(run(games=1).replay[0]))


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(
    ("fault", "report"),
    [
        (lambda view: 1 / 0, r"raised ZeroDivisionError: division by zero \(line \d+\)\. \(Game 4, seat 0, holding"),
        (lambda view: None, "returned None, which is no move"),
        (lambda view: "nonsense", "returned 'nonsense'"),
        (lambda view: "JK", "played 'JK', which is illegal"),
    ],
)
def test_a_faulty_bot_is_named_with_its_game(fault, report, workers):
    fifth = cardlib.replay(run(games=5).iloc[-1]).at(0).view(0).hand

    def bot(view, rng):
        return fault(view) if view.hand == fifth else view.legal_moves[0]

    with pytest.raises(cardlib.BotError, match=report) as caught:
        run(bot, workers=workers)
    assert "ゲーム 4" in caught.value.explain("ja")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": 0}, "games must be"),
        ({"games": 1e4}, "games must be"),
        ({"games": 10**12}, "games must be"),
        ({"bots": "book"}, "list of bots"),
        ({"bots": ["book", "book", "stong"]}, "Did you mean 'strong'"),
        ({"bots": ["book", "book", None]}, "not a bot"),
        ({"bots": []}, "players"),
        ({"players": 4}, "number of bots"),
        ({"dealz": 1}, "Did you mean 'deals'"),
        ({"workers": 0}, "workers must be"),
        ({"executor": "dask"}, "Executor"),
        ({"measure": lambda game: 3}, "dict of columns"),
        ({"measure": lambda game: {"score": 3}}, "already there"),
        ({"measure": lambda game: {"two": [1, 2]}}, "list of 3"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(cardlib.SetupError, match=cause):
        run(**arguments)


def test_intervals_agree_with_scipy():
    for freedom in (1, 2, 3, 4, 5, 9, 30, 1000):
        assert student(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), abs=0.005)
    for hits, count in ((7, 20), (0, 1), (1, 1), (1, 5000), (4999, 5000), (20_000, 50_000)):
        exact = stats.binomtest(hits, count).proportion_ci(method="exact")
        assert cardlib.estimate([True] * hits + [False] * (count - hits))[1:3] == pytest.approx(tuple(exact))


def test_a_worker_and_a_dashboard_load_no_heavy_library():
    script = (
        "import sys, cardlib.lab.simulation.job; print({'pandas', 'numpy', 'scipy', 'matplotlib'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


def test_a_row_for_each_measured_move():
    def led(view, move):
        return None if view.trick.cards else {"held": len(view.hand), **({"ace": True} if move.rank == "A" else {})}

    more = {"games": 3, "measure": lambda game: {"twice": [2 * score for score in game.scores]}}
    frame, games = run(measure_move=led, **more), run(**more)
    assert " ".join(frame.columns) == "game seat bot step move held ace score won moves twice replay"
    assert frame.held.tolist() == [*range(17, 0, -1)] * 3
    assert frame.ace.notna().tolist() == [move.endswith("A") for move in frame.move]
    assert len(frame.merge(games)) == len(frame)
    row = frame.iloc[20]
    assert cardlib.replay(row).moves[row.step] == (row.seat, row.move)
    with ThreadPoolExecutor(2) as executor:
        assert run(measure_move=led, executor=executor, **more).equals(frame)
    assert run(games=1, measure_move=lambda view, move: None).empty


@pytest.mark.parametrize("measure", [3, lambda *_: 3, lambda *_: {"step": 1}, lambda *_: {"own": 1}])
def test_a_bad_measure_of_moves(measure):
    with pytest.raises(cardlib.SetupError, match="measure"):
        run(games=1, measure_move=measure, measure=lambda game: {"own": 1})
