"""One run's settings and plugins, and how the two meet."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import click

from puzzlectl.errors import InputError, PluginError
from puzzlectl.host.manifest import Entry, file_entry, installed_entries
from puzzlectl.host.registry import Registry
from puzzlectl.host.settings import Setting, Settings, keys_of, options_under, unknown_key
from puzzlectl.host.sources import Key, Value


class RootContext(click.Context):
    """The root command's context. It may be handed the installed plugins, to spare a scan."""

    def __init__(
        self, *arguments: Any, installed: list[Entry] | None = None, **settings: Any
    ) -> None:
        super().__init__(*arguments, **settings)
        self.installed = installed


class Session:
    """What the root command's --config and --plugin make of the installation."""

    def __init__(self, root: click.Context) -> None:
        plugin_files = dict.fromkeys(root.params.get("plugin") or ())
        installed = root.installed if isinstance(root, RootContext) else None
        entries = [*(installed or installed_entries()), *map(file_entry, plugin_files)]
        self.settings = Settings(root.params.get("config"))
        self.registry = Registry(entries, self.settings.disabled().value)
        self.inputs = [*plugin_files, *(file.path for file in self.settings.files)]
        """Files that the run has read, and so must not write."""
        self._in_force: dict[click.Parameter, Value] = {}
        self._commands: dict[Key, click.Command] = {}

    def command(self, path: Key) -> click.Command:
        """Import the command at a path such as ("make", "grid"), and nothing else."""
        from puzzlectl.host.solving import plugin_command  # Which itself needs the session.

        if path not in self._commands:
            self._commands[path] = plugin_command(self.registry[".".join(path)])
        return self._commands[path]

    def defaults(self, ctx: click.Context, path: Key, command: click.Command) -> dict[str, Any]:
        """The settings in force for a command, as click's `default_map`."""
        defaults: dict[str, Any] = {}
        for place, option, found in self.configured(ctx, path, command):
            if found:
                table = defaults
                for name in place[len(path) :]:
                    table = table.setdefault(name, {})
                table[option.name or ""] = found.value
                self._in_force[option] = found
        return defaults

    def configured(
        self, ctx: click.Context, path: Key, command: click.Command
    ) -> Iterator[tuple[Key, Setting, Value | None]]:
        """Each setting of a command and its subcommands, with the value in force, if any.

        Raises `InputError` for a wrong key or value in any table that the command reads.
        """
        plugin = self.registry[".".join(path)]
        family = [(plugin.family,)] if plugin.family else []
        self.settings.check_tables(self.registry.under(disabled_too=True))
        for table in (path, *family):
            if not self.registry.under(*table, disabled_too=True):
                self.settings.check_keys(table, self.command(table))
        if path[1:]:
            self._check_group(path[:-1], command)
        for place, option in options_under(command, path):
            tables = [place[:depth] for depth in range(len(place), 0, -1)]
            with plugin.blamed():  # Checking a value runs the option's own converter.
                found = self.settings.find(ctx, tables + family * (option.key != "algo"), option)
            yield place, option, found

    def _check_group(self, group: Key, command: click.Command) -> None:
        """A key of a group's table may be for another subcommand, which only then is imported."""
        members = self.registry.under(*group, disabled_too=True)
        waiting = sorted(members, key=lambda name: self.registry.claims[members[name]][0].bundled)
        known = keys_of(command) | keys_of(self.command(group)) | members.keys()
        for entry in self.settings.entries(group):
            while entry.key[-1] not in known:
                if not waiting:
                    raise unknown_key(entry, command, known)
                try:
                    known |= keys_of(self.command((*group, waiting.pop())))
                except (InputError, PluginError):
                    return  # Any key may be meant for one that is disabled or broken.

    def setting_used(self, ctx: click.Context, param: click.Parameter) -> Value | None:
        """Where a parameter's value came from, if that was a variable or a file."""
        source = ctx.get_parameter_source(param.name or "")
        return self._in_force.get(param) if source is click.ParameterSource.DEFAULT_MAP else None


def current_session(ctx: click.Context | None = None) -> Session:
    """The session of the running command."""
    root = (ctx or click.get_current_context()).find_root()
    if __name__ not in root.meta:
        root.meta[__name__] = Session(root)
    session: Session = root.meta[__name__]
    return session


def current_registry() -> Registry:
    """The running command's plugins. Outside one, all that are installed, whatever the settings."""
    ctx = click.get_current_context(silent=True)
    return current_session(ctx).registry if ctx and __name__ in ctx.meta else _installed()


def command_path(ctx: click.Context) -> Key:
    """The names that lead from the root command to a context's."""
    return (*command_path(ctx.parent), ctx.info_name or "") if ctx.parent else ()


@cache
def _installed() -> Registry:
    return Registry(installed_entries())
