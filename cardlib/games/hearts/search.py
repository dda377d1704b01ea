"""Imagining a deal of Hearts."""

from cardlib.authoring.imagining import TrickImagining


class Search(TrickImagining):
    carried = ("pot",)
