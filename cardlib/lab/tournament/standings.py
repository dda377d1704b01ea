"""A tournament's result, shown in either language and saved for a spreadsheet."""

import csv
import html
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import pandas as pd

from cardlib.core.errors import BotError, SetupError
from cardlib.core.voice import Voice
from cardlib.text.spreadsheet import as_text
from cardlib.text.words import flatten, read_toml

MOST_ENTRANTS = 200


def lab_voice(lang: str) -> Voice:
    return Voice(lang, dict(flatten(read_toml(Path(__file__).with_name("text.toml")))))


@contextmanager
def _writing(path: str | PathLike[str]) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise SetupError("lab.exists", path=str(path)) from None
    except OSError as error:
        raise SetupError("lab.cannot-write", path=str(path), cause=error.strerror) from None


def check_new_file(path: Path) -> None:
    """Refuse a file that exists or cannot be made, before a long run and not after it."""
    with _writing(path):
        path.touch(exist_ok=False)
        path.unlink()


@dataclass(repr=False)
class Standings:
    """What :func:`cardlib.tournament` returns."""

    table: pd.DataFrame  #: rank, bot, edge, low, high, won, games, clear; the best first
    games: pd.DataFrame  #: the rows of every game that counted, as from `simulate`
    forfeits: dict[str, BotError]  #: by name; each can `.explain(lang)`
    lang: str

    def _shown(self) -> pd.DataFrame:
        word, table = lab_voice(self.lang).word, self.table
        intervals = [
            word("standings.alike" if low == high else "standings.from-to", low=f"{low:+.2f}", high=f"{high:+.2f}")
            for low, high in zip(table.low, table.high, strict=True)
        ]
        verdicts = [word("standings.yes" if clear else "standings.no") for clear in table.clear]
        columns = {
            "rank": table["rank"],
            "bot": table.bot,
            "edge": [f"{edge:+.2f}" for edge in table.edge],
            "interval": intervals,
            "won": [f"{share:.0%}" for share in table.won],
            "clear": [*verdicts[:-1], ""],
        }
        return pd.DataFrame({word(f"standings.{name}"): column for name, column in columns.items()})

    def _notes(self) -> list[str]:
        word = lab_voice(self.lang).word
        reports = [word("standings.forfeit", report=error.explain(self.lang)) for error in self.forfeits.values()]
        return [word("standings.method" if len(self.table) else "standings.nobody"), *reports]

    def __repr__(self) -> str:
        with pd.option_context("display.unicode.east_asian_width", True):
            table = [self._shown().to_string(index=False)] if len(self.table) else []
        return "\n".join([*table, "", *self._notes()]).strip("\n")

    def _repr_html_(self) -> str:
        table = self._shown().to_html(index=False, escape=True) if len(self.table) else ""
        return table + "".join(f"<p>{html.escape(note)}</p>" for note in self._notes())

    def save(self, path: str | PathLike[str], *, overwrite: bool = True) -> None:
        """Write the table and the forfeits as a CSV file that Excel opens properly, in Japanese too."""
        with _writing(path), Path(path).open("w" if overwrite else "x", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            writer.writerow([*self.table.columns, "forfeit"])
            writer.writerows([*map(as_text, row), ""] for row in self.table.round(4).itertuples(index=False))
            blanks = [""] * (self.table.shape[1] - 2)
            for name, error in self.forfeits.items():
                writer.writerow(["", as_text(name), *blanks, as_text(error.explain(self.lang))])
