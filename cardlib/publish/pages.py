"""What each notebook says, cell by cell. Everything comes from the games' own files."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.core.phrases import common_terms
from cardlib.games import GAMES, in_order
from cardlib.lessons.fitting import lesson_for
from cardlib.lessons.reader import built_in
from cardlib.publish.cells import (
    NOTEBOOK_ONLY,
    Cell,
    Page,
    Writer,
    chapter_titles,
    language_link,
    markdown_link,
    registering,
)
from cardlib.publish.in_python import in_python
from cardlib.publish.labs import lab_pages, labs, listing
from cardlib.publish.make import make_page
from cardlib.publish.terms import TERMS, anchors, entries, headings, words
from cardlib.screens.choice import shown
from cardlib.screens.home import CHECK, facts
from cardlib.screens.wording import ui
from cardlib.text.words import LANGUAGES, Words

TABS = ["learn", "practice", "play", "real", "explore", "rules", "ours"]


def _in(part: str, **place: str) -> dict[str, Any]:
    return {"cardlib": {"part": part, **place}}


def pages(added: Collection[str] = ()) -> Iterator[Page]:
    """Those of our own games, and of the `added` ones."""
    games = in_order([*GAMES.built_in, *added])
    yield _front_door(games)
    for writer in map(Writer, LANGUAGES):
        yield _home(writer, games)
        yield _glossary(writer, games)
        yield _projector(writer, games)
        yield make_page(writer)
    for info in games:
        yield from pages_of(info)


def pages_of(info: GameInfo) -> Iterator[Page]:
    for lang in LANGUAGES:
        yield game_page(Writer(lang, info), info)
        yield from lab_pages(Writer(lang), [info.id])


def _opening(games: Sequence[GameInfo]) -> str:
    """The start of a cell that lists the games. One that has broken or moved must not cost the page its others."""
    lines = [f"with suppress(cardlib.SetupError):\n    {line}" for line in map(registering, games) if line]
    return "from contextlib import suppress\n\n" * bool(lines) + "import cardlib\n\n" + "".join(lines)


def _front_door(games: Sequence[GameInfo]) -> Page:
    languages = [language_link(lang, f"{lang}/index.ipynb") for lang in LANGUAGES]
    about = Writer("en").about("cardlib", "index") | {"languages": languages}
    welcome = " · ".join(f"[{Writer(link['lang']).say('book.welcome')}]({link['href']})" for link in languages)
    cells = [
        Cell("welcome", "markdown", f"# {welcome}", {}),
        Cell("games", "code", f"{_opening(games)}cardlib.home()", {}),
    ]
    return Page("index.ipynb", about, cells)


def _home(writer: Writer, games: Sequence[GameInfo]) -> Page:
    say, ids = writer.say, [info.id for info in games]
    about = writer.about("cardlib", "index")
    about["words"]["home"] = "cardlib"
    links = "\n".join(f"- [{say(info.name)}]({info.id}.ipynb): {say(info.summary)}" for info in games)
    pages = " · ".join(f"[{say(f'book.{name}')}]({name}.ipynb)" for name in ("projector", "glossary", "make-your-own"))
    in_python = " · ".join(f"[{say(lab.get('label', info.name))}](lab/{lab['name']}.ipynb)" for info, lab in labs(ids))
    cells = [
        Cell("welcome", "markdown", f"# {say('book.welcome')}", {}),
        writer.header(about),
        Cell("games", "code", f'{_opening(games)}cardlib.home("{writer.lang}")', {}),
        Cell("adults", "markdown", f"## {say(ui('home.adults'))}\n\n{pages}\n\n{say(ui('home.labs'))} {in_python}", {}),
        Cell("labs", "markdown", listing(writer, ids), NOTEBOOK_ONLY),
        Cell("listing", "markdown", f"## {say('book.notebooks')}\n\n{links}", NOTEBOOK_ONLY),
    ]
    return Page(f"{writer.lang}/index.ipynb", about, cells)


def _projector(writer: Writer, games: Sequence[GameInfo]) -> Page:
    about = writer.about(writer.voice.word("book.projector"), "projector")
    cells = [
        Cell("title", "markdown", f"# {writer.say('book.projector')}\n\n{writer.say('book.arrows')}", NOTEBOOK_ONLY),
        writer.header(about),
        Cell("projector", "code", f'{_opening(games)}cardlib.projector(lang="{writer.lang}")', {}),
    ]
    return Page(f"{writer.lang}/projector.ipynb", about, cells)


def _glossary(writer: Writer, games: Sequence[GameInfo]) -> Page:
    say = writer.say
    about = writer.about(writer.voice.word("book.glossary"), "glossary")
    links = [f"[{say('page.home')}](index.ipynb)", *map(markdown_link, about["languages"])]
    cells = [
        Cell("title", "markdown", f"# {say('book.glossary')}", {}),
        Cell("links", "markdown", " · ".join(links), NOTEBOOK_ONLY),
    ]
    sections = [("common", say("book.common"), common_terms(), words(common_terms()))]
    for info in (info for info in games if info.terms):
        sections.append((info.id, f"[{say(info.name)}]({info.id}.ipynb)", info.terms, headings(info)))
    for section, title, terms, named in sections:
        cells.append(
            Cell(f"terms-{section}", "markdown", f"## {title}\n\n{entries(writer.voice, terms, named)}", TERMS)
        )
    about["anchors"] = anchors(writer.lang, *(named for *_, named in sections))
    return Page(f"{writer.lang}/glossary.ipynb", about, cells)


def game_page(writer: Writer, info: GameInfo) -> Page:
    say, lang, steps = writer.say, writer.lang, built_in(info).steps
    check: dict[str, Any] = {"id": CHECK, "title": writer.voice.word("page.check"), "mark": "★"}
    check["chapter"] = writer.read(Words("page.check"))
    named = words(info.glossary.terms)
    glossary = entries(writer.voice, info.glossary.terms, named)
    about = writer.about(info.title(lang), info.id) | {
        "anchors": anchors(lang, headings(info), named),
        "game": info.id,
        "heading": writer.read(info.name),
        "tabs": TABS,
        "chosen": shown(Ours(info), lang),
        "steps": [*writer.contents(built_in(info), lesson_for(Ours(info))), check],
    }
    summary = f"{say(info.summary)}\n\n{' · '.join(map(say, facts(info)))}"
    setup = f'import cardlib\n\n{registering(info)}lesson = cardlib.lesson("{info.id}", lang="{lang}", prose=False)'
    cells = [
        Cell("title", "markdown", f"# {say(info.name)}\n\n{summary}", NOTEBOOK_ONLY),
        writer.header(about),
        Cell("setup", "code", setup, {"tags": ["run-with-next"]}),
    ]
    namesake = ""
    if info.namesake:
        other = GAMES[info.namesake["game"]]
        namesake = f"\n\n> {say(info.namesake['text'])} [{say(other.name)} ›]({other.id}.ipynb)"
    chapters = chapter_titles(built_in(info))
    for number, step in enumerate(steps, 1):
        place = _in("learn", step=step.id)
        if step.id in chapters:
            cells.append(Cell(f"chapter-{step.id}", "markdown", f"## {say(chapters[step.id])}", NOTEBOOK_ONLY))
        more = (writer.prose(step.more) if step.more else "") + namesake * (number == 1)
        text = f"### {number}. {say(step.title)}\n\n{writer.prose(step.text)}{writer.folded(more)}"
        cells.append(Cell(f"text-{step.id}", "markdown", text, place))
        cells.append(Cell(f"step-{step.id}", "code", f'lesson.step("{step.id}")', place))
    cells += [
        Cell("check-text", "markdown", f"## {say('page.check')}\n\n{say('book.check')}", _in("learn", step=CHECK)),
        Cell("check", "code", "lesson.check()", _in("learn", step=CHECK)),
        Cell("practice-text", "markdown", f"## {say('page.practice')}\n\n{say('book.practice')}", NOTEBOOK_ONLY),
        Cell("practice", "code", f'cardlib.practice("{info.id}", lang="{lang}")', _in("practice")),
        Cell("play-text", "markdown", f"## {say('page.play')}\n\n{say('book.play')}", NOTEBOOK_ONLY),
        Cell("play", "code", f'cardlib.play("{info.id}", lang="{lang}")', _in("play")),
        Cell("real-text", "markdown", f"## {say('page.real')}\n\n{say('book.real')}", NOTEBOOK_ONLY),
        Cell("real", "code", f'cardlib.real_cards("{info.id}", lang="{lang}")', _in("real")),
        Cell("explore-text", "markdown", f"## {say('page.explore')}\n\n{say('book.explore')}", NOTEBOOK_ONLY),
        Cell("explore", "code", f'cardlib.explore("{info.id}", lang="{lang}")', _in("explore")),
        Cell("rules", "markdown", f"## {say('page.rules')}\n\n{summary}{namesake}", _in("rules")),
        *_rules(writer, info),
        Cell("ours-text", "markdown", f"## {say('page.ours')}\n\n{say('book.ours')}", NOTEBOOK_ONLY),
        Cell("ours", "code", f'cardlib.our_rules("{info.id}", lang="{lang}")', _in("ours")),
        Cell("words", "markdown", f"## {say('page.words')}\n\n{glossary}", _in("words") | TERMS),
        *in_python(writer, info),
    ]
    return Page(f"{lang}/{info.id}.ipynb", about, cells)


def _rules(writer: Writer, info: GameInfo) -> Iterator[Cell]:
    say, (_, usual) = writer.say, info.settle(None, {})
    for rule in info.rules.values():
        name = rule.id.partition(".")[2]
        mark = Words("book.house" if rule.house else "book.option", title=rule.heading)
        title = say(rule.heading if rule.in_force(usual) else mark)
        spoilers = (it for it in info.spoilers if info.options[it.option].rule == rule.id)
        warning = "".join(f"\n\n⚠ {say(spoiler.text)}" for spoiler in spoilers)
        ruling = f"\n\n> {say(ui('ruling'))} {say(rule.reason)}" if rule.reason else ""
        yield Cell(
            f"rule-{name}",
            "markdown",
            f"### {title}\n\n{writer.prose(rule.statement)}{warning}{ruling}",
            _in("rules", rule=name),
        )
    if info.tips:
        tips = "\n".join(f"- {writer.prose(tip)}" for tip in info.tips)
        yield Cell("tips", "markdown", f"## {say('book.tips')}\n\n{tips}", _in("rules"))
