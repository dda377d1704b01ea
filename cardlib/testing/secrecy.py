"""The checks that a seat is shown nothing of the cards that it cannot know. Hints and scenes see only its view."""

import json
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from cardlib.core.errors import RecordError
from cardlib.core.game import Game
from cardlib.games import load
from cardlib.testing.playing import hidden_places, known_cards, knows, let_go, piles, public_course
from cardlib.testing.trial import Trial, require, say
from cardlib.text.words import Words


def _who(seat: int | None) -> Words:
    return say("spectator") if seat is None else say("seat", n=seat)


def _require_alike(game: Game, other: Game, seat: int | None) -> None:
    one, two = (view.pop("facts") | view for view in (game.view(seat).to_dict(), other.view(seat).to_dict()))
    parts = [name for name in one | two if one.get(name) != two.get(name)]
    require(not parts, "leak", who=_who(seat), parts=parts)


def no_view_shows_a_hidden_card(trial: Trial) -> None:
    for game in trial.games(2) if trial.info.secret_hands else ():
        for seat in (*range(game.players), None):
            for pile in piles(game):
                held = any(pile.cards is hand for whose, hand in enumerate(game._deal.hands) if whose != seat)
                require(not (held and pile.cards and knows(seat, pile)), "open-hand", who=_who(seat), pile=pile.name)
    moved = changed = False
    for game in trial.midgames():
        for seat in (*range(game.players), None):
            other = game.copy()
            hidden = list(hidden_places(other, seat))
            cards = [place[at] for place, at in hidden]
            for (place, at), card in zip(hidden, trial.rng.sample(cards, len(cards)), strict=True):
                moved, place[at] = moved or place[at] != card, card
            changed |= piles(other) != piles(game)
            _require_alike(game, other, seat)
    require(changed or not moved, "copies")


def _dealt_otherwise(game: Game, seat: int | None, rng: Random) -> Iterator[Game]:
    """The same moves, with cards that the seat has never seen in other places of the last shuffle."""
    record = json.loads(game.record())
    if not record["shuffles"]:
        return
    *earlier, last = record["shuffles"]
    replay, seen = game.at(0), set()
    for made in (None, *game.moves):
        if made:
            replay.play(*made)
        if len(replay._chance.results) == len(record["shuffles"]):
            seen |= known_cards(replay, seat)
    unseen = [at for at, card in enumerate(last.split()) if card not in seen]
    for count in (len(unseen), 2, 2) if len(unseen) > 1 else ():
        cards, places = last.split(), rng.sample(unseen, count)
        for at, card in zip(places[1:] + places[:1], [cards[at] for at in places], strict=True):
            cards[at] = card
        with suppress(RecordError):  # those moves could not have been made with these cards
            yield load(json.dumps(record | {"shuffles": [*earlier, " ".join(cards)]}))


def no_event_tells_of_a_hidden_card(trial: Trial) -> None:
    """This reaches what moving cards about cannot: a secret that was told or noted earlier."""
    for game in trial.midgames():
        seat = trial.rng.choice((*range(game.players), None))
        for played in (game.at(0), game):
            for other in _dealt_otherwise(played, seat, trial.rng):
                one, two = (played, other) if other.asking == played.asking else (let_go(played), let_go(other))
                if public_course(one) == public_course(two):
                    _require_alike(one, two, seat)
