"""A solver plugin, made ready to run: its own options bound, and its faults kept its own."""

import sys
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

import click

from puzzlectl.errors import SolverError
from puzzlectl.host.plugin import Plugin, prints_aside
from puzzlectl.host.session import current_registry, current_session
from puzzlectl.solvers import Ability, guarded

Solver = Callable[..., Any] | Ability


def function_of(solver: Solver) -> Callable[..., Any]:
    """The plain function of a solver, with or without an ability."""
    return solver.search if isinstance(solver, Ability) else solver


def declared_options(solver: Solver) -> list[click.Parameter]:
    """The options that decorate a solver's function. It takes them as keywords."""
    return list(reversed(getattr(function_of(solver), "__click_params__", ())))


def bound(solver: Solver, values: Mapping[str, Any] | None = None) -> Any:
    """The solver with its options at these `values`, or else at their defaults."""
    options = declared_options(solver)
    if values is None:
        command = click.Command(None, params=options, add_help_option=False)
        values = command.make_context(None, []).params
    keywords = {option.name or "": values[option.name or ""] for option in options}
    search = guarded(partial(_quietly, partial(function_of(solver), **keywords)))
    return type(solver)(search) if isinstance(solver, Ability) else search


def _quietly(search: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
    stdout = sys.stdout
    with prints_aside():
        result = search(*arguments, **keywords)
        is_aside_only_here = sys.stdout is not stdout
    return _quiet_items(result) if is_aside_only_here and isinstance(result, Generator) else result


def _quiet_items(results: Generator[Any, Any, Any]) -> Iterator[Any]:
    """A generator runs only as it is read, which may be while results are being printed."""
    try:
        while taken := _quietly(list, islice(results, 1)):
            yield from taken
    finally:
        _quietly(results.close)


@contextmanager
def running(plugin: Plugin, options: Sequence[click.Parameter]) -> Iterator[Any]:
    """The plugin's solver, each of its `options` at its flag, else its setting, else its default.

    Within the block those values are the current context's too, and a `SolverError` is reported
    as the plugin's.
    """
    parent = click.get_current_context()
    flagged = [name for name in parent.params if _is_flagged(parent, name)]
    rest = click.Command(plugin.name, params=[p for p in options if p.name not in flagged])
    defaults = current_session().defaults(parent, (plugin.name,), rest) if rest.params else {}
    with plugin.blamed():
        ctx = rest.make_context(plugin.name, [], parent, default_map=defaults)
    ctx.params = parent.params | ctx.params
    with ctx, plugin.blamed(SolverError):
        yield bound(plugin.give("solver"), ctx.params)


def _is_flagged(ctx: click.Context, name: str) -> bool:
    return ctx.get_parameter_source(name) is click.ParameterSource.COMMANDLINE


def installed_solver(name: str) -> Any:
    """The solver of a plugin, disabled or not, with its options at their defaults."""
    return bound(current_registry().installed(name).give("solver"))
