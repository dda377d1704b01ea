"""The lesson plans, worksheets and keys, as HTML. tests/browser/test_paper.py prints them."""

import re
from dataclasses import replace
from functools import cache
from html import unescape

import pytest
from typer.testing import CliRunner

import cardlib
from cardlib.cli import app
from cardlib.core.errors import LessonError
from cardlib.core.ours import Ours
from cardlib.core.voice import Voice
from cardlib.lessons.fitting import lesson_for
from cardlib.lessons.plan import plan_of, read_plan
from cardlib.lessons.practice import ask
from cardlib.lessons.practice.staging import other_options
from cardlib.publish import paper
from cardlib.publish.paper import pages, sheet
from cardlib.publish.paper.figure import figure
from cardlib.publish.paper.ink import hollow
from cardlib.screens.wording import seat_names
from cardlib.text.markup import KANJI
from cardlib.text.words import LANGUAGES, read_toml

every_game = pytest.mark.parametrize("info", cardlib.GAMES.values(), ids=lambda info: info.id)
render = cache(paper.render)
NUMBER = 4821


def text_of(html):
    """What is read, less the readings."""
    return unescape(re.sub("<style>.*?</style>|<title>.*?</title>|<rt>.*?</rt>|<[^>]+>", "", html, flags=re.DOTALL))


def said(question, words, lang):
    return hollow(question.voice(lang, seat_names(lang)).plain(words))


@every_game
def test_the_plan_fits_a_class_and_a_period(info):
    plan = plan_of(info)
    assert sum(phase.minutes for phase in plan.phases) == 45
    assert [phase.part for phase in plan.phases] == ["open", *["main"] * (len(plan.phases) - 2), "close"]
    assert sum(size * count for size, count in plan.tables.items()) == 30
    assert set(plan.tables) <= set(info.players)
    numbers = [number for phase in plan.phases for number in phase.steps]
    assert sorted([*numbers, *plan.later]) == list(range(1, len(lesson_for(Ours(info)).steps) + 1))
    assert len(plan.worksheet) in (6, 8)
    assert len(plan.stumbles) >= 3
    assert {rule.id for rule in (*plan.worksheet, plan.vote.rule, *(its.rule for its in plan.stumbles))} <= plan.taught


@every_game
def test_the_plan_shows_its_steps_by_number_and_title(info):
    steps = lesson_for(Ours(info)).steps
    for lang in LANGUAGES:
        text = text_of(render(info, "plan", lang, NUMBER))
        for number, step in enumerate(steps, 1):
            shown = hollow(f" {number} {Voice(lang).plain(step.title)}") in text
            assert shown == (number not in plan_of(info).later), step


def test_no_two_plans_share_their_advice():
    plans = [plan_of(info) for info in cardlib.GAMES.values()]
    texts = [text for plan in plans for text in (*plan.goals, plan.vote.ask, *(its.notes for its in plan.phases))]
    for lang in LANGUAGES:
        assert len({text[lang] for text in texts}) == len(texts)


@pytest.mark.parametrize("change", [{"worksheet": ["folow-suit"]}, {"phases": [{"steps": ["folow-suit"]}]}])
def test_a_plan_that_names_no_real_rule_or_step_is_refused(change):
    info = cardlib.GAMES["hearts"]
    with pytest.raises(LessonError, match="follow-suit"):
        read_plan(info, read_toml(info.folder / "plan.toml") | change)


@every_game
def test_every_page_stands_alone_and_speaks_of_paper(info):
    for lang in LANGUAGES:
        for kind in paper.KINDS:
            html = render(info, kind, lang, NUMBER)
            assert f'<html lang="{lang}">' in html and "size: A4" in html
            assert not re.search(r'<script|src=|url\(|@import|href="(?!#|data:)', html)
            assert not re.search(r"[{}*《｜♥♦]", text_of(html))
            if kind != "plan":
                assert str(NUMBER) in text_of(html)
                assert not re.search(r"\b[Tt]ap\b|\b[Pp]ress\b|おしてね|押し|タップ", text_of(html))


@every_game
def test_the_key_answers_the_worksheet_and_the_worksheet_does_not(info):
    asked = sheet.questions(info, NUMBER)
    assert not [words for question in asked for words in other_options(question.game, Ours(info))]
    for lang in LANGUAGES:
        boxes = render(info, "worksheet", lang, NUMBER).split('<section class="question">')[1:]
        rows = render(info, "key", lang, NUMBER).split("<tr>")[2:]
        for question, box, row in zip(asked, boxes, rows, strict=True):
            _, answer, reason, rule = map(text_of, row.split("</td>")[:4])
            right = [said(question, label, lang) for choice, label in question.choices if choice in question.answer]
            assert answer.strip() == (" ".join(right) or {"en": "None of them", "ja": "どれも出せない"}[lang])
            assert hollow(info.rules[question.rule].text(lang)) in rule
            assert question.working
            for words in question.working:
                assert said(question, words, lang) in reason
                assert said(question, words, lang) not in text_of(box)


@every_game
def test_only_cards_that_the_pupil_may_see_are_drawn(info):
    boxes = render(info, "worksheet", "en", NUMBER).split('<section class="question">')[1:]
    for question, box in zip(sheet.questions(info, NUMBER), boxes, strict=True):
        scene = question.scene
        faces = [face for zone in scene.zones for face in (zone.cards[-1:] if zone.stacked else zone.cards)]
        faces += [face for place in scene.places for face in (*place.played, *(slot.face for slot in place.slots))]
        cards = [*question.hand, *(face.card for face in faces), *(card for its in scene.places for card in its.shown)]
        names = [Voice("en").spoken(card) if card else "face-down card" for card in cards]
        assert sorted(re.findall('class="card"[^>]* aria-label="([^"]+)"', box)) == sorted(names)


def test_a_worksheet_does_not_depend_on_its_answers(monkeypatch):
    info = cardlib.GAMES["nobunaga"]
    expected = render(info, "worksheet", "en", NUMBER)
    blind = [replace(its, answer=(), reasons={}, working=(), game=None) for its in sheet.questions(info, NUMBER)]
    monkeypatch.setattr(sheet, "questions", lambda *_: blind)
    assert paper.render(info, "worksheet", "en", NUMBER) == expected


def test_the_pupil_is_told_whose_turn_it_is_unless_that_is_the_question():
    assert figure(ask("hearts", "follow-suit", 1)).me.remark.key == "paper.your-turn"
    turn = figure(ask("frog", "left-leads", 1))
    assert [seat.remark for seat in (turn.me, *turn.others)] == [None] * 4


@pytest.mark.parametrize("info", [info for info in cardlib.GAMES.values() if info.for_children], ids=lambda its: its.id)
def test_children_get_a_reading_on_every_kanji(info):
    for kind in ("worksheet", "key"):
        for number in (NUMBER, 1):
            assert not re.findall(KANJI, text_of(re.sub("<ruby>.*?</ruby>", "", render(info, kind, "ja", number))))


def test_a_number_gives_the_same_sheet_again_and_another_gives_fresh_cards():
    def cards(lang, number):
        return re.findall(
            r'font-size="58">(\w+)</text><use href="([^"]+)', paper.render("eight", "worksheet", lang, number)
        )

    assert cards("en", 7) == cards("en", 7) == cards("ja", 7) != cards("en", 8)


def test_text_is_escaped(monkeypatch):
    info, markup = cardlib.GAMES["hearts"], dict.fromkeys(LANGUAGES, "<img src=x> & co")
    changed = replace(plan_of(info), cards=markup, reminder=markup)
    monkeypatch.setattr(pages, "plan_under", lambda _: changed)
    monkeypatch.setitem(vars(info), "name", markup)
    for kind in paper.KINDS:
        html = paper.render(info, kind)
        assert "<img" not in html and "&lt;img src=x&gt; &amp; co" in html


@pytest.mark.parametrize(
    "given", [{"game": "harts"}, {"kind": "../page"}, {"lang": "fr"}, *({"seed": n} for n in (-1, 10**6, "1", None))]
)
def test_bad_requests_are_explained(given):
    with pytest.raises(cardlib.SetupError) as caught:
        paper.render(**{"game": "hearts", "kind": "key"} | given)
    assert caught.value.explain("ja") != caught.value.explain("en")


def test_the_command_writes_three_files_and_overwrites_none(tmp_path):
    def run(*options):
        result = CliRunner().invoke(app, ["print", "war", "--into", str(tmp_path / "new"), *options])
        assert result.exit_code == 0
        return result.output

    first = run()
    number = re.search(r"sheet (\d{4})\.", first)[1]
    files = sorted((tmp_path / "new").iterdir())
    assert len(files) == 3 and all(str(path) in first for path in files)
    assert run("--seed", number) == first
    files[0].write_text("mine")
    beside = files[0].with_name(f"war-en-key-{number} (2).html")
    assert f"“{beside.name}”" in run("--seed", number)
    assert files[0].read_text() == "mine"
    assert beside.read_text(encoding="utf-8") == paper.render("war", "key", "en", int(number))


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(cardlib.SetupError, match="cannot be written"):
        paper.write("war", "en", 1, tmp_path / "file")
