"""`puzzlectl config`."""

import os
from collections.abc import Iterator

import click

from puzzlectl.cli import options
from puzzlectl.cli.output import as_json, emit, note, table
from puzzlectl.cli.session import Session, current_session
from puzzlectl.errors import PluginError, suggestion
from puzzlectl.host.settings import DISABLED
from puzzlectl.host.sources import Key, Value, variable_name


@click.command("config")
@options.output_format()
@click.pass_context
def command(ctx: click.Context, form: str) -> None:
    """Show and check the settings in force.

    \b
    Example:
      PUZZLECTL_LADDER_ALGO=astar puzzlectl config
    """
    settings = dict(_settings(ctx, current_session(ctx)))
    known = {variable_name((*key[:n], key[-1])) for key in settings for n in range(1, len(key))}
    for name in sorted(os.environ.keys() - known):
        if name.startswith("PUZZLECTL_"):
            note(f"Note: {name} sets nothing. {suggestion(name, known)}")
    rows = [(".".join(key), found.value, found.origin) for key, found in settings.items()]
    if form == "json":
        emit([as_json({key: {"value": value, "source": source} for key, value, source in rows})])
    else:
        emit(table([(key, "-" if v is None else as_json(v), source) for key, v, source in rows]))


def _settings(ctx: click.Context, session: Session) -> Iterator[tuple[Key, Value]]:
    for name in session.names():
        try:
            loaded = session.command(name)
        except PluginError as error:
            note(f"Note: its settings go unchecked, as {error}")
            continue
        for path, option, found in session.configured(ctx, name, loaded):
            if found and option.type is options.FILE and not os.path.exists(found.value):
                raise found.error(f"there is no file {found.value!r}")
            default = option.to_info_dict()["default"]
            plain = default if isinstance(default, str | int | float | None) else str(default)
            yield (*path, option.key), found or Value(plain, "default")
    disabled, plugins = session.settings.disabled(), session.registry.claims
    for name in disabled.value:
        if name not in plugins:
            raise disabled.error(f"no plugin is named {name!r}. {suggestion(name, plugins)}")
    yield DISABLED, disabled
