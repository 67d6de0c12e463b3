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
    """A setting's value, and where it came from."""

    value: Any
    origin: str
    """A variable's name or a file's path."""
    key: Key = ()
    """Empty unless it came from a file."""

    def error(self, cause: str) -> InputError:
        """The error that names this value's file and key, or its variable."""
        where = f"{self.origin}: {'.'.join(self.key)}" if self.key else self.origin
        return InputError(f"{where}: {cause}")


def variable_name(key: Key) -> str:
    """The environment variable for a key."""
    return "_".join(("puzzlectl", *key)).upper().replace("-", "_")


class Environment:
    """The settings in PUZZLECTL_* variables."""

    def get(self, key: Key) -> Value | None:
        """A key's value, if its variable is set and not empty."""
        name = variable_name(key)
        return Value(os.environ[name], name) if os.environ.get(name) else None


class ConfigFile:
    """The settings in one file. Raises `InputError` if it is not TOML."""

    def __init__(self, path: str) -> None:
        import tomli

        self.path = path
        try:
            self.tables = tomli.loads(read_text(path, remedy="save it as UTF-8"))
        except tomli.TOMLDecodeError as error:
            raise InputError(f"{path}: not valid TOML: {error}") from error
        except RecursionError as error:
            raise InputError(f"{path}: its values are nested too deeply") from error

    def get(self, key: Key) -> Value | None:
        """A key's value or table, if the file has it."""
        found: Any = self.tables
        for name in key:
            if not isinstance(found, dict) or name not in found:
                return None
            found = found[name]
        return Value(found, self.path, key)


def config_files(chosen: str | None) -> list[ConfigFile]:
    """The files in force, the one that wins first."""
    user = os.path.join(_user_folder(), FILE_NAME)
    paths = [path for path in (chosen or FILE_NAME, user) if path == chosen or os.path.isfile(path)]
    return list(map(ConfigFile, paths))


def _user_folder() -> str:
    folder = click.get_app_dir("puzzlectl")
    # The XDG specification says to ignore an empty or relative XDG_CONFIG_HOME.
    return folder if os.path.isabs(folder) else os.path.expanduser("~/.config/puzzlectl")
