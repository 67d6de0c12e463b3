"""One plugin: what its name makes it, and loading it so that its faults stay its own."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from functools import cached_property
from importlib.util import find_spec
from threading import RLock
from typing import Any

import click
import pluggy

from puzzlectl.errors import (
    InputError,
    MissingExtra,
    PluginError,
    SolverError,
    describe,
    suggestion,
)
from puzzlectl.host.manifest import PROJECT, Entry
from puzzlectl.solvers import Ability

NAMES = {
    "command": "NAME or GROUP.NAME",
    "family": "family.NAME",
    "solver": "FAMILY-NAME, and its family installed",
    "reader": "reader.FAMILY.SUFFIX",
    "format": "format.NAME",
}
"""Each kind of plugin, and how it is named."""
HOOKS = tuple(f"{PROJECT}_{kind}" for kind in NAMES)
NO_CRASHES = (
    InputError,
    PluginError,
    BrokenPipeError,
    KeyboardInterrupt,
    GeneratorExit,
    SystemExit,
    click.ClickException,
    click.Abort,
    click.exceptions.Exit,
)


class Plugin:
    """Nothing is imported until a hook is needed."""

    def __init__(self, entry: Entry, manager: pluggy.PluginManager, turn: RLock) -> None:
        self._entry = entry
        self._manager = manager
        self._turn = turn
        self._given: dict[str, Any] = {}
        self.owner = entry.owner
        self.bundled = entry.owner.name == PROJECT
        first, *rest = entry.name.split(".")
        self.kind = first if rest and first in ("family", "reader", "format") else "command"
        self.name = rest[0] if self.kind == "family" else entry.name
        self.prefix = f"{rest[-1]}-" if self.kind == "family" else None
        """What the names of a family's solvers start with."""
        self.family: str | None = None
        """The family of a solver."""

    def give(self, kind: str, expected: type | None = None, optional: bool = False) -> Any:
        """What the plugin's hook for a kind returns: an `expected`, or else a function.

        Raises `PluginError` if it fails, or gives nothing that is not `optional`.
        """
        hook = f"{PROJECT}_{kind}"
        with self._turn:
            if kind not in self._given:
                others = self._others()
                with self._loading(hook):
                    self._given[kind] = self._manager.subset_hook_caller(hook, others)()
        given = self._given[kind]
        if given is None:
            if optional:
                return None
            raise self.fault(f"it gives no {kind}: implement {hook}{self._other_names(kind)}")
        function = callable(given) or (kind == "solver" and isinstance(given, Ability))
        if not (isinstance(given, expected) if expected else function):
            wanted = expected.__name__ if expected else "function"
            raise self.fault(f"{hook} returned {type(given).__name__}, not a {wanted}")
        return given

    def fault(self, cause: str) -> PluginError:
        """The error that names this plugin, its owner and a cause."""
        return PluginError(f"plugin {self.name!r} ({self.owner}) failed: {cause}")

    @contextmanager
    def blamed(self, crashes: type[BaseException] = BaseException) -> Iterator[None]:
        """Report these `crashes` of the block, false answers included, as the plugin's."""
        try:
            yield
        except NO_CRASHES:
            raise
        except crashes as error:
            cause = str(error) if isinstance(error, SolverError) else f"it raised {describe(error)}"
            raise self.fault(cause) from error

    @contextmanager
    def _loading(self, what: str) -> Iterator[None]:
        try:
            with prints_aside():
                yield
        except (KeyboardInterrupt, MissingExtra):
            raise
        except BaseException as error:
            raise self.fault(f"{what} raised {describe(error)}") from error

    def _others(self) -> set[object]:
        module = self._module
        return self._manager.get_plugins() - {module}

    @cached_property
    def _module(self) -> object:
        manager = self._manager
        with self._loading("importing it"):
            module = self._entry.load()
            if not manager.is_registered(module):  # Several names may share one module.
                manager.register(module, f"{self.name} ({self.owner})")
        if flaw := next(self._flaws(module), None):
            manager.unregister(module)
            raise self.fault(flaw)
        return module

    def _flaws(self, module: object) -> Iterator[str]:
        """What `check_pending` finds, with a suggestion, and hooks that pluggy cannot see."""
        for caller in self._manager.get_hookcallers(module) or ():
            own = [impl for impl in caller.get_hookimpls() if impl.plugin is module]
            if not caller.has_spec() and not all(impl.optionalhook for impl in own):
                yield f"{caller.name} is not a hook. {suggestion(caller.name, HOOKS)}"
        for name in dir(module):
            named_as_hook = name.startswith(f"{PROJECT}_") and callable(getattr(module, name))
            if named_as_hook and self._manager.parse_hookimpl_opts(module, name) is None:
                yield f"{name} lacks the @hookimpl decorator"

    def _other_names(self, missing: str) -> str:
        """Advice for a plugin whose hooks do not suit its name."""
        hooks = {caller.name for caller in self._manager.get_hookcallers(self._module) or ()}
        kinds = [kind for kind in NAMES if kind != missing and f"{PROJECT}_{kind}" in hooks]
        return "".join(f"; a {kind} must be named {NAMES[kind]}" for kind in kinds)


def prints_aside() -> AbstractContextManager[object]:
    """In a command, what a plugin prints is no result, so it goes to standard error.

    Outside one, standard output is the caller's, and other threads may be writing to it.
    """
    return redirect_stdout(sys.stderr) if click.get_current_context(silent=True) else nullcontext()


def require_extra(extra: str, *modules: str, distribution: str = PROJECT) -> None:
    """Raise `MissingExtra`, with the install command, unless these modules are installed."""
    if not all(map(find_spec, modules)):
        raise MissingExtra(f"this needs the {extra} extra: pip install '{distribution}[{extra}]'")
