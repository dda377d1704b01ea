"""The lab notebooks and their solutions, from the lab files in a game's folder. See docs/develop/lab-notebooks.md."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from cardlib.authoring.definition import definition, lab_file
from cardlib.core.info import GameInfo
from cardlib.games import GAMES
from cardlib.publish.cells import NOTEBOOK_ONLY, Cell, Page, Writer, registering
from cardlib.text.words import LANGUAGES

Lab = dict[str, Any]
BILINGUAL = re.compile("«([^«|»]*)\\|([^«|»]*)»")
"""In code, a label or a comment is written «日本語|English»."""


def labs(games: Iterable[str] = GAMES.built_in) -> list[tuple[GameInfo, Lab]]:
    """In the order of their names, which begin with a number. A game's further labs have an `id`."""
    found = [
        (info, lab | {"id": name})
        for info in map(GAMES.__getitem__, games)
        for name in (None, *definition(info).activities().more_labs)
        if (lab := lab_file(info, name))
    ]
    return sorted(found, key=lambda pair: pair[1]["name"])


def listing(writer: Writer, games: Iterable[str]) -> str:
    """For the home page."""
    lang = writer.lang
    lines = [f"1. [{lab['title'][lang]}](lab/{lab['name']}.ipynb) · {lab['topic'][lang]}" for _, lab in labs(games)]
    return f"## {writer.say('lab.heading')}\n\n{writer.say('lab.pitch')}\n\n" + "\n".join(lines)


def lab_pages(writer: Writer, games: Iterable[str]) -> Iterator[Page]:
    for info, lab in labs(games):
        yield _lab(writer, info, lab)
        yield _solutions(writer, info, lab)


def _code(source: str, lang: str) -> str:
    return BILINGUAL.sub(lambda found: found[1 + LANGUAGES.index(lang)], source).strip()


def written_cells(parts: Iterable[dict[str, Any]], lang: str) -> Iterator[Cell]:
    for count, part in enumerate(parts, 1):
        yield Cell(f"text-{count}", "markdown", part[lang].strip(), {})
        for at, source in enumerate(part.get("code", ()), 1):
            yield Cell(f"code-{count}-{at}", "code", _code(source, lang), {})


def _about(writer: Writer, info: GameInfo, title: str, path: str) -> dict[str, Any]:
    up = "../" * path.count("/")
    about = writer.about(title, path.removesuffix(".ipynb"))
    about.update(lab=info.id, home=f"{up}index.ipynb")
    for other in about["languages"]:
        other["href"] = up + other["href"]
    about["words"]["jupyter"] = writer.voice.word("lab.jupyter")
    return about


def _links(writer: Writer, about: dict[str, Any], note: str = "") -> Cell:
    links = [f"[{writer.say('page.home')}]({about['home']})"]
    links += [f"[{other['name']}]({other['href']})" for other in about["languages"]]
    return Cell("links", "markdown", f"{' · '.join(links)}\n\n{note}".strip(), NOTEBOOK_ONLY)


def _lab(writer: Writer, info: GameInfo, lab: Lab) -> Page:
    lang, word, name = writer.lang, writer.voice.word, lab["name"]
    about = _about(writer, info, lab["title"][lang], f"lab/{name}.ipynb")
    games = " · ".join(f"[{GAMES[game].title(lang)}](../{game}.ipynb)" for game in lab.get("games", [info.id]))
    head = f"# {lab['title'][lang]}\n\n{word('lab.topic')} {lab['topic'][lang]}\n\n{word('lab.rules')} {games}"
    which = f', lab="{lab["id"]}"' if lab["id"] else ""
    start = f'{registering(info)}lang = "{lang}"\ncheck = cardlib.exercises("{info.id}", lang{which})'
    cells = [
        Cell("title", "markdown", head, {}),
        _links(writer, about, word("lab.run")),
        Cell("imports", "code", lab["imports"].strip(), {}),
        Cell("setup", "code", start, {}),
    ]
    cells += written_cells(lab["cells"], lang)
    cells.append(Cell("exercises", "markdown", f"## {word('lab.exercises')}\n\n{word('lab.how')}", {}))
    for count, exercise in enumerate(lab["exercises"], 1):
        text = f"### {word('lab.exercise', n=count)}\n\n{exercise[lang].strip()}"
        cells.append(Cell(f"exercise-{count}", "markdown", text, {}))
        cells.append(Cell(f"answer-{count}", "code", _code(exercise["start"], lang), {}))
    cells.append(Cell("solutions", "markdown", f"[{word('lab.solutions')} ›](solutions/{name}.ipynb)", {}))
    return Page(f"{lang}/lab/{name}.ipynb", about, cells)


def _solutions(writer: Writer, info: GameInfo, lab: Lab) -> Page:
    lang, word, name = writer.lang, writer.voice.word, lab["name"]
    title = word("lab.solutions-to", title=lab["title"][lang])
    about = _about(writer, info, title, f"lab/solutions/{name}.ipynb")
    head = f"# {title}\n\n{word('lab.paste')} [{word('lab.back')} ›](../{name}.ipynb)"
    cells = [Cell("title", "markdown", head, {}), _links(writer, about)]
    for count, exercise in enumerate(lab["exercises"], 1):
        code = f"```python\n{_code(exercise['solution'], lang)}\n```"
        text = f"## {word('lab.exercise', n=count)}\n\n{exercise['why'][lang].strip()}\n\n{code}"
        cells.append(Cell(f"solution-{count}", "markdown", text, {}))
    return Page(f"{lang}/lab/solutions/{name}.ipynb", about, cells)
