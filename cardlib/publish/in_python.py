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

_HAND = (
    """
from ipywidgets import HTML, VBox, dlink

from cardlib.widgets import HandPicker, TrickDisplay

hand, laid, why = HandPicker(view.hand, MOSTlang="LANG"), TrickDisplay(lang="LANG"), HTML()
dealt, first = game.copy(), seat
""",
    """
def verdict(cards):
    refusal = dealt.why_not(first, " ".join(cards)) if cards else None
    return refusal.explain("LANG") if refusal else "✓" * bool(cards)


dlink((hand, "value"), (laid, "cards"))
dlink((hand, "value"), (why, "value"), verdict)
VBox([laid, hand, why])
""",
)
_CARDS = (
    """
from ipywidgets import VBox

from cardlib.widgets import TrickDisplay

table, latest = cardlib.play("GAME", lang="LANG", seed=1), TrickDisplay(lang="LANG")
""",
    """
@table.on_move
def show(seat, move, events):
    turned = dict.fromkeys(card for event in events if event.seen_by is None for card in event.cards)
    latest.cards = list(turned) or latest.cards


VBox([table, latest])
""",
)


def _wrong_move(info: GameInfo) -> str:
    """The arguments of a move that is refused after the example's first: a card in hand, if any would be."""
    game = Game(info, None, {}, seeded(1))
    game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    tries = [(seat, card) for seat in (*game.to_act, *range(game.players)) for card in game.view(seat).hand]
    seat, move = next(((seat, card) for seat, card in tries if game.why_not(seat, card)), (game.to_act[0], "pass"))
    return f'{seat}, "{move}"'


def _parts(info: GameInfo, lang: str) -> dict[str, list[str]]:
    """A hand that says what may be played from it; or in a game with no hands, the cards as they come up."""
    game = Game(info, None, {}, seeded(1))
    if (view := game.view(game.to_act[0])).hand:
        most = "" if any(len(move.cards) > 1 for move in view.legal_moves) else "most=1, "
        return {"hand": [source.strip().replace("LANG", lang).replace("MOST", most) for source in _HAND]}
    return {"cards": [source.strip().replace("LANG", lang).replace("GAME", info.id) for source in _CARDS]}


def in_python(writer: Writer, info: GameInfo) -> Iterator[Cell]:
    lang = writer.lang
    one_deal = ", deals=1" if "deals" in info.options else ""
    code = {
        "new": [f'game = cardlib.new("{info.id}", seed=1{one_deal})\nseat = game.to_act[0]\ngame'],
        "view": ["view = game.view(seat)\nview.hand", "view.legal_moves"],
        **_parts(info, lang),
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
    yield Cell("python-make", "markdown", f"[{writer.say('book.make-your-own')} ›](make-your-own.ipynb)", NOTEBOOK_ONLY)
