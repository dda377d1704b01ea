"""The notebook "Make your own", which builds small activities from the widgets."""

from pathlib import Path

from cardlib.publish.cells import Cell, Page, Writer
from cardlib.publish.labs import written_cells
from cardlib.text.words import read_toml

NAME = "make-your-own"


def make_page(writer: Writer) -> Page:
    title = writer.voice.word(f"book.{NAME}")
    about = writer.about(title, NAME) | {"code": True}
    written = read_toml(Path(__file__).with_name("make.toml"))["cells"]
    cells = [Cell("title", "markdown", f"# {title}", {}), writer.header(about), *written_cells(written, writer.lang)]
    return Page(f"{writer.lang}/{NAME}.ipynb", about, cells)
