"""The HTML of the class's three pages, by the dashboard's own template, and the files that they load."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

import jinja2

from cardlib import web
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
def front_end() -> str:
    """The folder of a page's files. The modules are in one, since a whole class asks for them at once."""
    files, static = web.read(), servers.TEMPLATE / "static"
    own = {name: (static / name).read_text(encoding="utf-8") for name in ("page.js", "page.css", "icon.svg")}
    return web_route.folder_for(own | {"modules.js": files["notebook/modules.js"], "files.json": json.dumps(files)})


@cache
def page(role: str, lang: str) -> str:
    word, folder = speaking(lang).plain, f"/{front_end()}"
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
            line=f"/line/{role}?lang={lang}&front={front_end()}",
            screen=SCREEN,
        )
    )
