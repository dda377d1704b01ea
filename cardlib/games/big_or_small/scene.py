"""The Big or Small table. A round's result stays on show until somebody guesses again, so one tap is one round."""

from functools import cache

from cardlib.core.cards import Move
from cardlib.core.scene import Face, Place, Scene, Zone
from cardlib.core.view import View
from cardlib.games.big_or_small.engine import BIG, CROWD, SMALL, Round, judge, middle
from cardlib.games.big_or_small.tips import odds
from cardlib.games.families.guessing import ladder, odds_panel
from cardlib.games.families.stock import stock_zone
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    shown: Round | None = None if view.ready else view.last_round
    pivot = middle(view.options)
    table = Scene(
        places(view, shown),
        prompt=Words("prompt.guess", n=pivot) if view.legal_moves else Words("prompt.wait"),
        strips=[ladder(view.options, str(pivot))],
        study=odds_panel(odds(view), Words("odds.draw", n=pivot)),
        buttons=[SMALL, BIG],
        plays=False,
        roster=True,
        handless=True,
    )
    if not shown:
        table.zones = [stock_zone(view.stock_size - 1, tap=None), Zone("turned", Words("zone.next"), [Face(None)])]
        return table
    answer, key = judge(shown.card, view.options)
    why = Words(key, card=shown.card)
    face = Face(shown.card, why=why, suspense=True)
    table.zones = [stock_zone(view.stock_size, tap=None), Zone("turned", Words(f"zone.{answer or 'draw'}"), [face])]
    if not answer:
        table.banner = Words("banner.draw")
    elif view.seat is not None:
        table.banner = Words("banner.right" if shown.guesses[view.seat] == answer else "banner.wrong", seat=view.seat)
    if held:
        table.prompt = why
    return table


def places(view: View, shown: Round | None) -> list[Place]:
    """Always one bubble and one note, so that the buttons stay where they are from round to round."""
    answer = judge(shown.card, view.options)[0] if shown else None
    ready, points, crowd = view.ready, view.points, view.players >= CROWD

    @cache
    def words(size: str, guess: Move | None, has_guessed: bool, n: int) -> tuple[Words, Words]:
        says = Words(f"{size}.{guess}") if guess else Words("says.ready" if has_guessed else "says.thinking")
        return says, Words(f"{size}.{'right' if answer and guess == answer else 'points'}", n=n)

    def place(seat: int) -> Place:
        guess = shown.guesses[seat] if shown else view.choice if seat == view.seat else None
        says, note = words("brief" if crowd and seat != view.seat else "full", guess, seat in ready, points[seat])
        return Place(says=says, notes=[note])

    return [place(seat) for seat in range(view.players)]
