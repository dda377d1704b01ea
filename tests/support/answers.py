"""Every first answer to each step, and what is said:  python -m tests.support.answers GAME [ja] [STEP ...]"""

import sys
from itertools import combinations

import cardlib
from cardlib.core.cards import PASS
from cardlib.lessons.attempt import Attempt
from cardlib.lessons.checker import give
from cardlib.lessons.reader import built_in
from cardlib.screens.learn.tables import open_step
from tests.support.screens import Screen

TRIED = 400  #: ways of playing on from one first move


def first_answers(info, step):
    """All that the table lets one try first, legal or not."""
    attempt = Attempt(info, step)
    if step.task == "play":
        give(attempt, ())
        view = attempt.game.view(step.seat)
        scene = info.scene(view)
        offered = [*scene.buttons, *(move for menu in scene.menus for move in menu.moves)]
        needs_more = {card for move in view.legal_moves for card in move.cards}
        refused = [
            card for card in view.hand if card not in needs_more and not scene.menus and scene.picks in (None, "")
        ]
        return [(move,) for move in dict.fromkeys([*view.legal_moves, *offered, *refused])]
    if step.task == "playable":
        hand = list(dict.fromkeys(attempt.game.view(step.seat).hand))
        return [cards for size in range(len(hand) + 1) for cards in combinations(hand, size)]
    if step.task == "winner":
        return [(face.card,) for _, face in attempt.contested() if face.card]
    if step.task == "call":
        return [(info.engine.interjection,), (PASS,)]
    return [step.solution, *(mistake.answer for mistake in step.mistakes)] if step.task == "count" else []


def played_out(info, step, answer):
    """The ways to end the step after a first answer, each with its verdict. Those nearest the solution come first."""
    waiting = [answer]
    for _ in range(TRIED):
        if not waiting:
            return
        if verdict := give(attempt := Attempt(info, step), given := waiting.pop()):
            yield given, verdict
        else:
            moves = sorted(attempt.game.legal_moves(step.seat), key=lambda move: move in step.moves[len(given) :][:1])
            waiting += [(*given, move) for move in moves]


def judged(info, step):
    """For each first answer: whether it can still succeed, and the first way in which it fails, if any."""
    for answer in first_answers(info, step):
        endings = list(played_out(info, step, answer))
        failure = next((given for given, verdict in endings if not verdict.passed), None)
        yield answer, any(verdict.passed for _, verdict in endings), failure


def told(info, step, answer, lang="en"):
    screen = Screen(open_step(built_in(info), step, lang))
    screen.wait()
    screen.answer(step, answer)
    return screen


def main(game, *wanted):
    info, lang = cardlib.GAMES[game], "ja" if "ja" in wanted else "en"
    for step in built_in(info).steps:
        if step.id in wanted or not set(wanted) - {"ja"}:
            print(f"\n== {step.id}: {step.ask[lang]}\n   solved: {told(info, step, step.solution, lang).said}")
            verdicts = list(judged(info, step))
            print("   accepted:", [answer for answer, right, _ in verdicts if right])
            for _, _, failure in [each for each in verdicts if each[2] is not None][: None if step.id in wanted else 8]:
                print(f"   {failure}: {told(info, step, failure, lang).said}")


if __name__ == "__main__":
    main(*sys.argv[1:])
