"""Real cards in tests of the games with a pile to match."""

import cardlib
from cardlib.core.events import Kind


def check_play(game, seat, card, **facts):
    """Require `can_play` to give the game's own answer, by the same rule, and return that rule."""
    view = game.view(seat)
    answer = cardlib.can_play(game.info.id, card, view.pile, hand=view.hand, **facts, **game.options)
    plays = [move for move in view.legal_moves if move.cards == (card,)]
    assert answer.allowed == bool(plays)
    if plays:
        (why,) = (event for event in game.copy().play(seat, plays[0]) if event.kind is Kind.PLAYED)
    else:
        why = game._deal.refusal(seat, card)
    assert answer.rule == why.rule
    assert answer.explain("ja") != answer.explain("en")
    return answer.rule


def hands_left(view):
    return {f"left/{seat}": " ".join(hand) for seat, hand in enumerate(view.final_hands)}
