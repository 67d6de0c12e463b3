"""The option decorators of the public API, as `puzzlectl.api.options`."""

from puzzlectl.grid.commands.options import directions
from puzzlectl.host.options import (
    book,
    count,
    encoding,
    output,
    output_format,
    report,
    seed,
    setting,
)
from puzzlectl.host.output import FILE
from puzzlectl.ladder.commands.options import ladder_rules, word_graph
from puzzlectl.pages.options import pages
from puzzlectl.word_options import dictionary, forbid, names

__all__ = [
    "FILE",
    "book",
    "count",
    "dictionary",
    "directions",
    "encoding",
    "forbid",
    "ladder_rules",
    "names",
    "output",
    "output_format",
    "pages",
    "report",
    "seed",
    "setting",
    "word_graph",
]
