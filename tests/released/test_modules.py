"""The coach, a teacher's lesson, practice questions, printouts, and the hub's configuration."""

import runpy
from pathlib import Path

import pytest
from traitlets.config import Config

import cardlib
from cardlib.bots import coach, skill
from cardlib.bots.search import finish
from cardlib.core.cards import PACK
from cardlib.lessons.own import open_lesson
from cardlib.lessons.practice import ask, askable
from cardlib.publish import paper
from tests.released import DATA, hearts, in_both_languages, japanese


@pytest.mark.parametrize(
    ("name", "options", "kind"),
    [
        ("hearts", {}, "search"),
        ("big_or_small", {}, "count"),
        ("pigs_tail", {"slap": True}, "reflex"),
        ("pigs_tail", {}, "none"),
    ],
)
def test_skill(name, options, kind):
    assert skill(cardlib.GAMES[name], cardlib.new(name, seed=1, **options).view(None).options) == kind


def test_the_coach():
    hint = finish(coach.hint(hearts().view(0)))
    assert (hint.move, hint.gain) == ("C6", None)
    assert hint.tip.why
    (mistake,) = finish(coach.Analysis(hearts("CK"), seats=[0]).work)
    assert (mistake.played, mistake.better) == ("CK", "C6")
    assert finish(coach.Analysis(hearts("C6"), seats=[0]).work) == []


def test_a_lesson_file_is_read_and_proved(tmp_path):
    text = (DATA / "own" / "my-lesson.toml").read_text(encoding="utf-8")
    (path := tmp_path / "mine.toml").write_text(text.replace('game = "hearts"', ""), encoding="utf-8")
    assert [step.id for step in open_lesson(path, game="hearts").steps] == ["aim"]
    path.write_text(text.replace('solution = ["C7"]', 'solution = ["SA"]'), encoding="utf-8")
    with pytest.raises(cardlib.LessonError) as raised:
        open_lesson(file=str(path))
    (fault,) = raised.value.faults
    assert "aim" in fault.step
    assert fault.line == text.splitlines().index('solution = ["C7"]') + 1
    assert in_both_languages(fault.explain)


def test_a_question_on_who_wins():
    assert "nobunaga.trump-queen" in askable("nobunaga")
    question = ask("hearts", "trick", seed=3)
    assert isinstance(question.shown, cardlib.View)
    by_name = {str(card): card for card in PACK}
    cards = [by_name[choice.id] for choice in question.choices]  # in the order played
    best = max((card for card in cards if card.suit == cards[0].suit), key=lambda card: card.high)
    assert (list(question.answer), question.several) == ([best], False)
    assert in_both_languages(question.text)
    say = question.voice("en").plain
    assert {say(choice.label) for choice in question.choices} == {card.label for card in cards}
    assert say(question.prompt) in question.text("en")
    assert best.label in " ".join(map(say, question.working))
    assert question.judge(best).right
    other = next(card for card in cards if card != best)
    verdict = question.judge(other)
    assert (verdict.right, verdict.rule in cardlib.GAMES["hearts"].rules) == (False, True)
    assert other.label in " ".join(map(say, verdict.sayings))
    assert ask("hearts", "hearts.trick", seed=3).answer == question.answer


def test_a_question_on_which_cards_can_be_played():
    question = next(each for seed in range(20) if (each := ask("hearts", "follow-suit", seed=seed)).several)
    assert isinstance(question.view, cardlib.View)
    assert (
        set(question.answer) == set(question.view.legal_moves) == set(question.game.legal_moves(*question.game.to_act))
    )
    assert set(question.raised) <= set(question.hand) == set(question.view.hand)
    assert question.judge(list(question.answer)).right
    assert all(question.voice("en").plain(words) for words in [*question.story, question.prompt])
    assert (question.scene is not None, type(question.near)) == (True, bool)


def test_printouts(tmp_path):
    number = paper.new_number()
    assert 1000 <= number <= 9999
    pages = [paper.render("hearts", kind, "ja", 4821) for kind in ("plan", "worksheet", "key")]
    assert [(japanese(page), "4821" in page) for page in pages] == [(True, False), (True, True), (True, True)]
    paths = paper.write("hearts", "ja", 4821, tmp_path)
    assert sorted(path.read_text(encoding="utf-8") for path in paths) == sorted(pages)
    with pytest.raises(cardlib.SetupError):
        paper.render("hearts", "poster", "ja", 4821)


def test_a_schools_copy_of_the_hubs_configuration(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spawner = runpy.run_path(str(DATA / "hub" / "jupyterhub_config.py"), {"get_config": Config})["c"].Spawner
    assert (Path(spawner.notebook_dir) / spawner.default_url.removeprefix("/voila/render/")).is_file()
    settings = dict(argument.split("=") for argument in spawner.args)
    templates = Path(spawner.environment["JUPYTER_PATH"]) / "voila" / "templates"
    assert (templates / settings["--VoilaConfiguration.template"] / "index.html.j2").is_file()
    assert int(settings["--MappingKernelManager.cull_idle_timeout"]) > 0
