"""Real cards in tests: real games to hold it against, and the taps of tests/data/real/GAME.toml."""

import tomllib
from pathlib import Path
from random import Random

import cardlib
from cardlib.real.pad import Pad
from cardlib.real.putting import put, real_of
from tests.support.playing import some_setups

EXAMPLES = Path(__file__).parents[1] / "data" / "real"


def examples(info):
    return tomllib.loads((EXAMPLES / f"{info.id}.toml").read_text("utf-8"))


def tour(person, info):
    """Go through the tab with the game's examples, and yield the name of each place worth a look."""
    taps = examples(info)
    for question, keys in taps["questions"].items():
        if len(taps["questions"]) > 1:
            person.do(f"question:{question}")
        yield f"{question} asked"
        for key in keys.split():
            person.do(key)
        yield f"{question} answered"
    for tab in ("set-up", "card", "scores"):
        person.do(f"tab:{tab}")
        yield tab
    person.do("pad:add")
    *first, last = taps["deal"].split()
    for key in first:
        person.do(key)
    yield "scoring"
    person.do(last)
    yield "scored"
    person.do("pad:write")
    yield "sheet"


def text(value):
    return " ".join(value) if isinstance(value, list | tuple) else value


def judged(game, question, **answers):
    """The outcome of a question under a game's players and options. A list is cards; for "hand/1" use ``**{}``."""
    (judge,) = (each.judge for each in real_of(game.info).questions if each.id == question)
    answers = {name: text(value) for name, value in answers.items()}
    return put(game.info, game.options, judge, answers | {"players": game.players})


def games(name, count=12, **fixed):
    """Seeded games with various players and options, not yet begun."""
    for setup in some_setups(name, count):
        yield cardlib.new(**(setup | fixed))


def turns(game, most=2000):
    """Play at random. Before each move, yield the seat and the move that it is about to make."""
    rng = Random(len(game.events) + game.players)
    while not game.over and len(game.moves) < most:
        seat = game.to_act[0]
        move = rng.choice(game.legal_moves(seat))
        yield seat, move
        game.play(seat, move)


def deals(game):
    """Play at random, and yield a spectator's view of each deal as it ends, redeals included."""
    closed = None
    for _ in turns(game, most=50_000):
        if game._closed is not closed:
            closed = game._closed
            yield game.closing_view(None)
    if game._closed is not closed:
        yield game.closing_view(None)


def check_pad(game, told, same_working=True):
    """Write each deal of a random game on a pad, as `told(view, game)` has it, and require the game's own scores."""
    pad = Pad(game.info, game.players, game.options)
    for view in deals(game):
        assert "deals" not in game.options or pad.next_deal().dealer == view.dealer
        line = {name: text(value) for name, value in told(view, game).items()}
        outcome = pad.try_line(len(pad.lines), line)
        assert outcome.result, (outcome.fault, outcome.fields[-1].key, line)
        pad = pad.written(len(pad.lines), line)
    assert pad.lines
    assert tuple(pad.totals) == game.scores
    results = [each.deal.result for each in pad.scored if each.deal.result]
    for ours, theirs in zip(results, game.view(None).sheet, strict=True):
        assert [line[: 1 + same_working] for line in ours] == [line[: 1 + same_working] for line in theirs]
    return pad


def check_shares(game, piles, facts=lambda view: {}, line=lambda view: {}):
    """For a score that is the sum of `piles(view)`: check the question "worth", and the pad by cards and by totals."""

    def points(view, cards):
        return judged(game, "worth", pile=cards, **facts(view)).result.points if cards else 0

    def by_cards(view, _):
        scoring = [[card for card in pile if points(view, [card])] for pile in piles(view)[:-1]]
        return line(view) | {"by": "cards"} | {f"taken/{seat}": cards for seat, cards in enumerate(scoring)}

    def by_totals(view, _):
        totals = {f"total/{seat}": points(view, pile) for seat, pile in enumerate(piles(view))}
        return line(view) | {"by": "totals"} | totals

    check_pad(game.copy(), by_cards, same_working=False)
    check_pad(game, by_totals, same_working=False)


def check_tricks(game, facts=lambda view: {}):
    """Play at random, and require `who_wins` and `can_play` to agree with the game at every card."""
    name, table = game.info.id, {"players": game.players, **game.options}
    rng, checked = Random(1), 0
    for seat, move in turns(game, most=120):
        if not isinstance(move, cardlib.Card):
            continue
        view = game.view(seat)
        known, on = facts(view), view.trick.cards
        for card in {move, rng.choice(view.hand)}:
            answer = cardlib.can_play(name, card, on, hand=view.hand, **known.get("may", {}), **table)
            refusal = game.why_not(seat, card)
            assert answer.allowed == (refusal is None)
            assert refusal is None or answer.rule == refusal.rule
            assert answer.explain("ja") != answer.explain("en")
        if len(on) == game.players - 1:
            after = game.copy()
            rules = [event.rule for event in after.play(seat, move)]
            ended = after.closing_view(None) if after._closed is not game._closed else after.view(None)
            ruling = cardlib.who_wins(name, [*on, move], **known.get("wins", {}), **table)
            assert ruling.winner == ended.last_trick.best
            assert ruling.rule in rules
            assert ruling.explain("ja") != ruling.explain("en")
            checked += 1
    return checked
