"""One choice of rules: making it, sending it, and every screen's going by it."""

import json
import re
from random import Random

import pytest

import cardlib
from cardlib import GAMES
from cardlib.core.ours import Ours
from cardlib.games.war.ranking import even_pack, judge
from cardlib.publish import paper
from cardlib.screens.choice import shown
from cardlib.screens.deferred import open_our_rules
from cardlib.session import link, progress
from cardlib.session.choices import recall
from cardlib.text.words import LANGUAGES
from tests.released import sample
from tests.support.carrying import HERE, SAMPLE, THERE, Page, changed, table
from tests.support.room import PageScreen, blocks_in, words_in
from tests.support.screens import DEVICE, Screen, one_move, plain
from tests.support.shapes import misfits

SITE = "https://example.org/en/gops.html"
UPSET = {"gops": {"options": {"upset": True}}}


def by(game, **options):
    return Ours.of(GAMES[game], options)


def greet(screen, ours):
    screen.send({"key": "hello", "device": DEVICE, "ours": ours})


class Chooser(PageScreen):
    def __init__(self, game, lang="en", ours=None, address=SITE):
        super().__init__(open_our_rules(GAMES[game], lang), ours=ours or {}, address=address)

    def look(self):
        assert misfits(self.presenter.made.frame()) == []

    @property
    def made(self):
        """What the browser is told to keep."""
        return self.page["ours"]["options"] if self.page.get("ours", {}).get("made") else None


def test_a_preset_and_then_one_option_are_kept_as_they_are_chosen():
    chooser = Chooser("chofugo")
    assert re.search("Presets.*The book’s variants.*Revolution.*House rules.*♦3", chooser.text)
    chooser.click("preset:common")
    assert chooser.made == GAMES["chofugo"].presets["common"].options
    assert "Chapter 4: Our rules, part 1" in [
        "".join(text for text, _ in chapter["title"]) for chapter in chooser.page["ours"]["shown"]["en"]["chapters"]
    ]
    chooser.pick_from("set:option:revolution", False)
    assert "revolution" not in chooser.made and "Our rules: Eight cut" in chooser.text
    chooser.click("preset:book")
    assert (chooser.made, chooser.page["ours"]["shown"]) == ({}, {})


def test_a_combination_that_cannot_be_played_says_why_and_is_not_kept():
    chooser = Chooser("pigs_tail")
    chooser.pick_from("set:option:multiples", True)
    assert chooser.made is None and "needs “Slap the pile”" in chooser.text
    chooser.pick_from("set:option:slap", True)
    assert chooser.made == {"slap": True, "multiples": True} and "cannot be played" not in chooser.text
    assert "Not for a table of 1." in Chooser("high_and_low", ours={"high_and_low": {"options": {"jokers": True}}}).text


@pytest.mark.parametrize("game", [game for game, info in GAMES.items() if info.for_children])
def test_a_child_can_read_the_chooser(game):
    info = GAMES[game]
    name, option = next(iter(info.options.items()))
    theirs = by(game, **{name: option.choices[-1] if option.choices else True})
    chooser = Chooser(game, "ja", address=SITE + link.write(theirs))
    for key in ("take", "share", None):
        spans = (
            span
            for kind in ("text", "button")
            for it in blocks_in(chooser.page, kind)
            for span in it.get("text", it.get("label"))
        )
        assert [text for text, _, reading, _ in spans if re.search("[一-鿿]", text) and not reading] == []
        if key:
            chooser.click(key)


def test_a_guest_sees_what_differs_and_then_takes_it_or_keeps_their_own():
    host = Chooser("gops", ours=UPSET)
    host.click("share")
    (copy,), (code,) = blocks_in(host.page, "copy"), blocks_in(host.page, "qr")
    assert copy["text"].startswith(f"{SITE}#ours/1/gops/upset/") and code["size"] > 30
    for answer, kept in (("take", {"upset": True}), ("decline", None)):
        guest = Chooser("gops", ours={"gops": {"options": {"ace_high": True}}}, address=copy["text"])
        assert GAMES["gops"].rules["gops.upset"].text() in guest.text and "Presets" not in guest.text
        assert guest.made is None
        guest.click(answer)
        assert (guest.made, guest.page["leave"]) == (kept, "#ours")
    notebook = Chooser("gops", address="")
    notebook.click("paste", f"We play like this: {copy['text']}.")
    notebook.click("take")
    assert notebook.made == {"upset": True}


def test_every_option_survives_a_link_and_no_cut_or_changed_link_is_taken():
    rng = Random(1)
    for info in GAMES.values():
        for _ in range(5):
            ours = Ours.of(info, {name: rng.choice(it.choices or (False, True)) for name, it in info.options.items()})
            if not ours.refusal:
                assert link.read(info, link.write(ours)) == ours
    text = link.write(ours := by("ikkyu_san", chant="193,753", slap=False, jokers="take"))
    cut = [text[:at] for at in range(len(text))]
    altered = [f"{text[:at]}{'x' if text[at] != 'x' else 'y'}{text[at + 1 :]}" for at in range(len(text))]
    for damaged in (*cut, *altered, text + "0"):
        with pytest.raises(link.LinkError, match="damaged"):
            link.read(ours.info, damaged)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("2/pigs_tail/anything", "newer cardlib"),
        ("1/pigs_tail/flying", "not known here"),
        ("1/pigs_tail/jokers=7", "not known here"),
        ("1/war/suit_ties", "rules for War"),
        ("1/pigs_tail/multiples", "cannot be played"),
    ],
)
def test_a_link_that_cannot_be_used_says_why_and_changes_nothing(body, cause):
    for lang in LANGUAGES:
        guest = Chooser("pigs_tail", lang, address=f"{SITE}{link.MARK}{body}/{link._sum(body)}")
        assert (cause if lang == "en" else "リンク") in guest.text and "page:take" not in json.dumps(guest.page)
        guest.click("decline")
        assert guest.made is None


def test_an_untouched_deal_is_dealt_again_and_a_game_in_progress_is_kept():
    screen = table(DEVICE, ours=UPSET)
    assert screen.game.options["upset"] and not screen.notice
    one_move(screen)
    record = screen.presenter.game.record()
    again = table(DEVICE, ours={})
    assert again.presenter.game.record() == record and "keeps the rules that it began with" in again.notice
    again.do("ours:deal")
    assert (again.game.options["upset"], again.notice, "ours" in again.frame) == (False, "", False)


def test_the_settings_of_play_make_the_choice_unless_the_table_has_rules_of_its_own():
    for own, told in (({}, {"ace_high": True, "upset": True}), ({"open_discards": True}, None)):
        screen = Screen(cardlib.play("gops", **own).presenter, ours=UPSET)
        assert screen.game.options["upset"] == (not own)
        screen.press("panel:settings")
        screen.choose("set:option:ace_high", True)
        screen.press("start")
        assert screen.frame.get("ours", {}).get("options") == told


def test_a_step_goes_by_the_choice_and_one_that_is_left_out_says_so():
    lesson, ours = cardlib.lesson("nobunaga", prose=False), {"nobunaga": {"options": {"widow": True, "min_bid": 13}}}
    kept, example, gone = (Screen(lesson.step(it).presenter, ours=ours) for it in ("ieyasu", "min-bid", "exchange"))
    assert kept.game.options["widow"] and "you are the adjutant" in plain(kept.frame["heading"]["text"])
    assert (kept.notice, gone.notice, gone.game.options["widow"]) == (
        "",
        "This step is for other rules than ours.",
        False,
    )
    assert "example" in example.notice and "13" in example.notice
    ours["nobunaga"]["stamp"] = kept.frame["ours"]["stamp"]
    assert "ours" not in Screen(lesson.step("aim").presenter, ours=ours).frame  # so no other step is replayed
    greet(kept, {})
    assert (kept.game.options["widow"], kept.frame["heading"]) == (False, None)


def test_practice_the_check_and_real_cards_follow_a_change():
    for widget in (cardlib.practice("gops"), cardlib.lesson("gops").check()):
        screen = Screen(widget.presenter, ours={})
        greet(screen, UPSET)
        session = screen.presenter.made.session
        assert session.question.game.options["upset"] and "gops.upset" in session.usual
        assert "gops.ace-high" not in session.rules
    assert len(session.bookmark.covered) == 1
    real = Screen(cardlib.real_cards("chofugo").presenter, ours={"chofugo": {"options": {"five_skip": True}}})
    assert plain(real.frame["rules"]).startswith("Our rules: House rules:")


def test_python_names_a_preset_by_its_id_or_its_name_and_other_keywords_override_it():
    assert cardlib.new("nobunaga", preset="ナポレオン").options == cardlib.new("nobunaga", preset="napoleon").options
    assert cardlib.new("nobunaga", preset="napoleon", min_bid=13).options["min_bid"] == 13
    assert "exchange" not in [step.id for step in cardlib.lesson("nobunaga", preset="napoleon").steps]
    fixed = Screen(cardlib.practice("gops", preset="book").presenter, ours=UPSET)
    assert not fixed.presenter.made.session.ours
    with pytest.raises(cardlib.SetupError, match=r"no preset 'napolen'.*napoleon"):
        cardlib.lesson("nobunaga", preset="napolen")
    with pytest.raises(cardlib.SetupError, match="needs"):
        cardlib.practice("pigs_tail", multiples=True)
    with pytest.raises(cardlib.LessonError, match="from its file"):
        cardlib.lesson("mine.toml", upset=True)


def test_the_printouts_name_the_rules_and_ask_about_them():
    plan, sheet, key = (
        paper.render("chofugo", kind, "en", 7, seven_give=True, spade_three=True) for kind in paper.KINDS
    )
    assert all("Spade three. House rules:" in page for page in (plan, sheet, key))
    assert "(house rule)" in key and GAMES["chofugo"].rules["chofugo.seven-give"].title() in key
    assert "They are taught in steps" in plan and "Our rules" not in paper.render("chofugo", "plan")


def test_what_an_earlier_release_kept_for_the_rules_page_becomes_the_choice():
    kept = json.loads(sample("browser-storage-v1.json")["cardlib.page"])["chosen"]["ja gops"]
    assert recall(GAMES["gops"], {"gops": kept}) == by("gops", upset=True)
    war = {"rules": ["jokers", "upset"], "line": [["2 players", ""], [", Jokers: 2, Upset card: 10", ""]]}
    assert recall(GAMES["war"], {"war": war}) == by("war", jokers=2, upset="10")
    hearts = {"rules": [], "line": [["4 players, Deals: 4", ""]]}
    assert not recall(GAMES["hearts"], {"hearts": hearts})
    for junk in (None, {"gops": 1}, {"gops": {"options": [1]}}, {"gops": {"options": {"x": 1}}}, {"gops": {"line": 1}}):
        assert not recall(GAMES["gops"], junk)


def test_the_choice_goes_into_the_progress_file_and_never_replaces_one():
    assert progress.read(SAMPLE).ours == {"gops": {"upset": True}}
    file = Page(HERE, ours=UPSET | {"war": {"options": {}}}).save()
    assert json.loads(file)["ours"] == {"gops": {"upset": True}}
    for here, expected in (({}, [{"upset": True}]), ({"gops": {"options": {"ace_high": True}}}, [])):
        (page := Page(THERE, ours=here)).open(file)
        assert [choice["options"] for choice in page.transfer["brought"]["ours"]] == expected
    assert "no option 'flying'" in Page(THERE).open(file.replace("upset", "flying"))
    assert "“format”" in Page(THERE).open(changed(ours={}))


def test_a_spoiled_game_says_so_wherever_it_is_chosen_or_shown():
    warning, ours = "nothing beats ♠A", {"war": {"options": {"suit_ties": True}}}
    play = table(DEVICE, "war")
    play.press("panel:settings")
    pages = (
        Chooser("war").text,
        Chooser("war", address=SITE + link.write(by("war", suit_ties=True))).text,
        words_in(play.frame["panel"]),
        plain(Screen(cardlib.real_cards("war").presenter, ours=ours).frame["rules"]),
        "".join(text for text, _ in shown(by("war", suit_ties=True), "en")["line"]),
        re.sub("<.*?>", "", paper.render("war", "worksheet", suit_ties=True)),
    )
    assert [warning in page for page in pages] == [True] * len(pages)


@pytest.mark.parametrize("jokers", [0, 1, 2])
@pytest.mark.parametrize("upset", ["none", "5"])
@pytest.mark.parametrize("suit_ties", [False, True])
def test_war_is_called_spoiled_exactly_when_one_card_takes_every_flip(jokers, upset, suit_ties):
    ours = by("war", jokers=jokers, upset=upset, suit_ties=suit_ties)
    pack = even_pack(2, jokers)

    def unbeaten(at):
        return all(judge((0, 1), (pack[at], it), ours.settled).best == (pack[at],) for it in pack[:at] + pack[at + 1 :])

    assert bool(ours.spoilers) == any(map(unbeaten, range(len(pack))))
