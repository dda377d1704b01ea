"""A question as it is printed. This holds only what a pupil may see, so the worksheet's template can leak nothing."""

from typing import NamedTuple

from cardlib.core.cards import Card
from cardlib.core.scene import Place, Scene, Zone
from cardlib.lessons.practice import Question
from cardlib.text.words import Words


class Seat(NamedTuple):
    number: int
    place: Place
    holds: int  #: cards in hand, or 0 if they do not matter
    remark: Words | None  #: the time of its slap, or that it is the pupil's turn


class Figure(NamedTuple):
    story: tuple[Words, ...]
    prompt: Words
    badges: list[Words]
    zones: list[Zone]
    turning: int
    me: Seat | None
    others: list[Seat]  #: clockwise from the pupil's left
    hand: tuple[Card, ...]
    choices: list[Words]  #: those that are not circled in the picture
    blank: bool  #: whether a number is to be written

    @property
    def sparse(self) -> bool:
        """Whether there is room to draw the cards larger."""
        cards = len(self.hand) + sum(len(zone.cards) for zone in self.zones)
        places = [seat.place for seat in filter(None, [self.me, *self.others])]
        played = any(place.played for place in places)
        return not any(place.slots or place.shown for place in places) and cards <= (0 if played else 3)


def figure(question: Question) -> Figure:
    scene, seats = question.scene, _seats(question)
    blank = not question.view.info.for_children and question.among == "numbers"
    return Figure(
        story=question.story,
        prompt=question.prompt,
        badges=[*scene.badges, *filter(None, [scene.banner]), *_ring(scene)],
        zones=[*map(_uncovered, scene.zones)],
        turning=scene.turning,
        me=seats[0] if seats else None,
        others=seats[1:],
        hand=question.hand,
        choices=[] if blank else _choices(question),
        blank=blank,
    )


def _ring(scene: Scene) -> list[Words]:
    return [Words("paper.ring", n=scene.ring.left)] if scene.ring else []


def _uncovered(zone: Zone) -> Zone:
    return Zone(zone.id, zone.label, zone.cards[-1:] if zone.stacked else zone.cards, suit=zone.suit)


def _seats(question: Question) -> list[Seat]:
    """Clockwise from the pupil; none, if nothing lies at any seat and no seat is asked for."""
    scene, you = question.scene, question.view.seat or 0
    order = scene.seating or tuple(range(question.view.players))
    remarks = {slap.seat: slap.words for slap in scene.slaps}
    if question.kind in ("playable", "allowed", "choose") and you in question.view.to_act:
        remarks[you] = Words("paper.your-turn")
    at = order.index(you)
    seats = [
        Seat(seat, scene.places[seat], 0 if seat == you and question.hand else question.sizes[seat], remarks.get(seat))
        for seat in order[at:] + order[:at]
    ]
    told = any(seat.place != Place() or seat.holds or seat.remark for seat in seats)
    return seats if question.among == "seats" or told or question.hand else []


def _choices(question: Question) -> list[Words]:
    if question.several:
        return [Words("paper.none")]
    places = question.scene.places
    drawn = {
        "winner": {str(face.card) for place in places for face in place.played},
        "choose": {str(slot.move) for place in places for slot in place.slots},
    }.get(question.kind, set())
    return [label for choice, label in question.choices if choice not in drawn]
