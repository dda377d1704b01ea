"""The dashboard's rules for Markdown, run without Voila."""

import jinja2
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from cardlib.publish.servers import TEMPLATE

RULES = jinja2.Template((TEMPLATE / "markdown.html.j2").read_text(encoding="utf-8")).module


def cell_html(cell, about):
    """A notebook's Markdown cell as the dashboard shows it. `about` is the notebook's ``metadata.cardlib``."""
    return str(RULES.dress(markdown2html_mistune(cell["source"]), cell, about))
