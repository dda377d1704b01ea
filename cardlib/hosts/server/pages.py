"""The HTML of the class's three pages, by the dashboard's own template, and the files that they load."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from cardlib.classroom.words import say, speaking
from cardlib.hosts.server.switchboard import SCREEN
from cardlib.publish import servers, web_route
from cardlib.text.words import LANGUAGES

HERE = Path(__file__).parent


@cache
def templates() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader([HERE, servers.TEMPLATE])
    made = jinja2.Environment(loader=loader, autoescape=jinja2.select_autoescape(), extensions=["jinja2.ext.do"])
    made.filters |= {"markdown2html": str, "strip_ansi": str}  # these pages have no cells
    return made


@cache
def front_end() -> dict[str, Any]:
    """The folder of the files, whose name changes with them, and the modules that every page needs."""
    own = (servers.TEMPLATE / "static" / name for name in ("page.js", "page.css", "icon.svg"))
    return web_route.offer("link.js", {file.name: file.read_text(encoding="utf-8") for file in own})


@cache
def page(role: str, lang: str) -> str:
    word, folder = speaking(lang).plain, f"/{front_end()['folder']}"
    title, others = word(say(f"title.{role}")), (other for other in LANGUAGES if other != lang)
    about = {
        "lang": lang,
        "title": title,
        "home": f"/{role}?lang={lang}",
        "languages": [
            {"lang": other, "name": speaking(other).plain(say("page.language")), "href": f"/{role}?lang={other}"}
            for other in others
        ],
        "words": {"home": title, "loading": word(say("page.loading"))},
    }
    return (
        templates()
        .get_template("class.html.j2")
        .render(
            nb={"metadata": {"cardlib": about}, "cells": []},
            resources={"metadata": {}},
            static_url=lambda name: folder + name,
            cell_generator=lambda *_: (),
            modules=front_end()["modules"],
            line=f"/line/{role}?lang={lang}&front={front_end()['folder']}",
            screen=SCREEN,
        )
    )
