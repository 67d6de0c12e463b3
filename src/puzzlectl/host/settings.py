"""Matching what the sources say to the options that may take it."""

import os
from collections.abc import Collection, Iterator
from typing import Any

import click

from puzzlectl.errors import suggestion
from puzzlectl.host.sources import ConfigFile, Environment, Key, Value, config_files

DISABLED = ("plugins", "disabled")


class Setting(click.Option):
    """An option that a variable or a configuration file may set. It cannot name an output."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.key = max(self.opts, key=len).lstrip("-")
        writable = isinstance(self.type, click.Path) and self.type.writable
        opened_to_write = isinstance(self.type, click.File) and self.type.mode.strip("rbt")
        if writable or opened_to_write or self.key == "output":
            raise TypeError(f"--{self.key} chooses a file to write, so it cannot be a setting")


def options_under(command: click.Command, path: Key) -> Iterator[tuple[Key, Setting]]:
    """The settings of a command and its subcommands, each with the path to its command."""
    yield from ((path, option) for option in command.params if isinstance(option, Setting))
    for name, subcommand in _subcommands(command).items():
        yield from options_under(subcommand, (*path, name))


def _subcommands(command: click.Command) -> dict[str, click.Command]:
    return dict(command.commands) if isinstance(command, click.Group) else {}


class Settings:
    def __init__(self, config: str | None) -> None:
        self.files = config_files(config)
        self._sources: list[Environment | ConfigFile] = [Environment(), *self.files]

    def disabled(self) -> Value:
        """The names of the disabled plugins."""
        found = [value for source in self._sources if (value := source.get(DISABLED))]
        for value in found:
            if value.key and not _is_list_of(value.value, (str,)):
                raise value.error(f'expected a list such as ["ladder-bfs"], not {value.value!r}')
        if found and not found[0].key:
            return found[0]._replace(value=found[0].value.replace(",", " ").split())
        return found[0] if found else Value([], "default")

    def check_tables(self, commands: Collection[str]) -> None:
        for file in self.files:
            for name, table in file.tables.items():
                value = Value(table, file.path, (name,))
                if not isinstance(table, dict):
                    raise value.error("a setting belongs in a command's table, such as [ladder]")
                if name not in commands:
                    raise value.error(f"no such command. {suggestion(name, commands)}")

    def check_keys(self, path: Key, command: click.Command) -> None:
        subcommands = _subcommands(command)
        known = {option.key for _, option in options_under(command, path)} | subcommands.keys()
        if path == DISABLED[:1]:
            known.add(DISABLED[1])
        for table in filter(None, (file.get(path) for file in self.files)):
            if not isinstance(table.value, dict):
                raise table.error(f"expected a table, not {table.value!r}")
            for key in sorted(table.value.keys() - known):
                unknown = table._replace(key=(*path, key))
                if any(f"--{key}" in option.opts for option in command.params):
                    raise unknown.error(f"not a setting; give --{key} on the command line")
                raise unknown.error(f"unknown key. {suggestion(key, known)}")
        for name, subcommand in subcommands.items():
            self.check_keys((*path, name), subcommand)

    def find(self, ctx: click.Context, tables: list[Key], option: Setting) -> Value | None:
        """The value in force, given the tables to look in, nearest first. All are checked."""
        values = (source.get((*table, option.key)) for source in self._sources for table in tables)
        return next(iter([_checked(ctx, option, value) for value in values if value]), None)


def _checked(ctx: click.Context, option: Setting, found: Value) -> Value:
    many = option.multiple or option.nargs != 1
    if not found.key:
        value = option.type.split_envvar_value(found.value) if many else found.value
    else:
        description, kinds = _toml_type(option)
        values = found.value if many else [found.value]
        if not _is_list_of(values, kinds):
            raise found.error(
                f"expected {'a list, each ' * many}{description}, not {found.value!r}"
            )
        if isinstance(option.type, click.Path | click.File):
            folder = os.path.dirname(found.origin) or os.curdir
            values = [os.path.join(folder, os.path.expanduser(path)) for path in values]
        value = values if many else values[0]
    try:
        option.type_cast_value(ctx, value)
    except click.BadParameter as error:
        raise found.error(error.message) from error
    return found._replace(value=value)


def _toml_type(option: Setting) -> tuple[str, tuple[type, ...]]:
    if isinstance(option.type, click.types.BoolParamType):
        return "true or false", (bool,)
    if isinstance(option.type, click.types.IntParamType):
        return "a whole number", (int,)
    if isinstance(option.type, click.types.FloatParamType):
        return "a number", (int, float)
    return "text in quotes", (str,)


def _is_list_of(values: object, kinds: tuple[type, ...]) -> bool:
    return isinstance(values, list) and all(type(value) in kinds for value in values)
