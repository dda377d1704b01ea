"""The ``cardlib`` command."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

import typer

from cardlib.core.errors import CardlibError, SetupError
from cardlib.publish import binder, servers

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

Port = Annotated[int | None, typer.Option(min=0, max=65535, help="The port to listen on. By default, a free one.")]
Browser = Annotated[bool, typer.Option(help="Open a browser.")]


@app.callback(invoke_without_command=True)
def dashboards(context: typer.Context, port: Port = None, browser: Browser = True) -> None:
    """Learn card games by playing them. With no command, serves the dashboards to this computer alone."""
    context.obj = port, browser
    if context.invoked_subcommand is None:
        servers.serve(port, browser, lambda address: typer.echo(f"cardlib is at {address} (Ctrl+C stops it)"))


@app.command()
def lab(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="Where your copy is kept.")] = Path("cardlib-notebooks"),
    port: Port = None,
    browser: Browser = True,
) -> None:
    """Open an editable copy of the notebooks in JupyterLab. Files already there are never overwritten."""
    added, kept = servers.copy_notebooks(folder)
    typer.echo(f"Your notebooks are in {folder.resolve()} ({len(added)} newly copied).")
    for path in kept:
        typer.echo(f"Kept your {path.relative_to(folder)}. Delete or rename it to get a fresh copy.")
    outer_port, outer_browser = context.obj
    servers.lab(folder, outer_port if port is None else port, browser and outer_browser)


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
    games: Annotated[list[str] | None, typer.Argument(help="Game ids. By default, all.")] = None,
    into: Annotated[Path | None, typer.Option(help="By default, the notebooks that cardlib serves.")] = None,
) -> None:
    """Check the lessons, and write the notebooks from them. For those who change a game."""
    from cardlib.publish.build import build as build_notebooks

    for path in build_notebooks(into or servers.notebooks(), games or ()):
        typer.echo(path)


@app.command("print")
def print_pages(
    game: Annotated[str, typer.Argument(help="A game's id.")],
    lang: Annotated[str, typer.Option(help="en or ja.")] = "en",
    seed: Annotated[int | None, typer.Option(help="A sheet number, to print it again. By default, a new one.")] = None,
    into: Annotated[Path, typer.Option(help="The folder to write in.")] = Path("cardlib-printouts"),
) -> None:
    """Write a lesson plan, a worksheet and its answer key, to print on A4. No file is ever overwritten."""
    from cardlib.publish import paper

    number = paper.new_number() if seed is None else seed
    typer.echo(paper.report(paper.write(game, lang, number, into), lang, number))


@app.command()
def tournament(
    folder: Annotated[Path, typer.Argument(help="Holds a .py file for each entrant, which defines bot(view, rng).")],
    game: Annotated[str, typer.Option(help="A game's id.")],
    rounds: Annotated[int, typer.Option(help="In each, every bot plays one deal from every seat.")] = 100,
    players: Annotated[int | None, typer.Option(help="At each table. By default, the game's usual number.")] = None,
    option: Annotated[list[str] | None, typer.Option(help="One of the game's options, as deals=1.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a tournament.")] = None,
    timeout: Annotated[float, typer.Option(help="The seconds allowed for one move.")] = 5,
    lang: Annotated[str, typer.Option(help="en or ja.")] = "en",
    csv: Annotated[Path | None, typer.Option(help="Also write the standings to this file.")] = None,
) -> None:
    """Rank a folder of bots. THIS RUNS THE CODE IN EVERY FILE, with all your rights: read the files first."""
    import cardlib
    from cardlib.lab.tournaments import lab_voice

    options: dict[str, Any] = cardlib.GAMES[game].read_options(option or ())
    typer.echo(lab_voice(lang).word("running", folder=str(folder.resolve())), err=True)
    standings = cardlib.tournament(game, folder, rounds, seed, players=players, timeout=timeout, lang=lang, **options)
    typer.echo(repr(standings))
    if csv:
        try:
            standings.save(csv)
        except OSError as error:
            raise SetupError("lab.cannot-write", path=str(csv), cause=error.strerror) from None


def main() -> None:
    try:
        app(prog_name="cardlib")
    except CardlibError as error:
        typer.echo(f"{error.explain('en')}\n{error.explain('ja')}", err=True)
        raise SystemExit(2) from None
