"""How a benchmark prints its table, and with --write replaces its section of the page of figures."""

import argparse
import inspect
import platform
import re
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from loky import cpu_count

PAGE = Path(__file__).parents[1] / "docs" / "develop" / "figures.md"


class Report:
    """A Markdown table, printed as it grows."""

    def __init__(self, *columns: str) -> None:
        self.lines: list[str] = []
        self.missed = False
        self.versions = [f"Python {platform.python_version()}"]
        self.row(*columns)
        self.row(*["---"] * len(columns))

    def row(self, *cells: object, met: bool = True) -> None:
        self.missed |= not met
        self.lines.append(f"| {' | '.join(map(str, cells))}{'' if met else ' (**missed**)'} |")
        print(self.lines[-1], flush=True)

    def used(self, *packages: str, chromium: str = "") -> None:
        self.versions += [f"{package} {version(package)}" for package in packages]
        if chromium:
            self.versions.append(f"headless Chromium {chromium}")


def detail(line: str) -> None:
    """For whoever is watching: it is no part of the table."""
    print(line, file=sys.stderr, flush=True)


def hardware() -> str:
    listing = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", listing.read_text()) if listing.exists() else None
    return f"{cpu_count()} cores of {model[1] if model else platform.machine()}, {platform.system()}"


def replace_section(title: str, body: str) -> None:
    section = re.compile(rf"^## {re.escape(title)}\n.*?(?=\n## |\Z)", re.DOTALL | re.MULTILINE)
    page, new = PAGE.read_text(encoding="utf-8"), f"## {title}\n\n{body}\n"
    PAGE.write_text(section.sub(lambda _: new, page) if section.search(page) else f"{page}\n{new}", encoding="utf-8")


def run(title: str, measure: Callable[..., Report]) -> None:
    """Call `measure` with the command's arguments, and exit. The docstring of its module is the method."""
    method = inspect.cleandoc(sys.modules[measure.__module__].__doc__)
    parser = argparse.ArgumentParser(description=method, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--write", action="store_true", help=f"replace the section '{title}' of {PAGE.name}")
    given, arguments = parser.parse_known_args()
    if given.write and arguments:
        parser.error("--write takes no other argument: the page holds only whole runs")
    report = measure(*arguments)
    if given.write:
        setting = f"Measured on {hardware()}, with {', '.join(report.versions)}."
        replace_section(title, "\n\n".join([method, "\n".join(report.lines), setting]))
    sys.exit(int(report.missed))
