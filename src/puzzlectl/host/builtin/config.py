"""`puzzlectl config`."""

import os
from collections.abc import Iterator

import click

from puzzlectl.errors import MissingExtra, PluginError, suggestion
from puzzlectl.host import options
from puzzlectl.host.formats import Report
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.output import FILE, as_json, note, table
from puzzlectl.host.session import current_session
from puzzlectl.host.settings import DISABLED
from puzzlectl.host.sources import Key, Value, variable_name


@hookimpl
def puzzlectl_command() -> click.Command:
    return config


@click.command()
@options.report
def config() -> Report:
    """Show and check the settings in force.

    \b
    Example:
      PUZZLECTL_CONFIG_FORMAT=json puzzlectl config
    """
    settings = dict(_settings_under(())) | {DISABLED: _disabled()}
    known = {variable_name((*key[:n], key[-1])) for key in settings for n in range(1, len(key))}
    for name in sorted(os.environ.keys() - known):
        if name.startswith("PUZZLECTL_"):
            note(f"Note: {name} sets nothing. {suggestion(name, known)}")
    rows = []
    record = {}
    for key, (value, source, _) in settings.items():
        rows.append((".".join(key), "-" if value is None else as_json(value), source))
        record[".".join(key)] = {"value": value, "source": source}
    return Report(table(rows), [record])


def _settings_under(group: Key) -> Iterator[tuple[Key, Value]]:
    ctx, session = click.get_current_context(), current_session()
    for name in session.registry.under(*group):
        try:
            command = session.command((*group, name))
        except (PluginError, MissingExtra) as error:
            note(f"Note: its settings go unchecked, as {error}")
            continue
        for path, option, found in session.configured(ctx, (*group, name), command):
            if found and option.type is FILE and not os.path.exists(found.value):
                raise found.error(f"there is no file {found.value!r}")
            default = option.to_info_dict()["default"]
            plain = default if isinstance(default, str | int | float | None) else str(default)
            yield (*path, option.key), found or Value(plain, "default")
        if isinstance(command, click.Group):
            yield from _settings_under((*group, name))


def _disabled() -> Value:
    session = current_session()
    disabled = session.settings.disabled()
    known = set[str]().union(*map(session.registry.aliases, session.registry.claims))
    for name in disabled.value:
        if name not in known:
            raise disabled.error(f"no plugin is named {name!r}. {suggestion(name, known)}")
    return disabled
