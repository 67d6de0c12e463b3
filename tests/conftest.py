import os
from textwrap import dedent

import pytest
from hypothesis import settings

from support import HEADER, distribution, write

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test runs in an empty folder, with none of the user's settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "home"))
    for name in list(os.environ):
        if name.startswith("PUZZLECTL_") or name == "NO_COLOR":
            monkeypatch.delenv(name)


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Puts a one-module distribution on the path, with an entry point for each of `names`."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))

    def install(names, source, owner="acme"):
        distribution("site", owner, dict.fromkeys(names.split(), owner))
        write(f"site/{owner}.py", HEADER + dedent(source))

    return install
