"""The options that several commands share, each declared once."""

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from puzzlectl.cli.session import current_session
from puzzlectl.errors import suggestion
from puzzlectl.grid.model import EVERY_DIRECTION, parse_directions
from puzzlectl.host.settings import Setting
from puzzlectl.ladder.dictionary import LOCAL_DICTIONARY, Dictionary
from puzzlectl.ladder.graph import Moves, WordGraph

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Decorated = TypeVar("Decorated", bound=Callable[..., Any])

FILE = click.Path(dir_okay=False, readable=False, allow_dash=True)
"""The type of an input file. `emit` refuses to write over one."""


def setting(*names: str, **attributes: Any) -> Callable[[Decorated], Decorated]:
    """`click.option`, for an option that also takes a variable or a configuration key."""
    return click.option(*names, cls=Setting, **{"show_default": True} | attributes)


def output_format(*more: str) -> Callable[[Decorated], Decorated]:
    """--format, passed as `form`: text, json, or one of `more`."""
    forms = click.Choice(["text", "json", *more])
    return setting("--format", "form", type=forms, default="text", help="How to write the result.")


def _text_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, UnicodeError) as error:
        raise ValueError(f"{name!r} is not a text encoding; try cp1252 or utf-16") from error
    return name


def _dictionary_path(ctx: click.Context, param: click.Parameter, path: str | None) -> str | None:
    if path is None:
        return LOCAL_DICTIONARY if os.path.exists(LOCAL_DICTIONARY) else None
    if not os.path.exists(path) and (found := current_session(ctx).setting_used(ctx, param)):
        raise found.error(f"there is no file {path!r}")
    return path


encoding = setting(
    "--encoding",
    type=_text_encoding,
    default="utf-8",
    metavar="NAME",
    help="The encoding of every input file.",
)
dictionary = setting(
    "-d",
    "--dictionary",
    type=FILE,
    callback=_dictionary_path,
    help="One word per line.  [default: ./dict.txt, else the embedded list]",
)
add_remove = click.option("--add-remove", is_flag=True, help="A step may add or remove a letter.")
anagrams = click.option("--anagrams", is_flag=True, help="A step may rearrange the letters.")
directions = click.option(
    "--directions",
    type=parse_directions,
    default=",".join(map(str, EVERY_DIRECTION)),
    metavar="LIST",
    help="Only these directions, as in 1,3,5 or right,down,down-right.",
)
forbid = click.option("--forbid", type=FILE, help="More words to treat as offensive.")
output = click.option(
    "-o",
    "--output",
    type=click.Path(readable=False),
    help="Write here in place of standard output.",
)


def ladder_rules(command: Decorated) -> Decorated:
    """--dictionary, --encoding, --add-remove and --anagrams."""
    return dictionary(encoding(add_remove(anagrams(command))))


def word_graph(
    dictionary: str | None,
    encoding: str,
    add_remove: bool = False,
    anagrams: bool = False,
    avoid: Iterable[str] = (),
) -> WordGraph:
    """The graph that the options of `ladder_rules` describe."""
    return WordGraph(Dictionary.load(dictionary, encoding), Moves(add_remove, anagrams), avoid)


class Algorithm(click.ParamType[str]):
    """The installed solvers of one family, by their names less the prefix."""

    name = "algorithm"

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def _names(self, ctx: click.Context | None) -> list[str]:
        plugins = current_session(ctx).registry.names(self._prefix)
        return [name.removeprefix(self._prefix) for name in plugins]

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return f"[{'|'.join(self._names(ctx))}]"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if self._prefix + value not in current_session(ctx).registry.claims:
            self.fail(f"no algorithm is named {value!r}. {suggestion(value, self._names(ctx))}")
        return value

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        return click.Choice(self._names(ctx)).shell_complete(ctx, param, incomplete)
