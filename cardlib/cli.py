"""The ``cardlib`` command."""

from __future__ import annotations

import os
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from cardlib.core.errors import CardlibError, SetupError
from cardlib.games import FOLDERS, GAMES
from cardlib.publish import added, binder, copies, servers

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

Port = Annotated[int | None, typer.Option(min=0, max=65535, help="The port to listen on. By default, a free one.")]
Browser = Annotated[bool, typer.Option(help="Open a browser.")]
Options = Annotated[list[str] | None, typer.Option(help="One of the game's options, as deals=1.")]
Rounds = Annotated[int, typer.Option(help="In each, every bot plays one deal from every seat.")]
Players = Annotated[int | None, typer.Option(help="At each table. By default, the game's usual number.")]
Timeout = Annotated[float, typer.Option(help="The seconds allowed for one move.")]
Preset = Annotated[str | None, typer.Option(help="One of the game's presets. An --option overrides it.")]


def _options(game: str, typed: list[str] | None, preset: str | None) -> dict[str, Any]:
    return GAMES[game].read_options(typed or ()) | ({"preset": preset} if preset else {})


@app.callback(invoke_without_command=True)
def dashboards(
    context: typer.Context,
    port: Port = None,
    browser: Browser = True,
    folder: Annotated[Path | None, typer.Option(help="Serve your own copy of the notebooks.")] = None,
    register: Annotated[
        list[Path] | None, typer.Option(metavar="FOLDER", help="Add the game in this folder, for any command.")
    ] = None,
) -> None:
    """Learn card games by playing them. With no command, serves the dashboards to this computer alone."""
    context.obj = port, browser
    for game in register or ():
        listed = os.environ.get(FOLDERS), str(GAMES.register(game).folder)
        os.environ[FOLDERS] = os.pathsep.join(filter(None, listed))
    if context.invoked_subcommand is None:
        own = copies.checked(folder) if folder else None

        def tell(address: str) -> None:
            notices = copies.notices(own, servers.notebooks(), address)
            typer.echo("\n".join([f"cardlib is at {address} (Ctrl+C stops it)", *notices]))

        with nullcontext(own) if own else added.site() as site:
            servers.serve(port, browser, tell, folder=site)
    elif folder and context.invoked_subcommand not in ("lab", "site"):
        raise SetupError("copy.command", command=context.invoked_subcommand)


def _own_copy(context: typer.Context, folder: Path | None) -> Path | None:
    """It may be named before the command or after it."""
    outer = context.find_root().params["folder"]
    if folder and outer and folder.resolve() != Path(outer).resolve():
        raise SetupError("copy.two", folders=[str(outer), str(folder)])
    return folder or (outer and Path(outer))


@app.command()
def lab(
    context: typer.Context,
    folder: Annotated[Path | None, typer.Argument(help=f"Where your copy is kept. By default, {copies.USUAL}.")] = None,
    port: Port = None,
    browser: Browser = True,
) -> None:
    """Open an editable copy of the notebooks in JupyterLab. Files already there are never overwritten."""
    folder = _own_copy(context, folder) or Path(copies.USUAL)
    copied, kept = added.copy_notebooks(folder)
    typer.echo(f"Your notebooks are in {folder.resolve()} ({len(copied)} newly copied).")
    for path in kept:
        typer.echo(f"Kept your {path.relative_to(folder)}. Delete or rename it to get a fresh copy.")
    typer.echo(f'To serve them as dashboards: cardlib --folder "{folder.resolve()}"')
    outer_port, outer_browser = context.obj
    servers.lab(folder, outer_port if port is None else port, browser and outer_browser)


@app.command()
def site(
    context: typer.Context,
    into: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or one that this command wrote.")],
    folder: Annotated[Path | None, typer.Option(help="Your own copy of the notebooks, in place of ours.")] = None,
    lesson: Annotated[list[Path] | None, typer.Option(help="A lesson file of your own, to add.")] = None,
    pyodide: Annotated[Path | None, typer.Option(help="Pyodide's core archive, in place of fetching it.")] = None,
) -> None:
    """Write the kit as a static site, which any file server can serve. Python runs in the visitor's browser."""
    from cardlib.core.voice import Voice
    from cardlib.hosts.browser.site import build

    for notice in build(into, _own_copy(context, folder), lesson or (), pyodide):
        typer.echo("\n".join(Voice(lang).plain(notice) for lang in ("en", "ja")))


@app.command("class")
def classroom(
    context: typer.Context,
    host: Annotated[
        str, typer.Option(help="The address to listen on. By default, all of this computer's.")
    ] = "0.0.0.0",
    port: Port = None,
    lang: Annotated[str | None, typer.Option(help="ja or en. By default, the computer's language.")] = None,
    data: Annotated[Path | None, typer.Option(help="The class file. Give each class its own.")] = None,
    pupils: Annotated[int, typer.Option(min=1, max=200, help="The most who can join.")] = 40,
    lesson: Annotated[list[Path] | None, typer.Option(help="A lesson file of your own, to offer too.")] = None,
    browser: Browser = True,
) -> None:
    """Run a lesson for a class: serves the kit to your NETWORK, and opens the teacher's page."""
    from cardlib.classroom import courses
    from cardlib.classroom.words import own_language, speaking
    from cardlib.hosts.server import app

    voice = speaking(lang or own_language())
    settings = {"lang": voice.lang, "most": pupils, "lessons": courses.read_files(lesson or ())}
    outer_port, outer_browser = context.obj
    port, browser = outer_port if port is None else port, browser and outer_browser
    app.serve(data, host, port, settings, browser, lambda words: typer.echo(voice.plain(words)))


@app.command()
def lesson(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="Your lesson file.", readable=False)],
    new: Annotated[str | None, typer.Option(metavar="GAME", help="Write an example for this game into FILE.")] = None,
    check: Annotated[bool, typer.Option("--check", help="Only check the file.")] = False,
    write: Annotated[bool, typer.Option("--write", help="Only check it and write the notebook.")] = False,
    game: Annotated[str | None, typer.Option(help="The game, if the file names none.")] = None,
    port: Port = None,
    browser: Browser = True,
) -> None:
    """Check a lesson of your own, write its notebook beside it, and serve its dashboard to this computer alone."""
    from cardlib.publish import own_command

    if new is not None:
        raise typer.Exit(own_command.start(file, new))
    port, browser = context.obj[0] if port is None else port, browser and context.obj[1]
    serve = not (check or write)
    raise typer.Exit(own_command.run(file, game, write=write or serve, serve=serve, port=port, browser=browser))


@app.command("binder")
def binder_links(
    repository: Annotated[str, typer.Argument(help="The public address of your copy, or OWNER/REPO on GitHub.")],
    ref: Annotated[str, typer.Option(help="A branch, tag or commit.")] = "HEAD",
) -> None:
    """Print the Binder links for a public copy of this repository."""
    for name, link in binder.links(repository, ref).items():
        typer.echo(f"{name}: {link}")


@app.command()
def build(
    games: Annotated[
        list[str] | None, typer.Argument(help="Game ids, or folders of your own games. By default, all.")
    ] = None,
    into: Annotated[Path | None, typer.Option(help="By default, the notebooks that cardlib serves.")] = None,
) -> None:
    """Check the lessons, and write the notebooks from them. A game of your own needs --into."""
    for path in added.build(into, games or ()):
        typer.echo(path)


@app.command("print")
def print_pages(
    game: Annotated[str, typer.Argument(help="A game's id.")],
    lang: Annotated[str, typer.Option(help="en or ja.")] = "en",
    seed: Annotated[int | None, typer.Option(help="A sheet number, to print it again. By default, a new one.")] = None,
    into: Annotated[Path, typer.Option(help="The folder to write in.")] = Path("cardlib-printouts"),
    option: Options = None,
    preset: Preset = None,
) -> None:
    """Write a lesson plan, a worksheet and its answer key, to print on A4. No file is ever overwritten."""
    from cardlib.publish import paper

    number = paper.new_number() if seed is None else seed
    typer.echo(paper.report(paper.write(game, lang, number, into, **_options(game, option, preset)), lang, number))


@app.command()
def tournament(
    folder: Annotated[
        Path, typer.Argument(help="A folder or zip with a .py file, notebook, folder or zip for each entrant.")
    ],
    game: Annotated[str, typer.Option(help="A game's id.")],
    rounds: Rounds = 100,
    players: Players = None,
    option: Options = None,
    preset: Preset = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a tournament.")] = None,
    timeout: Timeout = 5,
    lang: Annotated[str, typer.Option(help="en or ja.")] = "en",
    csv: Annotated[Path | None, typer.Option(help="Also write the standings to this file, which must be new.")] = None,
    reports: Annotated[Path | None, typer.Option(help="Write a report for each entry into this new folder.")] = None,
) -> None:
    """Rank a folder of bots. THIS RUNS THE CODE IN EVERY FILE, with all your rights: read the files first."""
    import cardlib
    from cardlib.lab.tournament.writing import check_new_file, lab_voice

    options = _options(game, option, preset)
    for path in filter(None, (csv, reports)):
        check_new_file(path)
    word = lab_voice(lang).word
    typer.echo(word("running", folder=str(folder.resolve())), err=True)
    standings = cardlib.tournament(game, folder, rounds, seed, players=players, timeout=timeout, lang=lang, **options)
    typer.echo(repr(standings))
    if csv:
        standings.save(csv, overwrite=False)
    if reports:
        standings.save_reports(reports)
    typer.echo(word("saved" if reports else "unsaved", folder=str(reports)), err=True)


@app.command("check-bot")
def check_bot(
    entry: Annotated[Path, typer.Argument(help="What you will hand in: a .py file, notebook, folder or zip.")],
    game: Annotated[str, typer.Option(help="A game's id.")],
    rounds: Rounds = 5,
    players: Players = None,
    option: Options = None,
    preset: Preset = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a check.")] = None,
    timeout: Timeout = 5,
    lang: Annotated[str, typer.Option(help="en or ja.")] = "en",
) -> None:
    """Try your bot as a tournament would, before you hand it in. It runs the code, and exits with 1 if that fails."""
    import cardlib

    options = _options(game, option, preset)
    report = cardlib.check_bot(game, entry, rounds, seed, players=players, timeout=timeout, lang=lang, **options)
    typer.echo(repr(report))
    raise typer.Exit(0 if report.ok else 1)


def main() -> None:
    # jsonschema would spend seconds compiling this optional package's grammar, for a format that Jupyter never uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    try:
        app(prog_name="cardlib")
    except CardlibError as error:
        typer.echo(f"{error.explain('en')}\n{error.explain('ja')}", err=True)
        raise SystemExit(2) from None
