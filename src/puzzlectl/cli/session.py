"""One run's settings and plugins, and the commands that they make."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module

import click

from puzzlectl.host.plugin import Plugin
from puzzlectl.host.registry import HOST_COMMANDS, Registry
from puzzlectl.host.settings import Setting, Settings, options_under
from puzzlectl.host.sources import Key, Value


class Session:
    def __init__(self, config: str | None, plugin_files: tuple[str, ...]) -> None:
        self.settings = Settings(config)
        self.registry = Registry(plugin_files, self.settings.disabled().value)
        self.inputs = [*plugin_files, *(file.path for file in self.settings.files)]
        self.in_force: dict[click.Parameter, Value] = {}

    def names(self) -> list[str]:
        return sorted((*HOST_COMMANDS, *self.registry.names()))

    def command(self, name: str) -> click.Command:
        """Import a command, and nothing else."""
        if name not in HOST_COMMANDS:
            return plugin_command(self.registry[name])
        command: click.Command = import_module(f"puzzlectl.cli.{name}").command
        return command

    def blame(self, name: str | None) -> AbstractContextManager[None]:
        """Within this, a crash is the fault of the command's plugin, if it has one."""
        return nullcontext() if not name or name in HOST_COMMANDS else self.registry[name].blamed()

    def setting_used(self, ctx: click.Context, param: click.Parameter) -> Value | None:
        """Where a parameter's value came from, if that was a variable or a file."""
        from_settings = (
            ctx.get_parameter_source(param.name or "") is click.ParameterSource.DEFAULT_MAP
        )
        return self.in_force.get(param) if from_settings else None

    def configured(
        self, ctx: click.Context, name: str, command: click.Command
    ) -> Iterator[tuple[Key, Setting, Value | None]]:
        """Each setting of a command and its subcommands, with the value in force, if any."""
        self.settings.check_tables({*HOST_COMMANDS, *self.registry.claims})
        self.settings.check_keys((name,), command)
        family = None if name in HOST_COMMANDS else self.registry[name].family
        if family:
            self.settings.check_keys((family,), self.command(family))
        for path, option in options_under(command, (name,)):
            tables = [path[:depth] for depth in range(len(path), 0, -1)]
            if family and option.key != "algo":
                tables.append((family,))
            with self.blame(name):  # Checking a value runs the option's own converter.
                found = self.settings.find(ctx, tables, option)
            yield path, option, found


def current_session(ctx: click.Context | None = None) -> Session:
    root = (ctx or click.get_current_context()).find_root()
    if __name__ not in root.meta:
        root.meta[__name__] = Session(root.params.get("config"), root.params.get("plugin") or ())
    session: Session = root.meta[__name__]
    return session


def plugin_command(plugin: Plugin) -> click.Command:
    command = plugin.command()
    if not plugin.family:
        assert command
        return command
    solver = plugin.solver()
    build = getattr(import_module(f"puzzlectl.cli.{plugin.family}"), f"{plugin.family}_command")
    summary = plugin.metadata["Summary"]
    return command or build(plugin.name, solver, summary)
