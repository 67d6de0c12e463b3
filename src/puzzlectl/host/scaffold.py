"""Writing the folder of a new plugin."""

import os
import re
import shutil
from importlib.resources import files
from pathlib import Path
from string import Template

from puzzlectl.errors import InputError
from puzzlectl.host.family import Family
from puzzlectl.host.plugin import Plugin
from puzzlectl.writing import write_files

HOST = "puzzlectl.host"
ENTRIES = {
    "command": ["$name"],
    "solver": ["$name"],
    "family": ["family.$name", "$name-simple"],
    "reader": ["reader.$family.$name"],
    "format": ["format.$name"],
}
"""The entry points of each kind of plugin. The last is the one to check."""


def write_plugin(name: str, kind: str, family: Plugin | None) -> str:
    """Write a plugin into the new folder `name`, and return the name to check it by.

    A solver and a reader have a `family`, which supplies their templates. Raises `InputError`
    if the name is unfit or taken, or there is no such template.
    """
    if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", name):
        raise InputError(f"{name!r} cannot name a plugin: use a-z, 0-9 and hyphens (my-tool)")
    home = family.give("family", Family).templates if family else HOST
    if not (home and (files(home) / "templates" / f"{kind}.py.in").is_file()):
        raise InputError(f"{family and family.name} has no template for a {kind}")
    package = f"puzzlectl_{name.replace('-', '_')}"
    fields = {"name": name, "package": package, "family": family.name if family else ""}
    entries = [Template(entry).substitute(fields) for entry in ENTRIES[kind]]
    fields["entries"] = "\n".join(f'"{entry}" = "{package}"' for entry in entries)
    fields["checked"] = entries[-1]

    def filled(home: str, template: str) -> list[str]:
        text = (files(home) / "templates" / f"{template}.in").read_text("utf-8")
        return Template(text).substitute(fields).splitlines()

    _write_folder(
        name,
        {
            "pyproject.toml": filled(HOST, "pyproject.toml"),
            "README.md": filled(HOST, "README.md"),
            f"src/{package}/__init__.py": filled(home, f"{kind}.py"),
            f"src/{package}/py.typed": [],
            f"tests/test_{package}.py": filled(home, f"test_{kind}.py"),
        },
    )
    return entries[-1]


def _write_folder(folder: str, contents: dict[str, list[str]]) -> None:
    try:
        os.mkdir(folder)
    except OSError as error:
        raise InputError(f"cannot make the folder {folder}: {error.strerror}") from error
    try:
        for path in contents:
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
        write_files({os.path.join(folder, path): lines for path, lines in contents.items()})
    except BaseException:
        shutil.rmtree(folder)
        raise
