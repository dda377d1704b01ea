"""What free play can show in place of its game."""

from cardlib.screens.frames.parts import Notice
from cardlib.screens.frames.table import TableFrame
from cardlib.screens.table.input import Table


class Aside(Table[TableFrame]):
    notice: Notice | None = None  #: about the saving of the game, which goes on meanwhile
