"""`puzzlectl plugins`."""

import sys

import click

from puzzlectl.cli import options
from puzzlectl.cli.output import as_json, emit, note, solver_output_aside, table
from puzzlectl.cli.session import current_session, plugin_command
from puzzlectl.errors import InputError, PluginError
from puzzlectl.host.plugin import Plugin
from puzzlectl.host.registry import Registry

COLUMNS = ("name", "kind", "distribution", "version", "state", "reason")


@click.group("plugins")
def command() -> None:
    """List, check and start plugins.

    \b
    Example:
      puzzlectl plugins new ladder-mine
    """


@command.command("list")
@options.output_format()
def list_plugins(form: str) -> None:
    """List every plugin and its state.

    \b
    Example:
      puzzlectl plugins list --format json
    """
    registry = current_session().registry
    rows = [
        (
            p.name,
            p.family or "command",
            p.metadata["Name"],
            p.metadata["Version"],
            *_state(p, registry),
        )
        for claims in registry.claims.values()
        for p in claims
    ]
    if form == "json":
        emit([as_json([dict(zip(COLUMNS, row)) for row in rows])])
    else:
        emit(table([COLUMNS, *([cell or "" for cell in row] for row in rows)]))


def _state(plugin: Plugin, registry: Registry) -> tuple[str, str | None]:
    if owner := registry.shadowed_by(plugin):
        return "shadowed", f"{owner} owns the name"
    if plugin.name in registry.disabled:
        return "disabled", None
    try:
        plugin_command(registry[plugin.name])
    except PluginError as error:
        return "broken", str(error)
    return "ok", None


@command.command()
@click.argument("name")
def check(name: str) -> None:
    """Test a solver against a reference.

    Exits 1 with a small failing case if the solver is wrong. Other plugins need only load.

    \b
    Example:
      puzzlectl --plugin ladder_mine.py plugins check ladder-mine
    """
    from puzzlectl import testing

    plugin = current_session().registry[name]
    plugin_command(plugin)
    try:
        with solver_output_aside():
            if plugin.family == "ladder":
                testing.check_ladder_solver(plugin.solver())
            elif plugin.family == "grid":
                testing.check_grid_solver(plugin.solver())
    except AssertionError as failure:
        emit([f"{name}: failed", str(failure)])
        sys.exit(1)
    emit([f"{name}: ok"])


@command.command()
@click.argument("name")
def new(name: str) -> None:
    """Write a working plugin into the folder NAME.

    It is a ladder solver if NAME is ladder-*, a grid solver if search-*, or else a command.

    \b
    Example:
      puzzlectl plugins new search-mine
    """
    from puzzlectl.host.scaffold import write_plugin

    if name in current_session().names():
        raise InputError(f"there is a command named {name!r} already")
    write_plugin(name)
    note(f"Wrote {name}/. Next:\n  pip install -e ./{name}\n  puzzlectl plugins check {name}")
