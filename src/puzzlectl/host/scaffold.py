"""Writing the folder of a new plugin."""

import os
import re
import shutil
from pathlib import Path
from string import Template

from puzzlectl.errors import InputError
from puzzlectl.files import write_files
from puzzlectl.host.plugin import family_of

TEMPLATES = Path(__file__).with_name("templates")


def write_plugin(name: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", name):
        raise InputError(f"{name!r} cannot name a plugin: use a-z, 0-9 and hyphens (ladder-mine)")
    kind, package = family_of(name) or "command", f"puzzlectl_{name.replace('-', '_')}"
    files = {
        "pyproject.toml": "pyproject.toml",
        "README.md": "README.md",
        f"src/{package}/__init__.py": f"{kind}.py",
        f"tests/test_{package}.py": "test_command.py" if kind == "command" else "test_solver.py",
    }
    try:
        os.mkdir(name)
    except OSError as error:
        raise InputError(f"cannot make the folder {name}: {error.strerror}") from error
    try:
        for path, template in files.items():
            text = Template((TEMPLATES / f"{template}.in").read_text("utf-8"))
            Path(name, path).parent.mkdir(parents=True, exist_ok=True)
            lines = text.substitute(name=name, package=package, kind=kind).splitlines()
            write_files({os.path.join(name, path): lines})
        write_files({os.path.join(name, "src", package, "py.typed"): []})
    except BaseException:
        shutil.rmtree(name)
        raise
