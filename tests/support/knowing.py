"""Which cards a seat may know."""

from tests.support.playing import piles


def knows(seat, pile):
    return pile.known_to is None or seat in pile.known_to


def known_cards(game, seat):
    return {card for pile in piles(game) for card in (pile.cards if knows(seat, pile) else pile.exposed)}


def hidden_places(game, seat):
    """Each card that the seat cannot know, as its pile's list and its index there."""
    for pile in piles(game):
        exposed = list(pile.exposed)
        for at, card in enumerate(pile.cards):
            if card in exposed:
                exposed.remove(card)
            elif not knows(seat, pile):
                yield pile.cards, at
        assert not exposed
