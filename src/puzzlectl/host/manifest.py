"""What is installed, and which files were given, found without importing any of it."""

import importlib.util
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial, reduce
from importlib.machinery import SourceFileLoader
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from importlib.metadata import Distribution, EntryPoint

PROJECT = "puzzlectl"
UNREADABLE = (OSError, TypeError, ValueError)


class Owner(NamedTuple):
    """A distribution, or a file."""

    name: str
    version: str
    summary: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}".strip()


class Entry(NamedTuple):
    """A plugin's full name, such as make.boggle, with its owner and the way to import it."""

    name: str
    owner: Owner
    load: Callable[[], object]


def file_entry(path: str) -> Entry:
    """The entry of a file, which is named as the file is, with hyphens for underscores."""
    stem = os.path.splitext(os.path.basename(path))[0]
    module = "_puzzlectl_" + stem.replace(".", "_")
    owner = Owner(path if path != PROJECT else f"./{path}", "", f"From {path}.")
    return Entry(stem.replace("_", "-"), owner, partial(_import_file, module, path))


def installed_entries() -> list[Entry]:
    """The entry points in the group puzzlectl and the groups below it."""
    from importlib.metadata import distributions  # Slow, so it may be left to a second core.

    seen = set()
    entries = []
    for copy in filter(_mentions_project, distributions()):
        name = re.sub(r"[-_.]+", "-", _owner(copy).name.lower())
        if name not in seen:
            seen.add(name)
            # Of several copies, Python imports from the first on the path.
            entries += _entries(next(iter(distributions(name=name)), copy))
    return entries


def _mentions_project(distribution: "Distribution") -> bool:
    try:
        text = distribution.read_text("entry_points.txt") or ""
    except UnicodeDecodeError as error:
        text = error.object.decode("latin-1").replace("\0", "")
    except OSError:
        return False
    return bool(re.search(rf"(?m)^\W*{PROJECT}(\.\S*|\]|\s*$)", text))


def _entries(distribution: "Distribution") -> list[Entry]:
    owner = _owner(distribution)
    entries = []
    with suppress(*UNREADABLE):
        for point in distribution.entry_points:
            project, _, name = f"{point.group}.{point.name}".partition(".")
            if project == PROJECT:
                entries.append(Entry(name, owner, _loader(point)))
    if not entries and _mentions_project(distribution):
        return [Entry(owner.name.replace(".", "-"), owner, _malformed)]
    return entries


def _malformed() -> object:
    raise ValueError("its entry_points.txt is malformed")


def _owner(distribution: "Distribution") -> Owner:
    # `Distribution.metadata` parses the whole README too, which is slow for fifty plugins.
    text = ""
    with suppress(*UNREADABLE):
        text = distribution.read_text("METADATA") or distribution.read_text("PKG-INFO") or ""
    fields = dict(re.findall("(?m)^(Name|Version|Summary): *(.*)", text.partition("\n\n")[0]))
    name = fields.get("Name") or "unknown"
    return Owner(name, fields.get("Version", ""), fields.get("Summary", ""))


def _loader(point: "EntryPoint") -> Callable[[], object]:
    """As `point.load`, but a second core can hand it over without the slow import."""
    if not point.pattern.match(point.value):
        return _malformed
    return partial(_import_object, point.module, point.attr or "")


def _import_object(module: str, path: str) -> object:
    return reduce(getattr, filter(None, path.split(".")), importlib.import_module(module))


def _import_file(name: str, path: str) -> object:
    loader = SourceFileLoader(name, path)
    spec = importlib.util.spec_from_loader(name, loader)
    assert spec
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module
