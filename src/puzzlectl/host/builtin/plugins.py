"""`puzzlectl plugins`."""

from itertools import chain

import click

from puzzlectl.errors import InputError, MissingExtra, PluginError, SolverError, suggestion
from puzzlectl.host import options
from puzzlectl.host.family import Family
from puzzlectl.host.formats import Report
from puzzlectl.host.groups import PluginGroup
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.output import emit, note, table
from puzzlectl.host.plugin import NAMES, Plugin
from puzzlectl.host.session import current_session
from puzzlectl.host.solvers import running
from puzzlectl.host.solving import own_options

COLUMNS = ("name", "kind", "distribution", "version", "state", "reason")


@hookimpl
def puzzlectl_command() -> click.Command:
    return plugins


@click.group()
def plugins() -> None:
    """List, check and start plugins.

    \b
    Example:
      puzzlectl plugins new my-tool
    """


@plugins.command("list")
@options.report
def list_plugins() -> Report:
    """List every plugin and its state.

    \b
    Example:
      puzzlectl plugins list --format json
    """
    rows = []
    for plugin in chain.from_iterable(current_session().registry.claims.values()):
        kind = plugin.family or plugin.kind
        rows.append((plugin.name, kind, plugin.owner.name, plugin.owner.version, *_state(plugin)))
    lines = table([COLUMNS, *([cell or "" for cell in row] for row in rows)])
    return Report(lines, [dict(zip(COLUMNS, row)) for row in rows], one_list=True)


def _state(plugin: Plugin) -> tuple[str, str | None]:
    registry = current_session().registry
    if winner := registry.shadowed_by(plugin):
        return "shadowed", f"{winner.owner} owns the name"
    if registry.is_disabled(plugin.name):
        return "disabled", None
    try:
        _load(registry[plugin.name])
    except MissingExtra as error:
        return "unavailable", str(error)
    except PluginError as error:
        return "broken", str(error)
    return "ok", None


def _load(plugin: Plugin) -> None:
    session = current_session()
    *start, _ = path = tuple(plugin.name.split("."))
    if plugin.kind == "reader" and not (start[1:] and start[1] in _families()):
        raise plugin.fault(f"it must be named {NAMES['reader']}, and its family installed")
    if plugin.kind in ("reader", "format"):
        plugin.give(plugin.kind)
        return
    if start and not (
        ".".join(start) in session.registry.claims
        and isinstance(session.command(tuple(start)), PluginGroup)
    ):
        raise plugin.fault(f"there is no group {' '.join(start)!r} that plugins may join")
    session.command(path)


@plugins.command(context_settings={"ignore_unknown_options": True})
@click.argument("name")
@click.argument("flags", nargs=-1, type=click.UNPROCESSED, metavar="[SOLVER OPTIONS]")
@click.pass_context
def check(ctx: click.Context, name: str, flags: tuple[str, ...]) -> None:
    """Test a solver against its family's reference.

    Exits 1 with a small failing case if the solver is wrong. Other plugins need only load.

    \b
    Example:
      puzzlectl --plugin my_tool.py plugins check my-tool
    """
    registry = current_session().registry
    plugin = registry[name]
    _load(plugin)
    own = own_options(plugin) if plugin.family else []
    with click.Command(name, params=own).make_context(name, list(flags), ctx):
        if plugin.family:
            family = registry[plugin.family].give("family", Family)
            with running(plugin, own) as solver:
                try:
                    family.check(solver)
                except (AssertionError, SolverError) as failure:
                    emit([f"{name}: failed", str(failure)])
                    ctx.exit(1)
    emit([f"{name}: ok"])


@plugins.command()
@click.argument("name")
@click.option("--kind", type=click.Choice(list(NAMES)), help="[default: solver or command]")
@click.option("--family", metavar="NAME", help="The family that a reader serves.")
def new(name: str, kind: str | None, family: str | None) -> None:
    """Write a working plugin into the folder NAME.

    Without --kind, it is a solver if NAME starts as a family's solvers do, or else a command.
    A reader takes files that end in .NAME.

    \b
    Examples:
      puzzlectl plugins new my-tool
      puzzlectl plugins new scramble --kind family
    """
    from puzzlectl.host.scaffold import write_plugin

    registry, families = current_session().registry, _families()
    served = registry.family_of(name)
    kind = kind or ("solver" if served else "command")
    if kind in ("solver", "command") and (kind == "solver") != bool(served):
        prefixes = " or ".join(plugin.prefix or "" for plugin in families.values())
        raise InputError(f"the names of solvers, and of no other command, start with {prefixes}")
    if (f"format.{name}" if kind == "format" else name) in registry.claims:
        raise InputError(f"there is a plugin named {name!r} already")
    if kind == "reader":
        served = family or min(families, key=lambda name: not families[name].bundled, default="")
        if served not in families:
            raise InputError(f"no family is named {served!r}. {suggestion(served, families)}")
    checked = write_plugin(name, kind, registry[served] if served and kind != "family" else None)
    note(f"Wrote {name}/. Next:\n  pip install -e ./{name}\n  puzzlectl plugins check {checked}")


def _families() -> dict[str, Plugin]:
    claims = current_session().registry.claims
    return {name: rivals[0] for name, rivals in claims.items() if rivals[0].kind == "family"}
