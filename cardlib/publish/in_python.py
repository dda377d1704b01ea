"""The part of a game's notebook that drives the engine from Python."""

from __future__ import annotations

from collections.abc import Iterator

from cardlib.core.game import Game, seeded
from cardlib.core.info import GameInfo
from cardlib.publish.cells import (
    NOTEBOOK_ONLY,
    Cell,
    Writer,
)


def _wrong_move(info: GameInfo) -> str:
    """The arguments of a move that is refused after the example's first: a card in hand, if any would be."""
    game = Game(info, None, {}, seeded(1))
    game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    tries = [(seat, card) for seat in (*game.to_act, *range(game.players)) for card in game.view(seat).hand]
    seat, move = next(((seat, card) for seat, card in tries if game.why_not(seat, card)), (game.to_act[0], "pass"))
    return f'{seat}, "{move}"'


def in_python(writer: Writer, info: GameInfo) -> Iterator[Cell]:
    lang = writer.lang
    one_deal = ", deals=1" if "deals" in info.options else ""
    code = {
        "new": [f'game = cardlib.new("{info.id}", seed=1{one_deal})\nseat = game.to_act[0]\ngame'],
        "view": ["view = game.view(seat)\nview.hand", "view.legal_moves"],
        "play": [f'for event in game.play(seat, view.legal_moves[0]):\n    print(event.rule, event.explain("{lang}"))'],
        "refuse": [
            f"try:\n    game.play({_wrong_move(info)})\nexcept cardlib.IllegalMove as error:\n"
            f'    print(error.rule, error.explain("{lang}"))'
        ],
        "bot": [
            f'from random import Random\n\nbook, rng = cardlib.bot("{info.id}", "book"), Random(1)',
            "while not game.over:\n    seat = game.to_act[0]\n    game.play(seat, book(game.view(seat), rng))\n"
            "game.scores, game.winners",
        ],
        "record": ["cardlib.load(game.record()).scores"],
    }
    if lang != "en":
        code["new"][0] += f'.draw("{lang}")'
    yield Cell("python", "markdown", f"## {writer.say('book.python')}", NOTEBOOK_ONLY)
    for name, sources in code.items():
        yield Cell(f"python-{name}", "markdown", writer.say(f"book.python-{name}"), NOTEBOOK_ONLY)
        for count, source in enumerate(sources):
            yield Cell(f"python-{name}-{count}", "code", source, NOTEBOOK_ONLY)
