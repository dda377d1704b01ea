"""Work that must come out the same in a browser's Python as in any other. A teacher's notebook imports it there."""

import json
from random import Random

import cardlib
from cardlib.lessons.reader import built_in
from cardlib.screens.deferred import open_explore, open_practice
from cardlib.screens.home import Home
from cardlib.screens.learn.projector import Projector
from cardlib.screens.learn.tables import open_step
from cardlib.screens.play.opening import open_review, open_table

from .person import keys_in

SEED = 2**70 + 5  # wider than a machine's word
SEARCHES = 4


def played(name, level, players):
    """A strong bot searches for the first few choices, and then goes by the book."""
    info, rng, searches = cardlib.GAMES[name], Random(SEED), SEARCHES * (level == "strong")
    game = cardlib.new(name, players, seed=SEED, **({"deals": 1} if "deals" in info.options else {}))
    while not game.over:
        view = game.view(seat := game.to_act[0])
        if searches and len(view.legal_moves) > 1:
            searches -= 1
            game.play(seat, cardlib.bot(name, level)(view, rng, effort=0.05))
        else:
            game.play(seat, cardlib.bot(name, "random" if level == "random" else "book")(view, rng))
    return [game.record(), list(game.scores), [event.explain("en") for event in game.events[-20:]]]


def records():
    return {
        f"{name} {level}": played(name, level, players)
        for name in cardlib.GAMES.built_in
        for level, players in (("random", cardlib.GAMES[name].players[-1]), ("book", None), ("strong", None))
    }


def _press(screen, presses, *first):
    """Returns the kinds of its frames. `first` has keys, or a key and its value. The rest are pressed at random."""
    rng, kinds, first, message = Random(1), set(), list(first), {"key": "hello", "device": "d" * 16}
    for _ in range(presses + 1):
        frame = json.loads(json.dumps(screen.handle(message)))
        kinds.add(frame["kind"])
        keys = keys_in(frame) + ["tick"] * 20 * (frame.get("tick") is not None)
        key = first.pop(0) if first else rng.choice(keys or ["hello"])
        key, value = key if isinstance(key, tuple) else (key, 1)
        message = {"key": key, "token": frame.get("token"), "value": value, "device": "d" * 16}
    return kinds


def every_screen():
    """Returns the kinds of frame that came of using each."""
    record = cardlib.new("war", seed=1).record()
    files = [record.encode("utf-16"), record.encode("utf-8-sig"), "壊れた記録".encode("cp932"), bytes(range(256))]
    opened = [("open", file) for file in files]
    kinds = _press(Home(None), 7, ("search", "ハーツ"), *opened, "progress:save")
    kinds |= _press(Projector("en"), 12, "page:put", "page:show")
    opened = [each for file in opened for each in ("panel:settings", file)]
    kinds |= _press(open_table("war", "en", None, 1, "book", {}), 10, "panel:settings", "save", *opened)
    for name in cardlib.GAMES.built_in:
        info, table = cardlib.GAMES[name], open_table(name, "ja", None, 1, "strong", {})
        kinds |= _press(table, 8, "hint")
        kinds |= _press(open_review(table.match.game, "en", 0, "book"), 3)
        kinds |= _press(open_step(built_in(info), built_in(info).steps[0], "en"), 2)
        kinds |= _press(open_practice(info, "ja", seed=1), 2)
        kinds |= _press(open_explore(info, "en", 1), 5, "predict:above", "run:10", "tick", "tick", "stop")
    return sorted(kinds)
