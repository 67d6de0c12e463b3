"""Finding the reader plugin for a file."""

import os
import re
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple, TypeVar

from puzzlectl.errors import InputError, MissingExtra
from puzzlectl.files import read_text, source_name
from puzzlectl.host.formats import DOCUMENTS, OFFICE, PICTURES, SPELLINGS, suffix_of
from puzzlectl.host.plugin import prints_aside
from puzzlectl.host.session import current_registry, current_session

Puzzle = TypeVar("Puzzle")


class Source(NamedTuple):
    """A file to read, and what the command line said about it."""

    path: str
    encoding: str = "utf-8"
    page: int | None = None
    """The only page that is wanted, counted from 1."""

    @property
    def name(self) -> str:
        """What messages call the file."""
        return source_name(self.path)

    def text(self) -> str:
        """The file's text. Raises `InputError` if it is unreadable or not text."""
        suffix = suffix_of(self.path)
        if suffix in PICTURES | OFFICE:
            kind = "a picture" if suffix in PICTURES else "an office file"
            raise InputError(f"{self.name} is {kind}, which nothing reads here; save it as text")
        return read_text(self.path, self.encoding)


Reader = Callable[[Source], Iterable[Puzzle]]
"""Gives the puzzles in a file, as values of its family's type."""


def files_in(path: str, suffixes: Collection[str]) -> list[str]:
    """A folder's files with these suffixes, 2 before 10, or just the path if it is no folder.

    Raises `InputError` if the folder is unreadable or has none.
    """
    if not os.path.isdir(path):
        return [path]
    try:
        names = [entry.name for entry in os.scandir(path) if not entry.is_dir()]
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    wanted = [name for name in names if suffix_of(name) in suffixes and name[0] != "."]
    # Beside plain files, a picture or a PDF is likelier to be a cover or a print-out of them.
    wanted = [name for name in wanted if suffix_of(name) not in DOCUMENTS] or wanted
    if not wanted:
        raise InputError(f"{path} has no file that ends in .{' or .'.join(sorted(suffixes))}")
    wanted.sort(key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(20), name))
    paths = [os.path.join(path, name) for name in wanted]
    current_session().inputs += paths
    return paths


def readable_suffixes(family: str) -> set[str]:
    """The suffixes for which a family has a reader plugin."""
    return set(_readers(family))


def has_reader(family: str, source: Source) -> bool:
    """Whether a family has a reader plugin for a file."""
    return suffix_of(source.path) in _readers(family)


def read_source(
    family: str,
    source: Source,
    expected: type[Puzzle],
    otherwise: Reader[Puzzle] | None = None,
    flaw: Callable[[Puzzle], str | None] = lambda puzzle: None,
) -> list[Puzzle]:
    """A file's puzzles, from the family's plugin for its suffix, or else from `otherwise`.

    Raises `PluginError` if the plugin crashes, or gives anything but an `expected` with no `flaw`.
    """
    if not has_reader(family, source):
        return list(otherwise(source)) if otherwise else []
    plugin = current_registry()[_readers(family)[suffix_of(source.path)]]
    with plugin.blamed(), prints_aside():
        try:
            puzzles = list(plugin.give("reader")(source))
        except MissingExtra as error:
            suffix = suffix_of(source.path)
            kind = "a picture" if suffix in PICTURES else f"a {suffix.upper()} file"
            raise MissingExtra(f"{source.name} is {kind}; {error}") from error
        except OSError as error:
            name = error.filename or source.name
            raise InputError(f"cannot read {name}: {error.strerror or error}") from error
        except SystemExit as error:
            raise plugin.fault("its reader tried to exit") from error
        for puzzle in puzzles:
            if not isinstance(puzzle, expected):
                raise plugin.fault(f"it gave a {type(puzzle).__name__}, not a {expected.__name__}")
            if cause := flaw(puzzle):
                raise plugin.fault(f"it gave {cause}")
    return puzzles


def _readers(family: str) -> dict[str, str]:
    readers = current_registry().under("reader", family)
    return {SPELLINGS.get(suffix, suffix): name for suffix, name in readers.items()}
