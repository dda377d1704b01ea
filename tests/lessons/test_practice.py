"""Practice questions: every rule that can be asked about has them, and the engine answers and diagnoses them."""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from functools import cache
from random import Random

import pytest

import cardlib
from cardlib.authoring.definition import describe
from cardlib.core.cards import PACK
from cardlib.lessons.practice import Mastery, ask, askable, finder
from cardlib.lessons.practice.mastery import to_learn
from cardlib.lessons.practice.session import Session
from cardlib.screens.deferred import open_practice
from cardlib.text.words import LANGUAGES
from tests.support.answering import give, wrong_answers
from tests.support.screens import Screen, plain

every_game = pytest.mark.parametrize("name", cardlib.GAMES)

SEEDS = range(6)

NEVER_ASKED = {
    "deal": "dealing",
    "endless": "a limit of 50,000 moves, which no position on a table shows",
    "big_or_small.crowd": "how many can play",
    "big_or_small.turn": "table manners: all choose at once",
    "chofugo.red-first": "dealing",
    "frog.twos": "dealing",
    "gops.open-discards": "table manners: it changes what is seen, and no move or score",
    "gops.turn": "table manners: all choose at once",
    "high_and_low.crowd": "dealing",
    "nobunaga.set-aside": "dealing from the kitty, which no player sees or chooses",
    "nobunaga.winner": "a whole side wins, which `goal` and `score` ask",
    "takoyaki.no-courts": "dealing",
    "war.even": "dealing",
    "war.turn": "table manners: all flip at once",
}


@cache
def questions(name):
    return [ask(name, rule, seed) for rule in askable(name) for seed in SEEDS]


def said(question, sayings, lang="en"):
    return " ".join(map(question.voice(lang).plain, sayings))


def table_of(question):
    places = [(place.played, place.notes, place.says, place.slots) for place in question.scene.places]
    return repr((question.hand, question.scene.zones, question.scene.badges, places, question.prompt, question.story))


@every_game
def test_every_rule_has_questions_or_a_reason_not_to(name):
    excused = {rule for rule in cardlib.GAMES[name].rules if {rule, rule.partition(".")[2]} & set(NEVER_ASKED)}
    assert set(askable(name)) == set(cardlib.GAMES[name].rules) - excused


@every_game
def test_every_drill_has_a_question_to_fall_back_on_which_its_rule_decides(name):
    info = cardlib.GAMES[name]
    _, usual = info.settle(None, {})
    for rule, leads in finder.leads(info).items():
        assert not all(lead.near for lead in leads), rule
        for lead in leads:
            question = finder.follow(info, rule, lead, 0)
            assert question, (rule, lead.cited)
            assert lead.near or rule in {question.judge(answer).rule for answer in wrong_answers(question)}
            options = question.game.options
            assert info.rules[rule].in_force(options), rule
            if info.rules[rule].in_force(usual):
                assert options | {"deals": 1} == usual | {"deals": 1}, rule


def test_a_search_that_finds_nothing_falls_back(monkeypatch):
    follow = finder.follow
    monkeypatch.setattr(finder, "follow", lambda *given: None if given[3] else follow(*given))
    assert ask("nobunaga", "trump-queen", 5).rule == "nobunaga.trump-queen"


@every_game
def test_every_wrong_answer_is_traced_to_a_rule_in_both_languages(name):
    for question in questions(name):
        ids = [choice.id for choice in question.choices]
        assert len(set(ids)) == len(ids) > 1
        assert set(question.reasons) == set(ids) - set(() if question.several else question.answer)
        verdicts = [question.judge(answer) for answer in wrong_answers(question)]
        assert question.judge(question.answer) == (True, None, question.working)
        for verdict in verdicts:
            assert not verdict.right and verdict.sayings and verdict.rule in askable(name), question
        sayings = [question.prompt, *question.working, *(words for verdict in verdicts for words in verdict.sayings)]
        for lang in LANGUAGES:
            assert not re.search(r"[{}*]|None", said(question, (*question.story, *sayings), lang)), question


@every_game
def test_the_answers_are_those_of_the_game_replayed(name):
    for question in questions(name)[::2]:
        game, seat = cardlib.load(question.game.record()), question.view.seat
        if question.kind == "playable":
            assert set(question.answer) == {card for move in game.legal_moves(seat) for card in move.cards}
            for card in set(question.hand) - set(question.answer):
                assert question.judge({*question.answer, card}).sayings == (game.why_not(seat, card),)
        elif question.kind == "allowed":
            assert question.answer == ("no" if game.why_not(seat, question.prompt.data["move"]) else "yes",)
        elif question.kind == "choose":
            assert question.answer == game.legal_moves(seat)
        assert game.moves == question.game.moves


@every_game
def test_questions_are_fresh_and_repeatable(name):
    for rule in askable(name):
        tables = [table_of(question) for question in questions(name) if question.rule == rule]
        assert len(set(tables)) >= 3, rule
        assert table_of(ask(name, rule, SEEDS[0])) == tables[0]


@every_game
def test_no_rule_is_passed_by_always_giving_one_of_two_answers(name):
    info = cardlib.GAMES[name]
    for rule, leads in finder.leads(info).items():
        if all(len(question.choices) == 2 for question in questions(name) if question.rule == rule):
            found = (finder.follow(info, rule, lead, luck) for luck in range(12) for lead in leads)
            first = next(found)
            assert any(each and each.answer != first.answer for each in found), rule


@every_game
def test_a_frame_shows_no_hidden_card_and_no_answer(name):
    for rule in askable(name):
        screen = Screen(open_practice(cardlib.GAMES[name], "en", rule, seed=2))
        question, table = screen.presenter.made.session.question, screen.frame["table"]
        seat, felt = question.view.seat, table["felt"]
        game = question.game
        deal = game._closed[0] if game._closed else game._deal
        hidden = {
            card
            for pile in deal.piles()
            if pile.known_to is not None and seat not in pile.known_to
            for card in pile.cards
            if card not in pile.exposed and card != "JK"
        }
        contested = {choice.id for choice in question.choices if question.kind == "winner"}
        flipped = {card for flip in question.view.facts.get("flips", ()) for card in flip.cards}  # now under a pile
        shown = set(re.findall(r'"card": "(\w+)"', json.dumps(felt)))
        assert shown & hidden <= contested | flipped, rule
        assert not re.search(r'"(dim|active|loses)": true|"(mark|tag|flag)": "[^"]|"target": [^n]', json.dumps(felt))
        assert (felt["strips"], felt["meters"], felt["banner"], table["lines"]) == ([], [], None, [])
        assert "cannot" not in json.dumps(felt)


def test_the_trump_queen_takes_the_ace_but_not_in_the_first_trick():
    found = [ask("nobunaga", "trump-queen", seed) for seed in range(40)]
    both = [each for each in found if {"SA", f"{each.view.trump}Q"} <= {choice.id for choice in each.choices}]
    first, later = ([each for each in both if each.view.first == when] for when in (True, False))
    assert first and later
    for question in later:
        assert question.judge("SA").rule == "nobunaga.trump-queen"
    for question in first:
        verdict = question.judge(f"{question.view.trump}Q")
        assert (question.answer, verdict.rule) == (("SA",), "nobunaga.first-trick")
        assert "In the first trick" in said(question, verdict.sayings)


def test_a_wrong_number_is_the_one_that_a_slip_leads_to():
    question = ask("neko_no_me", "multiplier", 1)
    paid = next(event for event in question.working if event.key == "multiplier.left").data
    verdict = question.judge(paid["n"] // paid["times"])
    assert (question.answer, verdict.rule) == ((str(paid["n"]),), "neko_no_me.multiplier")
    assert f"× {paid['times']} = {paid['n']}" in said(question, verdict.sayings)


@pytest.mark.parametrize(
    ("name", "rule"),
    [("neko_no_me", "last-one"), ("neko_no_me", "penalties"), ("page_one", "page-one"), ("eight", "must-play")],
)
def test_cards_that_a_drill_does_not_name_lie_shuffled_in_the_stock(name, rule):
    stocks = [ask(name, rule, seed).game._deal.stock for seed in range(20)]
    assert {stock[0].suit for stock in stocks} >= set("SHDC")
    assert not any(len({card.suit for card in stock[:8]}) == 1 for stock in stocks)


def test_a_written_stock_keeps_its_top_and_is_shuffled_only_when_asked():
    position = {"hands": ["H2", "H3"], "pile": "H4", "stock": "D9 DK"}
    usual, mixed = (cardlib.new("eight", 2, seed=1, position=position | more) for more in ({}, {"shuffled": True}))
    assert usual._deal.stock == ["D9", "DK", *(card for card in PACK if card not in ("H2", "H3", "H4", "D9", "DK"))]
    assert mixed._deal.stock[:2] == ["D9", "DK"] and mixed._deal.stock != usual._deal.stock
    assert sorted(mixed._deal.stock) == sorted(usual._deal.stock)
    assert cardlib.load(mixed.record())._deal.stock == mixed._deal.stock


def test_a_line_of_the_score_sheet_is_quoted_in_a_sentence():
    question = ask("neko_no_me", "only-victim", 1)
    assert said(question, question.working).endswith("The score sheet reads “Nothing to pay”.")


def test_what_is_not_a_rule_or_an_answer_is_refused():
    for mistake in (
        lambda: ask("hearts", "deal"),
        lambda: cardlib.practice("hearts", rule="folow-suit"),
        lambda: cardlib.practice("hearts", "fr"),
        lambda: cardlib.practice("hearts", seed="one"),
        lambda: ask("hearts", "trick", 1).judge("yes"),
        lambda: ask("hearts", "trick", 1).judge([]),
    ):
        with pytest.raises(cardlib.CardlibError) as caught:
            mistake()
        assert caught.value.explain("ja") != caught.value.explain("en")


def test_a_game_outside_the_package_that_declares_no_drills_still_has_practice(tmp_path, monkeypatch):
    (folder := tmp_path / "newcomer").mkdir()
    for name in ("__init__.py", "text.toml", "engine.py", "scene.py", "tips.py"):
        shutil.copy(cardlib.GAMES["hearts"].folder / name, folder)
    (folder / "definition.py").write_text(
        "from cardlib.authoring.definition import Definition\n"
        "from newcomer import engine, scene, tips\n"
        "GAME = Definition(engine.Hearts, scene.scene, tips.tip)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    info = describe("newcomer")
    assert {"newcomer.follow-suit", "newcomer.cannot-follow", "newcomer.trick", "newcomer.turn"} <= set(askable(info))
    for rule in askable(info):
        question = ask(info, rule, 1)
        assert rule in {question.judge(answer).rule for answer in wrong_answers(question)}
    assert Screen(open_practice(info, "ja", check=True)).frame["table"]


def test_a_missed_rule_comes_up_more_often_until_it_is_sure():
    rules, rng, mastery = askable("nobunaga"), Random(1), Mastery()
    question = next(each for seed in range(40) if (each := ask("nobunaga", "same-two", seed)).near)
    missed = "nobunaga.first-trick"

    def share():
        return Counter(mastery.choose(rules, rng) for _ in range(600))[missed] / 600

    before = share()
    mastery.record(question, question.judge(f"{question.choices[0].id[0]}2"))
    assert (mastery.standing(missed), mastery.standing(question.rule)) == ("missed", "missed")
    del mastery.due[question.rule]
    assert share() > max(0.3, 5 * before)
    for due in (1, 0):
        again = ask("nobunaga", missed, 1)
        assert mastery.record(again, again.judge(again.answer)) == {missed: due}
        assert mastery.standing(missed) == "learnt"
    assert share() < 0.03
    assert mastery.record(question, question.judge(f"{question.choices[0].id[0]}2")) == {missed: 1, question.rule: 2}


def test_a_yes_or_no_may_be_luck_and_so_is_soon_asked_again():
    mastery, rng, question = Mastery(), Random(1), ask("eight", "must-play", 1)
    mastery.due["sure"] = 0
    mastery.record(question, question.judge(question.answer))
    assert mastery.standing(question.rule) == "learnt"
    assert Counter(mastery.choose([question.rule, "sure"], rng) for _ in range(100))[question.rule] > 75


def test_options_are_asked_only_when_chosen():
    session = Session(cardlib.GAMES["chofugo"], Random(1))
    assert "chofugo.strength" in session.pool() and "chofugo.revolution" not in session.pool()
    session.turn_to("every")
    assert "chofugo.revolution" in session.pool()


def take_check(screen, right):
    """To its end. `right` says whether to answer the nth question rightly. Returns the rules asked in each round."""
    session, rounds = screen.presenter.made.session, [[]]
    while session.question or "more" in screen.keys:
        if not (question := session.question):
            assert screen.frame["done"] is None
            assert str(len(session.waiting)) in plain(screen.frame["report"]["buttons"][0]["label"])
            rounds.append([])
            screen.press("more")
            continue
        rounds[-1].append(question.rule)
        good = question.answer if question.several else question.answer[0]
        give(screen, good if right(session.number) else wrong_answers(question)[0])
        assert question.rule in screen.frame["keep"]
        screen.press("next")
    assert screen.frame["done"] == session.info.id
    return rounds


def listed(screen):
    groups = screen.frame["report"]["groups"]
    return {group["id"]: [rule["key"].removeprefix("rule:") for rule in group["rules"]] for group in groups}


@every_game
def test_a_perfect_check_asks_each_rule_that_counts_in_short_rounds_and_all_are_learnt(name):
    info = cardlib.GAMES[name]
    usual = info.settle(None, {})[1]
    rules = [rule for rule in askable(name) if info.rules[rule].in_force(usual) and not info.rules[rule].minor]
    screen = Screen(open_practice(info, "en", seed=1, check=True))
    rounds = take_check(screen, lambda _: True)
    assert [rule for each in rounds for rule in each] == rules
    assert all(3 <= len(each) <= 8 for each in rounds)
    assert plain(screen.frame["report"]["title"]) == f"{len(rules)} of {len(rules)} rules learnt"
    assert listed(screen) == {"learnt": rules}
    screen.press("again")
    assert screen.presenter.made.session.waiting == rules[1:]


@every_game
def test_as_many_are_learnt_as_were_right_and_the_next_check_asks_only_the_rest(name):
    screen = Screen(open_practice(cardlib.GAMES[name], LANGUAGES[len(name) % 2], seed=1, check=True))
    asked = [rule for each in take_check(screen, lambda number: number % 2) for rule in each]
    report = screen.frame["report"]
    counts = [sorted(map(int, re.findall(r"\d+", plain(report[part])))) for part in ("title", "tally")]
    assert counts == [[len(asked[::2]), len(asked)]] * 2
    assert listed(screen)["learnt"] == asked[::2]
    screen.press("again")
    assert [rule for each in take_check(screen, lambda _: True) for rule in each] == asked[1::2]
    assert listed(screen)["learnt"] == asked


def test_the_missed_rules_are_practised_until_they_are_learnt():
    screen = Screen(open_practice(cardlib.GAMES["hearts"], "en", seed=1), mastery={"hearts.trick": 2})
    session = screen.presenter.made.session
    screen.press("report")
    screen.press("missed")
    assert session.question.rule == "hearts.trick"
    give(screen, session.question.answer[0])
    screen.press("next")
    assert session.topic == "usual"


def test_a_check_with_nothing_to_ask_shows_its_result_and_other_rules_apart():
    info = next(info for info in cardlib.GAMES.values() if set(askable(info)) - set(to_learn(info)))
    extra = [rule for rule in askable(info) if rule not in to_learn(info)]
    screen = Screen(open_practice(info, "en", check=True), mastery=dict.fromkeys(askable(info), 1))
    assert listed(screen) == {"learnt": list(to_learn(info)), "extra": extra}
    assert (screen.frame["report"]["tally"], screen.frame["done"]) == (None, info.id)


def test_an_answer_counts_once():
    screen = Screen(open_practice(cardlib.GAMES["eight"], "en", "must-play", seed=1))
    screen.press("answer:yes")
    screen.send({"key": "answer:no", "token": screen.frame["token"]})
    assert (screen.presenter.made.session.asked, screen.frame["keep"]) == (1, None)


@pytest.mark.parametrize(
    "junk", [None, 7, "x", [[]], {"hearts.pot": True}, {"hearts.pot": -1}, {"hearts.pot": [0]}, {"hearts.deal": 0}]
)
def test_what_the_browser_sends_is_checked(junk):
    stored = junk | {"hearts.trick": 0} if isinstance(junk, dict) else junk
    screen = Screen(open_practice(cardlib.GAMES["hearts"], "en", seed=1), mastery=stored)
    rules = len(to_learn(cardlib.GAMES["hearts"]))
    screen.press("topic", junk if junk != 7 else 700)
    screen.press("report")
    assert plain(screen.frame["report"]["title"]) == f"{int(isinstance(junk, dict))} of {rules} rules learnt"


def test_the_widgets_do_nothing_until_they_are_shown():
    code = (
        "import sys, cardlib; print(cardlib.lesson('nap').check(), cardlib.practice('nap', 'ja'));"
        "print([name for name in sys.modules if ('practice' in name or 'drills' in name) and 'frames' not in name])"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60).stdout
    assert printed.splitlines() == ["<Check of nap (en)> <Practice of nap (ja)>", "[]"]
