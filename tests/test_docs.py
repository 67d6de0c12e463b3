"""The docs' examples run, and every public name is in the docs."""

import doctest
import os
import re
import shutil
import subprocess

import click
import pytest

from puzzlectl import api
from puzzlectl.cli.session import Session
from puzzlectl.host.plugin import HOOKS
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


def commands(path, command):
    yield path, command
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from commands(f"{path} {name}", subcommand)


def test_every_command_has_an_example_and_is_documented():
    session = Session(None, ())
    for name in session.names():
        for path, command in commands(name, session.command(name)):
            assert re.search(r"Examples?:\n.*puzzlectl ", command.help), path
            assert path in MANUAL
            for option in (param for param in command.params if isinstance(param, click.Option)):
                assert any(re.search(f"[` ]{flag}\\b", MANUAL) for flag in option.opts), option.opts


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
