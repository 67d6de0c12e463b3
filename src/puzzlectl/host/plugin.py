"""One plugin: who owns it, and loading it so that its faults stay its own."""

import importlib.util
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cached_property
from importlib.machinery import SourceFileLoader
from importlib.metadata import Distribution
from typing import Any

import click
import pluggy

from puzzlectl.errors import InputError, PluginError, SolverError, describe, suggestion
from puzzlectl.host import hooks

HOOKS = ("puzzlectl_command", "puzzlectl_solver")
FAMILIES = {"ladder-": "ladder", "search-": "grid"}
"""The prefix of a solver's name, and the host command that it serves."""


def family_of(name: str) -> str | None:
    return next((family for prefix, family in FAMILIES.items() if name.startswith(prefix)), None)


class Plugin:
    """Nothing is imported until a hook is needed."""

    def __init__(self, name: str, load: Callable[[], object], origin: Distribution | str) -> None:
        self.name, self._load, self._origin = name, load, origin
        self.family = family_of(name)

    @classmethod
    def from_file(cls, path: str) -> "Plugin":
        stem = os.path.splitext(os.path.basename(path))[0]
        return cls(stem.replace("_", "-"), lambda: _import_file(f"_puzzlectl_{stem}", path), path)

    @cached_property
    def metadata(self) -> dict[str, str]:
        """The Name, Version and Summary of its distribution."""
        if isinstance(self._origin, str):
            return {"Name": self._origin, "Version": "", "Summary": f"From {self._origin}."}
        # `Distribution.metadata` parses the whole README too, which is slow for fifty plugins.
        text = ""
        with suppress(UnicodeError):
            text = self._origin.read_text("METADATA") or self._origin.read_text("PKG-INFO") or ""
        fields = re.findall("^(Name|Version|Summary): *(.*)", text.partition("\n\n")[0], re.M)
        return {"Name": "unknown", "Version": "", "Summary": ""} | dict(fields)

    @property
    def owner(self) -> str:
        return f"{self.metadata['Name']} {self.metadata['Version']}".strip()

    @property
    def bundled(self) -> bool:
        return not isinstance(self._origin, str) and self.metadata["Name"] == hooks.PROJECT

    def solver(self) -> Any:
        solver = self._call("puzzlectl_solver")
        if solver is None:
            raise self.fault("it gives no solver: implement puzzlectl_solver")
        if not callable(solver):
            raise self.fault(f"puzzlectl_solver returned {type(solver).__name__}, not a function")
        return solver

    def command(self) -> click.Command | None:
        """None stands for the usual command of a solver's family."""
        command = self._call("puzzlectl_command")
        if command is None and not self.family:
            raise self.fault(
                "it gives no command: implement puzzlectl_command,"
                " or name a solver ladder-* or search-*"
            )
        if command is None or isinstance(command, click.Command):
            return command
        raise self.fault(
            f"puzzlectl_command returned {type(command).__name__}, not a click command"
        )

    def fault(self, cause: str) -> PluginError:
        return PluginError(f"plugin {self.name!r} ({self.owner}) failed: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Report a crash or a false answer in this block as the plugin's."""
        try:
            yield
        except (InputError, PluginError, BrokenPipeError, click.ClickException):
            raise
        except (click.Abort, click.exceptions.Exit):
            raise
        except SolverError as error:
            raise self.fault(str(error)) from error
        except Exception as error:
            raise self.fault(f"it raised {describe(error)}") from error

    @contextmanager
    def _loading(self, what: str) -> Iterator[None]:
        try:
            with redirect_stdout(sys.stderr):
                yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise self.fault(f"{what} raised {describe(error)}") from error

    @cached_property
    def _manager(self) -> pluggy.PluginManager:
        """A manager of its own, since a bad registration taints the one that took it."""
        manager = pluggy.PluginManager(hooks.PROJECT)
        manager.add_hookspecs(hooks)
        with self._loading("importing it"):
            module = self._load()
            manager.register(module, self.name)
        marked = {caller.name for caller in manager.get_hookcallers(module) or ()}
        named = {
            n for n in dir(module) if n.startswith("puzzlectl_") and callable(getattr(module, n))
        }
        for name in sorted(marked | named):
            if name not in HOOKS:
                raise self.fault(f"{name} is not a hook. {suggestion(name, HOOKS)}")
            if name not in marked:
                raise self.fault(f"{name} lacks the @hookimpl decorator")
        return manager

    def _call(self, hook: str) -> object:
        caller = getattr(self._manager.hook, hook)
        with self._loading(hook):
            return caller()


def _import_file(name: str, path: str) -> object:
    loader = SourceFileLoader(name, path)
    spec = importlib.util.spec_from_loader(name, loader)
    assert spec
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module
