"""The checks on what a game says and shows."""

from cardlib.authoring.folders import cause_of
from cardlib.core.errors import LessonError
from cardlib.core.events import Event
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.core.phrases import core_phrases
from cardlib.core.voice import Voice
from cardlib.lessons.own import open_lesson
from cardlib.screens.play.opening import open_table
from cardlib.testing.playing import positions
from cardlib.testing.trial import Breach, Trial, require, say
from cardlib.text.words import LANGUAGES, Words


def require_words(info: GameInfo, words: Words) -> None:
    require(words.key in info.phrases or words.key in core_phrases(), "no-words", key=words.key)
    for lang in LANGUAGES:
        try:
            sentence = Voice(lang, info.phrases).plain(words)
        except Exception as error:
            raise Breach(say("bad-words", key=words.key, lang=lang, cause=cause_of(error, info.folder))) from error
        require(sentence, "untranslated", key=words.key)


def require_event(info: GameInfo, event: Event) -> None:
    require(event.rule in info.rules, "no-rule", key=event.key, rule=event.rule)
    require_words(info, event)


def whatever_happens_can_be_said_in_both_languages(trial: Trial) -> None:
    info, said = trial.info, set()
    for rule in info.rules.values():
        texts = rule.heading, rule.statement
        require(all(text.get(lang) for text in texts for lang in LANGUAGES), "untranslated", key=rule.id)
    for start in trial.games():
        *_, game = positions(start, trial.rng)
        for event in (each for told in game.events for each in (told, told.otherwise) if each and each not in said):
            require_event(info, event)
            said.add(event)
        for line in (line for deal in game.view(None).sheet for line in deal):
            require_words(info, line.working)


def the_game_draws_itself_and_its_table_opens(trial: Trial) -> None:
    for options in [it.options for it in trial.info.presets.values()] + [it.options for it in trial.info.spoilers]:
        Ours.of(trial.info, options).checked()
    for start in trial.games(2):
        for count, game in enumerate(positions(start, trial.rng)):
            if count % 40 and not game.over:
                continue
            pictures = game._repr_html_(), game.view(0).draw("ja")._repr_html_()
            printed = f"{game!r} {game.view(0)!r} {game.view(0).hand!r} {game.info!r} {game.events[-40:]!r}"
            require("0x" not in printed and (count or all("<svg" in each for each in pictures)), "picture")
            for lang in LANGUAGES:
                frame = open_table(game, lang, None, None, "book", {}).handle({"key": "hello"})
                require(frame["kind"] == "table", "table", lang=lang)


def the_lesson_works_and_teaches_every_rule(trial: Trial) -> None:
    info = trial.info
    try:
        lesson = open_lesson(info.folder / "lesson.toml", info.id)
    except LessonError as error:
        raise Breach(say("lesson", cause={lang: error.explain(lang) for lang in LANGUAGES})) from None
    taught = {rule for step in lesson.steps for rule in step.rules}
    untaught = [rule.id for rule in info.rules.values() if rule.id not in taught and not rule.minor]
    require(not untaught, "untaught", rules=untaught)
