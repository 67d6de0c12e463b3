"""The commands that the host derives from a family: its own, and one for each solver."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import click

from puzzlectl.errors import InputError, PluginError, suggestion
from puzzlectl.host import options
from puzzlectl.host.family import Family, Need
from puzzlectl.host.formats import current_output
from puzzlectl.host.plugin import Plugin, prints_aside
from puzzlectl.host.session import current_registry, current_session
from puzzlectl.host.solvers import Solver, bound, declared_options, function_of, running

AUTO = "auto"


class Algorithm(options.PluginChoice):
    """The solvers of one family, by their names less the prefix."""

    name = "algorithm"

    def __init__(self, family: Plugin) -> None:
        self._family = family

    def names(self, ctx: click.Context) -> list[str]:
        """`auto`, and the enabled solvers."""
        return [AUTO, *current_session(ctx).registry.solvers(self._family.name)]

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        """The name. A disabled solver passes, to be reported as such when it is to run."""
        ctx = ctx or click.get_current_context()
        plugins = current_session(ctx).registry.claims.get(f"{self._family.prefix}{value}")
        if value != AUTO and not (plugins and plugins[0].family == self._family.name):
            self.fail(f"no algorithm is named {value!r}. {suggestion(value, self.names(ctx))}")
        return value


class PuzzleCommand(click.Command):
    """A family's command with the host's options added."""

    def __init__(self, name: str, family: Plugin, *more: click.Parameter) -> None:
        self.plugin = family
        self.family: Family[Any, Any] = family.give("family", Family)
        model = self.family.command
        compare = click.option("--compare", is_flag=True, help="Time every installed solver.")
        shared = declared_options(compare(options.any_format(options.output(lambda: None))))
        self.shared = {param.name for param in (*model.params, *shared)}
        super().__init__(
            name,
            context_settings=model.context_settings,
            params=[*model.params, *more, *shared],
            help=model.help,
            epilog=model.epilog,
            short_help=model.short_help,
        )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Take on the options of the solvers that are to run, and then parse as usual."""
        lenient = click.Context(self, ctx.parent, ignore_unknown_options=True)
        lenient.resilient_parsing = True
        flags = self.make_parser(lenient).parse_args(list(args))[0]
        for plugin in self.named_solvers(ctx, flags):
            with suppress(InputError, PluginError):  # It is reported when its turn comes.
                self.params += [p for p in own_options(plugin) if not _has_option(self, p)]
        return super().parse_args(ctx, args)

    def named_solvers(self, ctx: click.Context, flags: dict[str, Any]) -> Iterator[Plugin]:
        """The solvers that --compare or --algo ask for, going by the unconverted `flags`."""
        registry = current_session(ctx).registry
        solvers = registry.solvers(self.plugin.name)
        algo = flags.get("algo")
        algo = algo if isinstance(algo, str) else (ctx.default_map or {}).get("algo")
        for name, full_name in solvers.items():
            if flags.get("compare") is True or name == algo:
                yield registry.claims[full_name][0]

    def read(self, values: dict[str, Any]) -> Any:
        """The puzzle that the family makes of its own arguments."""
        model = self.family.command
        assert model.callback
        own = {param.name: values[param.name] for param in model.params if param.name in values}
        with self.plugin.blamed():
            return model.callback(**own)

    def compare(self, values: dict[str, Any]) -> None:
        """Run every solver, and write their figures."""
        from puzzlectl.host.compare import compare

        compare(self.plugin, current_output(), self.read(values), own_options)

    def solve(self, puzzle: Any, solver: Any) -> None:
        """Run one solver, and write the report."""
        with prints_aside():
            report = self.family.solve(puzzle, solver)
        current_output().write(report)


class FamilyCommand(PuzzleCommand):
    """The command named for a family, which chooses its solver by --algo."""

    def __init__(self, family: Plugin) -> None:
        algo = options.setting("--algo", type=Algorithm(family), default=AUTO, help="The solver.")
        super().__init__(family.name, family, *declared_options(algo(lambda: None)))
        self.callback = self._run

    def _run(self, /, algo: str, **values: Any) -> None:
        current_output()
        if values["compare"]:
            self.compare(values)
        elif algo == AUTO:
            puzzle = self.read(values)
            plugin = self._choose(self.family.need(puzzle) if self.family.need else None)
            with running(plugin, own_options(plugin)) as solver:
                self.solve(puzzle, solver)
        else:
            self._run_named(current_session().registry[f"{self.plugin.prefix}{algo}"], values)

    def _run_named(self, plugin: Plugin, values: dict[str, Any]) -> None:
        command = current_session().command((plugin.name,))
        with running(plugin, own_options(plugin)) as solver:
            if isinstance(command, SolverCommand) and command.callback:
                # Its author may have wrapped the callback, to act on options of its own.
                params = click.get_current_context().params
                command.callback(**{name: params[name] for name in values})
            else:
                self.solve(self.read(values), solver)

    def _choose(self, need: Need | None) -> Plugin:
        """The first working solver with the needed ability, or else the first working one."""
        registry = current_session().registry
        solvers = registry.solvers(self.plugin.name)
        plain: tuple[type, str] = (object, self.family.default)
        faults = []
        for ability, favourite in [need, plain] if need else [plain]:
            for name in sorted(solvers, key=lambda name: name != favourite):
                try:
                    plugin = registry[solvers[name]]
                    if isinstance(plugin.give("solver"), ability):
                        return plugin
                except (InputError, PluginError) as fault:
                    faults.append(fault)
        if faults:
            raise faults[0]
        raise InputError(f"every solver of {self.name} is disabled, or none is installed")


class SolverCommand(PuzzleCommand):
    """A family's command for one solver, with that solver's own options in place of --algo."""

    def __init__(self, name: str, family: Plugin, solver: Solver, summary: str) -> None:
        super().__init__(name, family, *declared_options(solver))
        details = inspect.cleandoc(self.help or "").partition("\n\n")[2]
        details = details.replace(f"puzzlectl {family.name} ", f"puzzlectl {name} ")
        self.help = f"{summary}\n\n{details}"
        self.short_help = summary
        self.callback = self._run
        self._solver = solver

    def _run(self, /, **values: Any) -> None:
        current_output()
        if values["compare"]:
            self.compare(values)
        else:
            params = click.get_current_context().params
            self.solve(self.read(values), bound(self._solver, params | values))


def solver_command(family: str, name: str, solver: Solver, summary: str) -> click.Command:
    """The command `name` that runs `solver` for a family, with `summary` as its help line."""
    return SolverCommand(name, current_registry().installed(family), solver, summary)


def plugin_command(plugin: Plugin) -> click.Command:
    """The command of a family, a solver or a plain plugin. Raises `PluginError` if it has none."""
    if plugin.kind == "family":
        with plugin.blamed():
            return FamilyCommand(plugin)
    command: click.Command | None = plugin.give("command", click.Command, bool(plugin.family))
    if plugin.family:
        solver = plugin.give("solver")
        docstring = inspect.getdoc(function_of(solver)) if plugin.bundled else None
        summary = (docstring or plugin.owner.summary).partition("\n")[0]
        command = command or solver_command(plugin.family, plugin.name, solver, summary)
        _check_options(plugin, solver)
    assert command
    return command


def _has_option(command: click.Command, option: click.Parameter) -> bool:
    """Whether a command already uses an option's name, or one of its flags."""
    taken = {flag for param in command.params for flag in (param.name, *param.opts)}
    return not taken.isdisjoint((option.name, *option.opts))


def _check_options(plugin: Plugin, solver: Solver) -> None:
    family = FamilyCommand(current_registry().installed(plugin.family or ""))
    for option in declared_options(solver):
        if _has_option(family, option):
            raise plugin.fault(f"{family.name} has its option {option.opts[0]} already")
        if option.required:
            raise plugin.fault(f"its option {option.opts[0]} needs a default")


def own_options(plugin: Plugin) -> list[click.Parameter]:
    """A solver's options: those on its function, and any that it added to its family's command."""
    command = current_session().command((plugin.name,))
    if isinstance(command, SolverCommand):
        return [param for param in command.params if param.name not in command.shared]
    return declared_options(plugin.give("solver"))
