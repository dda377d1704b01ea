"""The checks on a game's rules."""

import json
import pickle
from collections import Counter
from random import Random

from cardlib.bots import LEVELS, book_bot, strong_bot, tip
from cardlib.core.cards import PASS, SLAP
from cardlib.core.events import IllegalMove
from cardlib.core.game import ENDLESS, Game
from cardlib.games import load
from cardlib.testing.playing import piles, play_out, playable, positions, random_move, snapshot, unlikely_moves
from cardlib.testing.showing import require_event, require_words
from cardlib.testing.trial import Breach, Trial, require, say


def cards_are_conserved_and_someone_always_has_a_move(trial: Trial) -> None:
    for start in trial.games():
        for game in positions(start, trial.rng):
            found, pack = Counter(card for pile in piles(game) for card in pile.cards), Counter(game._deal.pack())
            if found != pack:
                raise Breach(say("lost" if pack - found else "extra", cards=" ".join(pack - found or found - pack)))
            require(bool(game.to_act) != game.over, "stalled")
            for seat in game.to_act:
                moves = game.legal_moves(seat)
                require(moves, "no-move", seat=seat)
                require(len(set(moves)) == len(moves), "twice", seat=seat)


def games_end_and_the_highest_scores_win(trial: Trial) -> None:
    may_not_end = f"{trial.info.id}.endless" in trial.info.rules
    for game in trial.games():
        require((game.scores, game.winners) == ((0,) * game.players, ()), "scores", scores=str(game.scores))
        play_out(game, trial.rng)
        require(game.winners or may_not_end, "endless", n=ENDLESS, who=say("at-random"))
        sheet, scores = game.view(None).sheet, game.scores
        totals = tuple(sum(deal[seat].points for deal in sheet) for seat in range(game.players))
        require(scores == totals and all(type(score) is int for score in scores), "scores", scores=str(scores))
        best = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        won = len(sheet) == game.options.get("deals", 1) and game.winners == best
        stopped = not game.winners and len(game.moves) >= ENDLESS
        require(won or stopped, "winners", scores=str(scores), winners=str(game.winners))
        require(not game.to_act and game.why_not(0, PASS), "after-end")
    for name, at in () if may_not_end else (("first", 0), ("last", -1)):  # random play seldom stays in a loop
        for game in trial.games(2):
            while not game.over:
                game.play(game.to_act[0], game.legal_moves(game.to_act[0])[at])
            require(game.winners, "endless", n=ENDLESS, who=say(name))


def listed_moves_are_accepted_as_moves_and_as_text(trial: Trial) -> None:
    for game in trial.midgames():
        before = snapshot(game)
        for seat in game.to_act[:4]:
            for move in game.legal_moves(seat)[:60]:
                events = game.copy().play(seat, move)
                require(game.copy().play(seat, str(move).lower()) == events, "as-text", move=str(move))
                for event in events:
                    require(event.rule in trial.info.rules, "no-rule", key=event.key, rule=event.rule)
        require(snapshot(game) == before, "shared")


def other_moves_are_refused_with_a_rule_and_change_nothing(trial: Trial) -> None:
    for game in trial.midgames():
        before, said = snapshot(game), set()
        for seat in {*game.to_act[:2], trial.rng.randrange(game.players)}:
            for move in unlikely_moves(game, seat, trial.rng):
                if move in game.legal_moves(seat) or (seat in game.to_act and game._deal.accepts(seat, move)):
                    continue
                try:
                    game.play(seat, move)
                except IllegalMove as refusal:
                    if refusal.reason not in said:
                        require_event(trial.info, refusal.reason)
                        require(refusal.explain("ja") != refusal.explain("en"), "untranslated", key=refusal.reason.key)
                    said.add(refusal.reason)
                else:
                    raise Breach(say("taken", move=str(move)))
        require(snapshot(game) == before, "refusal-changes")


def _future(game: Game) -> str:
    *_, later = positions(game, Random(1))
    return later.record()


def copies_records_and_pickles_have_the_same_future(trial: Trial) -> None:
    for game in trial.midgames():
        before, futures = snapshot(game), {}
        others = {"copy()": game.copy(), "load()": load(game.record()), "pickle": pickle.loads(pickle.dumps(game))}
        for how, other in others.items():
            require(snapshot(other) == before, "differs", how=how)
            futures[how] = _future(other)
        require(snapshot(game) == before, "shared")
        future = _future(game)
        for how in others:
            require(futures[how] == future, "differs", how=how)


def undo_takes_back_exactly_one_move(trial: Trial) -> None:
    for game in trial.midgames():
        if game.over:
            game.undo()
        before, move = snapshot(game), random_move(game, trial.rng)
        game.play(*move)
        after = snapshot(game)
        game.undo()
        require(snapshot(game) == before, "differs", how="undo()")
        game.play(*move)
        require(snapshot(game) == after, "differs", how="undo()")


def a_view_is_json_and_stays_as_it_was(trial: Trial) -> None:
    for game in trial.midgames():
        views = [game.view(seat) for seat in (0, game.players - 1, None)]
        before = [view.to_dict() for view in views]
        require(json.loads(json.dumps(before, default=repr)) == before, "not-json")
        list(positions(game, trial.rng, 60))
        require([view.to_dict() for view in views] == before, "view-changes")


def bots_play_legal_moves_and_tips_can_be_said(trial: Trial) -> None:
    rng = trial.rng
    for game in trial.games():
        while not game.over and len(game.moves) < 250:
            view = game.view(seat := rng.choice(game.to_act))
            advice = tip(view, rng)
            require(advice.move in view.legal_moves, "bot", bot="tip()", move=str(advice.move))
            require_words(trial.info, advice.why)
            level = rng.choices(list(LEVELS), (10, 10, 1))[0]
            move = strong_bot(view, rng, 0.005) if level == "strong" else LEVELS[level](view, rng)
            timed = move.verb == SLAP.verb and SLAP in view.legal_moves
            require(move in view.legal_moves or timed, "bot", bot=f"bot({trial.info.id!r}, {level!r})", move=str(move))
            game.play(seat, move)


def book_bots_finish_a_game(trial: Trial) -> None:
    info = trial.info
    for players in sorted({info.players[0], info.default_players, info.players[-1]}):
        if playable(info.id, players, {}):
            options = {"deals": 2} if "deals" in info.options else {}
            game, rng = trial.begin({"game": info.id, "players": players, "seed": players, **options}), Random(1)
            while not game.over:
                game.play(game.to_act[0], book_bot(game.view(game.to_act[0]), rng))
            require(game.winners, "book-endless", n=ENDLESS)
