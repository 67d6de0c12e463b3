"""Where settings come from: the environment and TOML files."""

import os
from typing import Any, NamedTuple

import click

from puzzlectl.errors import InputError
from puzzlectl.files import read_text

FILE_NAME = "puzzlectl.toml"
Key = tuple[str, ...]
"""The names of a setting's tables, and then its own."""


class Value(NamedTuple):
    value: Any
    origin: str
    """A variable's name or a file's path."""
    key: Key = ()
    """Empty unless it came from a file."""

    def error(self, cause: str) -> InputError:
        where = f"{self.origin}: {'.'.join(self.key)}" if self.key else self.origin
        return InputError(f"{where}: {cause}")


def variable_name(key: Key) -> str:
    return "_".join(("puzzlectl", *key)).upper().replace("-", "_")


class Environment:
    def get(self, key: Key) -> Value | None:
        name = variable_name(key)
        return Value(os.environ[name], name) if os.environ.get(name) else None


class ConfigFile:
    def __init__(self, path: str) -> None:
        import tomli

        self.path = path
        try:
            self.tables = tomli.loads(read_text(path, remedy="save it as UTF-8"))
        except tomli.TOMLDecodeError as error:
            raise InputError(f"{path}: not valid TOML: {error}") from error

    def get(self, key: Key) -> Value | None:
        found: Any = self.tables
        for name in key:
            if not isinstance(found, dict) or name not in found:
                return None
            found = found[name]
        return Value(found, self.path, key)


def config_files(chosen: str | None) -> list[ConfigFile]:
    """The files in force, the one that wins first."""
    user = os.path.join(click.get_app_dir("puzzlectl"), FILE_NAME)
    paths = [path for path in (chosen or FILE_NAME, user) if path == chosen or os.path.isfile(path)]
    return list(map(ConfigFile, paths))
