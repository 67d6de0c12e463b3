"""Matching what the sources say to the options that may take it."""

import os
from collections.abc import Collection, Iterator
from reprlib import repr as brief
from typing import Any

import click

from puzzlectl.errors import InputError, suggestion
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


def keys_of(command: click.Command) -> set[str]:
    """The keys that a command's table may have."""
    return {option.key for _, option in options_under(command, ())} | _subcommands(command).keys()


def unknown_key(entry: Value, command: click.Command, known: Collection[str]) -> InputError:
    """The error for an entry of a table that is none of the `known` keys."""
    key = entry.key[-1]
    if any(f"--{key}" in option.opts for option in command.params):
        return entry.error(f"not a setting; give --{key} on the command line")
    return entry.error(f"unknown key. {suggestion(key, known)}")


def _subcommands(command: click.Command) -> dict[str, click.Command]:
    return dict(command.commands) if isinstance(command, click.Group) else {}


class Settings:
    """The variables and the files in force. `config` stands in for ./puzzlectl.toml."""

    def __init__(self, config: str | None) -> None:
        self.files = config_files(config)
        self._sources: list[Environment | ConfigFile] = [Environment(), *self.files]

    def disabled(self) -> Value:
        """The names of the disabled plugins."""
        found = [value for source in self._sources if (value := source.get(DISABLED))]
        for value in found:
            if value.key and not _is_list_of(value.value, (str,)):
                raise value.error(f"expected a list of names in quotes, not {brief(value.value)}")
        if found and not found[0].key:
            return found[0]._replace(value=found[0].value.replace(",", " ").split())
        return found[0] if found else Value([], "default")

    def check_tables(self, commands: Collection[str]) -> None:
        """Raise `InputError` unless each file holds only tables named for these commands."""
        for entry in self.entries(()):
            if not isinstance(entry.value, dict):
                raise entry.error("a setting belongs in a command's table")
            if entry.key[0] not in commands:
                raise entry.error(f"no such command. {suggestion(entry.key[0], commands)}")

    def check_keys(self, path: Key, command: click.Command) -> None:
        """Raise `InputError` if a command's table, or one within it, has an unknown key."""
        known = keys_of(command)
        for entry in self.entries(path):
            if entry.key[-1] not in known and entry.key != DISABLED:
                extra = DISABLED[1:] if path == DISABLED[:1] else ()
                raise unknown_key(entry, command, known.union(extra))
        for name, subcommand in _subcommands(command).items():
            self.check_keys((*path, name), subcommand)

    def entries(self, path: Key) -> Iterator[Value]:
        """What every file has in one table."""
        for table in filter(None, (file.get(path) for file in self.files)):
            if not isinstance(table.value, dict):
                raise table.error(f"expected a table, not {brief(table.value)}")
            for key in sorted(table.value):
                yield Value(table.value[key], table.origin, (*path, key))

    def find(self, ctx: click.Context, tables: list[Key], option: Setting) -> Value | None:
        """The value in force, given the tables to look in, nearest first. All are checked."""
        values = (source.get((*table, option.key)) for source in self._sources for table in tables)
        checked = [_checked(ctx, option, value) for value in values if value]
        return checked[0] if checked else None


def _checked(ctx: click.Context, option: Setting, found: Value) -> Value:
    many = option.multiple or option.nargs != 1
    if not found.key:
        value = option.type.split_envvar_value(found.value) if many else found.value
    else:
        description, kinds = _toml_type(option)
        values = found.value if many else [found.value]
        if not _is_list_of(values, kinds):
            expected = f"a list, each {description}" if many else description
            raise found.error(f"expected {expected}, not {brief(found.value)}")
        if any("\0" in value for value in values if isinstance(value, str)):
            raise found.error("no value may hold a NUL character")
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
