"""A pupil's page and the projector keep to one screen, whatever the class is doing."""

from contextlib import ExitStack
from http.cookiejar import CookieJar
from typing import NamedTuple

import pytest

import cardlib
from cardlib.lessons.reader import built_in
from tests.support import DATA
from tests.support.harness import fix_luck
from tests.support.visitor import OTHER_SIZES, SIZES, Visitor, expect
from tests.support.walking import wordiest_miss
from tests.support.wire import ClassServer, Wire

pytestmark = pytest.mark.browser

INFO = cardlib.GAMES["hearts"]
LESSON = built_in(INFO)
CORNERS = {name: size for name, size in (SIZES | OTHER_SIZES).items() if "tablet" not in name}
NAME = "Bartholomew"
TALLIED = "frog"  #: its results are typed in


class Room(NamedTuple):
    server: ClassServer
    teacher: Wire
    pupil: Visitor
    screen: Visitor
    lang: str


def until(visitor, selector):
    visitor.table.locator(selector).first.wait_for()
    visitor.settle()


def vote_on(visitor):
    visitor.do(next(key for key in visitor.keys if key.startswith(("answer:", "played:", "hand:"))))
    if "check" in visitor.keys:
        visitor.do("check")


def joining(room):
    yield room.screen, "invitation", ""
    pupil = room.pupil
    pupil.page.goto(f"{room.server.url}?lang={room.lang}&c={room.server.setting('code')}")
    pupil.page.locator("[name=nickname]").fill(NAME * 2)
    pupil.page.keyboard.press("Enter")
    expect(pupil.page.get_by_role("alert")).to_be_visible()
    for size in CORNERS.values():
        pupil.page.set_viewport_size(size)
        assert pupil.page.evaluate("document.documentElement.scrollHeight") <= size["height"]
    pupil.errors.clear()  # the browser logs the refusal
    pupil.page.locator("[name=nickname]").fill(NAME)
    pupil.page.keyboard.press("Enter")
    pupil.settle()
    yield pupil, "waiting", ""
    pupil.press(pupil.table.locator("[data-id=options] summary"))
    yield pupil, "waiting", "menu"
    pupil.do(pupil.control("page:not-me"))
    yield pupil, "waiting", "asked"
    pupil.do(pupil.control("page:keep"))
    expect(pupil.table.locator("[data-id=options] summary")).to_be_focused()


def own_lesson(room):
    room.teacher.click("send")
    for visitor in (room.pupil, room.screen):
        until(visitor, ".ck-held")
        yield visitor, "own lesson", "opens"
    room.pupil.do("hand:CK")
    yield room.pupil, "own lesson", "wrong"


def chapter(room):
    teacher, pupil, screen = room.teacher, room.pupil, room.screen
    step = LESSON.find("follow-suit")
    teacher.pick_from("course", "Hearts")
    teacher.click("place", LESSON.ids.index(step.id))
    teacher.click("send")
    (_, first), (_, second), *_ = LESSON.chapters
    for visitor in (pupil, screen):
        until(visitor, "[data-id=chapters]")
        assert visitor.table.locator("[data-style=dots] button").count() == len(first)
        yield visitor, "step", "opens"
        visitor.answer(step, wordiest_miss(INFO, step, room.lang))
        yield visitor, "step", "wrong"
    screen.page.keyboard.press("ArrowDown")
    until(screen, "[data-onward]")
    yield screen, "step", "shown"
    pupil.do("retry")
    pupil.answer(step, step.solution)
    yield pupil, "step", "right"
    pupil.do(f"page:step:{first[-1].id}")
    pupil.answer(first[-1], first[-1].solution)
    pupil.do("finish")
    yield pupil, "chapter's end", ""
    pupil.do(pupil.table.locator("[data-onward]"))
    expect(pupil.control(f"page:step:{second[0].id}")).to_have_attribute("aria-pressed", "true")
    pupil.press(pupil.table.locator("[data-id=chapters] summary"))
    yield pupil, "chapters", ""
    assert pupil.axe() == []
    pupil.do(pupil.control("page:chapter:1"))  # which opens at its first unfinished step
    expect(pupil.control(f"page:step:{first[0].id}")).to_have_attribute("aria-pressed", "true")


def alone(room):
    room.teacher.click("free")
    pupil = room.pupil
    until(pupil, "select")
    pupil.do("page:part:practice")
    yield pupil, "practice", "opens"
    vote_on(pupil)
    yield pupil, "practice", "answered"
    pupil.do("page:part:play")
    yield pupil, "play", ""


def vote(room):
    room.teacher.click("tab:vote")
    room.teacher.pick_from("rule", INFO.rules["hearts.follow-suit"].title("en"))
    room.teacher.click("put")
    for visitor in (room.pupil, room.screen):
        until(visitor, "[data-kind=question]")
        yield visitor, "vote", "opens"
    vote_on(room.pupil)
    assert "おくりました" in room.pupil.said()
    yield room.pupil, "vote", "cast"
    room.screen.do("page:show")
    for visitor in (room.pupil, room.screen):
        until(visitor, ".ck-verdict")
        yield visitor, "vote", "revealed"


def shared_table(room):
    room.teacher.click("tab:tables")
    room.teacher.pick_from("pace", "Fast")
    room.teacher.click("form")
    until(room.pupil, "[data-kind=play] [data-key=hint]:not([aria-disabled])")
    yield room.pupil, "table", "opens"
    room.pupil.follow_the_hint()
    yield room.pupil, "table", "moved"


def results(room):
    teacher, pupil = room.teacher, room.pupil
    teacher.pick_from("course", cardlib.GAMES[TALLIED].title())
    teacher.click("tab:results")
    teacher.click("collect")
    until(pupil, "[data-style=typing]")
    yield pupil, "results", "opens"
    for digits in ("5", "99999"):
        for key in (*(f"page:digit:{digit}:" for digit in digits), "page:send:"):
            pupil.do(next(each for each in pupil.keys if each.startswith(key)))
    yield pupil, "results", "refused"
    until(room.screen, ".ck-settling-now")
    yield room.screen, "results", ""


def places(room):
    """Each visitor, with what they are looking at and how far it has got."""
    for part in (joining, own_lesson, chapter, alone, vote, shared_table, results):
        yield from part(room)


def open_room(stack, browser, home, lang):
    fix_luck(home)
    server = stack.enter_context(ClassServer(home, "--lesson", DATA / "own-lesson.toml"))
    teacher = Wire(server).open(server.teachers_link)
    stack.callback(teacher.close)
    pupil, screen = (stack.enter_context(Visitor(browser, lang, brisk=True)) for _ in range(2))
    screen.context.add_cookies([{"name": it.name, "value": it.value, "url": server.url} for it in teacher.cookies])
    screen.open(f"{server.url}projector?lang={lang}")
    return Room(server, teacher, pupil, screen, lang)


def test_nothing_is_off_the_screen_and_no_button_moves(browser, tmp_path):
    with ExitStack() as stack:
        room, faults, first_seen = open_room(stack, browser, tmp_path, "ja"), [], {}
        for visitor, place, state in places(room):
            who = "pupil" if visitor is room.pupil else "projector"
            found, buttons = visitor.at_each_size(CORNERS)
            found += [
                f"{it} moved" for it, box in buttons.items() if first_seen.setdefault((who, place, it), box) != box
            ]
            faults += [f"{who}, {place} {state}: {fault}" for fault in found]
        assert faults == []
        for visitor in (room.pupil, room.screen):
            assert (visitor.table.get_attribute("data-quiet"), visitor.errors) == ("", [])


def test_the_teacher_leads_without_scrolling(browser, tmp_path):
    with ExitStack() as stack:
        server = stack.enter_context(ClassServer(tmp_path))
        teacher, screen = (
            stack.enter_context(Visitor(browser, "ja", {"width": 1366, "height": 657})) for _ in range(2)
        )
        for visitor, role in ((teacher, "teacher"), (screen, "projector")):
            Wire(server, jar := CookieJar()).load(server.teachers_link)
            visitor.context.add_cookies([{"name": it.name, "value": it.value, "url": server.url} for it in jar])
            visitor.open(f"{server.url}{role}?lang=ja")
        teacher.choose("page:course", INFO.title("ja"))
        teacher.do("page:stage:1")
        for at, step in enumerate([*map(LESSON.find, ("follow-suit", "trick", "hearts-cost"))] * 2):
            pupil = Wire(server).open("/", code=server.setting("code"), nickname=f"{NAME}{at}")
            stack.callback(pupil.close)
            pupil.click(f"step:{step.id}")
            for _ in range(2):
                pupil.do("retry")
                pupil.answer(step, step.mistakes[0].answer)
        expect(teacher.table.locator("[data-id=stuck]")).to_contain_text("（6人）")
        for part in ("top", "stages", "stage", "stuck"):
            expect(teacher.table.locator(f".ck-group[data-id={part}]")).to_be_in_viewport(ratio=1)
        assert teacher.axe() == []
        faults = []
        for key, shown in (
            ("stuck:hearts.follow-suit", ".ck-held[data-key='hand:H5']"),
            ("slip:reveal", ".ck-verdict"),
            ("stage:5", "[data-id=tables]"),
            ("next", ".ck-settling-plot"),
            ("stage:7", "[data-id=rules]"),
        ):
            teacher.do(f"page:{key}")
            until(screen, shown)
            faults += [f"{key}, {fault}" for fault in screen.at_each_size(CORNERS)[0]]
        teacher.page.set_viewport_size({"width": 360, "height": 640})
        assert teacher.page.evaluate("document.documentElement.scrollWidth") <= 360
        assert (faults, teacher.errors, screen.errors) == ([], [], [])
