"""The docs' examples run, and every public name is in the docs."""

import ast
import doctest
import os
import re
import shutil
import subprocess
from importlib import import_module
from pathlib import Path

import click
import pytest

from puzzlectl import api
from puzzlectl.host.plugin import HOOKS
from puzzlectl.host.root import root
from puzzlectl.host.session import current_session
from support import BIN, ROOT, run, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = {page.name: page.read_text("utf-8") for page in PAGES}
MANUAL = "\n".join(TEXT.values())
BLOCK = re.compile(r"^```(\w+)(?: (\S+))?\n(.*?)^```", re.M | re.S)


@pytest.mark.parametrize("page", [p for p in TEXT if re.search("```(console|pycon)", TEXT[p])])
def test_examples(page):
    """A block with a file name after its language is saved; console and pycon blocks are run."""
    shutil.copytree(ROOT / "examples", "examples")
    variables = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    for language, name, body in BLOCK.findall(TEXT[page]):
        if name:
            write(name, body)
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(body, {}, page, page, 0)
            assert doctest.DocTestRunner().run(example).failed == 0
        elif language == "console":
            for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.M):
                done = subprocess.run(
                    f"exec 2>&1; {command}", shell=True, capture_output=True, env=variables
                )
                shown = done.stdout.decode()
                assert doctest.OutputChecker().check_output(expected, shown, doctest.ELLIPSIS), (
                    shown
                )


def commands(session, path, command):
    yield " ".join(path), command
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from commands(session, (*path, name), subcommand)
    for name in session.registry.under(*path):
        yield from commands(session, (*path, name), session.command((*path, name)))


def test_every_command_has_an_example_and_is_documented():
    with click.Context(root) as ctx:
        for path, command in commands(current_session(ctx), (), root):
            if not isinstance(command, click.Group):
                assert re.search(r"Examples?:\n.*puzzlectl ", command.help), path
            assert path in MANUAL
            for option in (param for param in command.params if isinstance(param, click.Option)):
                flags = [f"[` ]{flag}\\b" for flag in option.opts]
                assert any(re.search(flag, MANUAL) for flag in flags), option.opts


def test_the_api_and_its_stub_agree():
    stub = ast.parse(Path(api.__file__).with_suffix(".pyi").read_text())
    homes = {alias.name: line.module for line in stub.body for alias in line.names}
    assert sorted(homes) == api.__all__
    for name, home in homes.items():
        assert getattr(api, name) is getattr(import_module(home), name)


def test_public_functions_have_docstrings():
    bare = []
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.parse(path.read_text("utf-8")).body:
            public = isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name[0] != "_"
            if public and not (ast.get_docstring(node) or node.name in HOOKS):
                bare.append(f"{path.name}: {node.name}")
    assert bare == []


def test_every_public_name_is_documented():
    assert [name for name in api.__all__ if f"`{name}" not in TEXT["api.md"]] == []
    assert [hook for hook in HOOKS if hook not in TEXT["plugins.md"]] == []


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#:]+)[)#]", TEXT[page.name]):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_version_is_the_changelog_s():
    version = run("python", "-m puzzlectl --version").stdout.split()[1]
    assert f"## {version}" in (ROOT / "CHANGELOG.md").read_text("utf-8")
