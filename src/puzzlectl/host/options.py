"""The options that commands of any family share, each declared once."""

import os
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

import click

from puzzlectl.errors import suggestion
from puzzlectl.host.formats import Report, current_output, formats
from puzzlectl.host.output import note
from puzzlectl.host.session import current_session
from puzzlectl.host.settings import Setting

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Decorated = TypeVar("Decorated", bound=Callable[..., Any])

LARGEST_BOOK = 100_000


def setting(*names: str, **attributes: Any) -> Callable[[Decorated], Decorated]:
    """`click.option`, for an option that also takes a variable or a configuration key."""
    return click.option(*names, cls=Setting, **{"show_default": True} | attributes)


class PluginChoice(click.ParamType[str]):
    """A choice whose names come from the installed plugins."""

    def names(self, ctx: click.Context) -> list[str]:
        """The names to offer."""
        raise NotImplementedError

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        """The names, as help shows them."""
        return f"[{'|'.join(self.names(ctx))}]"

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        """The names that start as typed."""
        return click.Choice(self.names(ctx)).shell_complete(ctx, param, incomplete)


class FormatChoice(PluginChoice):
    """The formats that serve the running command."""

    name = "format"

    def names(self, ctx: click.Context) -> list[str]:
        """Text, and then the rest."""
        return sorted(formats(ctx), key=lambda name: (name != "text", name))

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        """Any installed format passes, since a group's setting may suit only some commands."""
        ctx = ctx or click.get_current_context()
        plugins = [rivals[0] for rivals in current_session(ctx).registry.claims.values()]
        if not any(p.kind == "format" and p.name.endswith(f".{value}") for p in plugins):
            self.fail(f"{value!r} is not one of the formats. {suggestion(value, self.names(ctx))}")
        return value


def _text_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, UnicodeError) as error:
        raise ValueError(f"{name!r} is not a text encoding; try cp1252 or utf-16") from error
    return name


def existing_setting(ctx: click.Context, param: click.Parameter, path: str) -> str:
    """The path. Raises `InputError`, naming the setting, if a setting named an absent file."""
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
output = click.option(
    "-o",
    "--output",
    type=click.Path(readable=False),
    help="Write here in place of standard output.",
)
count = click.option(
    "--count", type=click.IntRange(1, LARGEST_BOOK), default=1, metavar="N", help="Make a book."
)
any_format = setting(
    "--format", "form", type=FormatChoice(), default="text", help="How to write the result."
)


def output_format(*more: str) -> Callable[[Decorated], Decorated]:
    """--format as `form`, for a command that writes text, json and these `more` by itself."""
    forms = click.Choice(["text", "json", *more])
    return setting("--format", "form", type=forms, default="text", help="How to write the result.")


def report(command: Callable[..., Report | None]) -> Callable[..., None]:
    """--format and -o, for a command that returns a `Report`. The chosen format writes it."""

    @wraps(command)
    def run(*arguments: Any, form: str, output: str | None, **values: Any) -> None:
        destination = current_output()
        if (result := command(*arguments, **values)) is not None:
            destination.write(result)

    return any_format(output(run))


def seed(command: Callable[..., Any]) -> Callable[..., Any]:
    """--seed, as an int. If none is given, one is chosen and reported on standard error."""

    @wraps(command)
    def run(*arguments: Any, seed: int | None, **values: Any) -> Any:
        chosen = int.from_bytes(os.urandom(4)) % 10**9 if seed is None else seed
        result = command(*arguments, seed=chosen, **values)
        if seed is None:
            note(f"Seed: {chosen}")
        return result

    help_ = "The same seed gives the same result."
    return click.option("--seed", type=click.IntRange(0), metavar="N", help=help_)(run)


def book(command: Callable[..., Report | None]) -> Callable[..., Any]:
    """What the subcommands of make share: `seed`, `count` and `report`."""
    return seed(count(report(command)))
