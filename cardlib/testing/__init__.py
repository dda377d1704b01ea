"""The contract that every game passes, ours or a user's. It needs no test framework."""

import traceback
from pathlib import Path
from typing import NamedTuple

from cardlib.authoring.folders import cause_of
from cardlib.core.errors import CardlibError, check_language
from cardlib.core.info import GameInfo
from cardlib.core.options import counted
from cardlib.core.phrases import core_phrases
from cardlib.games import GAMES
from cardlib.testing import engine, secrecy, showing, watchdog
from cardlib.testing.trial import Breach, Trial, say
from cardlib.text.filling import Filler
from cardlib.text.words import LANGUAGES, Words

__all__ = ["ContractError", "check"]

CHECKS = (
    engine.cards_are_conserved_and_someone_always_has_a_move,
    engine.games_end_and_the_highest_scores_win,
    engine.listed_moves_are_accepted_as_moves_and_as_text,
    engine.other_moves_are_refused_with_a_rule_and_change_nothing,
    engine.copies_records_and_pickles_have_the_same_future,
    engine.undo_takes_back_exactly_one_move,
    engine.a_view_is_json_and_stays_as_it_was,
    engine.bots_play_legal_moves_and_tips_can_be_said,
    engine.book_bots_finish_a_game,
    secrecy.no_view_shows_a_hidden_card,
    secrecy.no_event_tells_of_a_hidden_card,
    showing.whatever_happens_can_be_said_in_both_languages,
    showing.the_game_draws_itself_and_its_table_opens,
    showing.the_lesson_works_and_teaches_every_rule,
)


def _said(words: Words, lang: str) -> str:
    return Filler(check_language(lang), core_phrases()).plain(words)


class ContractError(CardlibError, AssertionError):
    """A game fails the contract. The message has a line for each fault."""

    faults: tuple[Words, ...] = ()

    def explain(self, lang: str = "en") -> str:
        return "\n- ".join(_said(words, lang) for words in (self.words, *self.faults))


class Passed(NamedTuple):
    game: str

    def explain(self, lang: str = "en") -> str:
        return _said(say("kept", id=self.game, n=len(CHECKS)), lang)

    def __repr__(self) -> str:
        return self.explain()


def _never_returns(stuck: BaseException, folder: Path | None) -> Words:
    """Names the game's method that was called, and not whichever helper it happened to be in."""
    frames = traceback.extract_tb(stuck.__traceback__)
    call = next((frame for frame in frames if folder and Path(frame.filename).is_relative_to(folder)), frames[-1])
    return say("stuck", name=call.name, file=Path(call.filename).name, line=call.lineno, seconds=watchdog.PATIENCE)


def check(game: str | GameInfo, samples: int = 12) -> Passed:
    """Play a game in many ways, and raise a ContractError that says what is wrong with it, if anything is.

    Each check plays up to `samples` games, with various players and options. They are the same games every time.
    """
    info = game if isinstance(game, GameInfo) else GAMES[game]
    samples = counted("samples", samples, 100_000)
    faults: dict[str, Words] = {}
    failed, first = 0, None
    for each in CHECKS:
        trial = Trial(info, samples)
        try:
            with watchdog.watchdog():
                each(trial)
            continue
        except watchdog.Stuck as stuck:  # the other checks would only wait for it again
            failure = ContractError("contract.stopped", id=info.id)
            failure.faults = (*faults.values(), trial.placed(_never_returns(stuck, info.folder)))
            raise failure from stuck
        except Breach as breach:
            fault = breach.words
        except Exception as error:
            own = isinstance(error, CardlibError) and {lang: error.explain(lang) for lang in LANGUAGES}
            fault, first = say("crashed", cause=own or cause_of(error, info.folder)), first or error
        failed += 1
        faults.setdefault(_said(fault, "en"), trial.placed(fault))  # one slip can trip every check
    if not faults:
        return Passed(info.id)
    failure = ContractError("contract.failed", id=info.id, n=failed, of=len(CHECKS))
    failure.faults = tuple(faults.values())
    raise failure from first
