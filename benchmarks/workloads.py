"""Short pieces of work for `benchmarks.compare`, which runs this file with each checkout's cardlib.

So it uses only what every release has: the public names, and a table's `presenter.handle`. It prints where cardlib
came from, and the CPU seconds for one unit of each.
"""

import importlib
import json
import time
from collections.abc import Iterator
from random import Random

GAMES = ("hearts", "eight", "chofugo", "nobunaga")


def open_a_lesson() -> int:
    lesson = importlib.import_module("cardlib").lesson("nobunaga", "ja")
    tables = [lesson.step(step.id) for step in lesson.steps]
    send(tables[0], key="hello")
    return 1


def send(table, **message: object) -> dict:
    frame = json.loads(json.dumps(table.presenter.handle(message)))
    assert frame["kind"] != "fault"
    return frame


def offered(part: object) -> Iterator[str]:
    if isinstance(part, dict):
        if part.get("key") and not part.get("disabled"):
            yield part["key"]
        part = list(part.values())
    if isinstance(part, list):
        for each in part:
            yield from offered(each)


def taps(cardlib) -> int:
    """Whole deals of Hearts. The cards are tapped in turn, so some are refused and explained."""
    frames = 0
    for seed in range(12):
        table = cardlib.play("hearts", "ja", seed=seed, deals=1)
        frame = send(table, key="hello")
        for count in range(1, 1000):
            keys = list(offered(frame))
            if "again" in keys:
                break
            if frame.get("tick") is not None:
                key = "tick"
            elif "next" in keys:
                key = "next"
            else:
                cards = [key for key in keys if key.startswith("hand:")]
                key = cards[count % len(cards)]
            frame, frames = send(table, key=key, token=frame["token"]), frames + 1
        assert "again" in keys, "the deal did not end"
    return frames


def playouts(cardlib) -> int:
    rng, moves = Random(1), 0
    for name in GAMES:
        for seed in range(250):
            game = cardlib.new(name, seed=seed, deals=1)
            while not game.over:
                seat = game.to_act[0]
                game.play(seat, rng.choice(game.legal_moves(seat)))
                moves += 1
    return moves


def strong_moves(cardlib) -> int:
    for name in GAMES:
        game = cardlib.new(name, seed=1)
        cardlib.bot(name, "strong")(game.view(game.to_act[0]), Random(1), effort=0.5)
    return len(GAMES)


def questions(cardlib) -> int:
    tables = [cardlib.practice(name, "ja", seed=seed) for name in GAMES for seed in range(40)]
    return len([send(table, key="hello") for table in tables])


def simulation(cardlib) -> int:
    return cardlib.simulate("hearts", 300, seed=1, workers=1, progress=False, deals=1).game.nunique()


def each_takes(work, *arguments: object) -> float:
    start = time.process_time()
    units = work(*arguments)
    return (time.process_time() - start) / units


def main() -> None:
    times = {"import, and open a lesson": each_takes(open_a_lesson)}
    cardlib = importlib.import_module("cardlib")
    cardlib.simulate("hearts", 1, workers=1, progress=False, deals=1)  # so that importing pandas is not timed
    works = {
        "the frame for a tap": taps,
        "a move of a random playout": playouts,
        "a strong bot's move": strong_moves,
        "a practice question": questions,
        "a simulated game": simulation,
    }
    times |= {name: each_takes(work, cardlib) for name, work in works.items()}
    print(json.dumps([cardlib.__file__, times]))


if __name__ == "__main__":
    main()
