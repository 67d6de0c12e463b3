"""A group of commands that plugins join."""

from contextlib import nullcontext
from typing import Any

import click

from puzzlectl.errors import InputError, PluginError
from puzzlectl.host.session import command_path, current_session


class PluginGroup(click.Group):
    """A group named GROUP has a subcommand for each plugin named GROUP.NAME."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """The names of the enabled subcommands."""
        return sorted({*self.commands, *current_session(ctx).registry.under(*command_path(ctx))})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """What help and completion list. A third party's plugin is described, never imported."""
        session = current_session(ctx)
        path = (*command_path(ctx), cmd_name)
        plugins = session.registry.claims.get(".".join(path))
        if cmd_name in self.commands or not plugins:
            return self.commands.get(cmd_name)
        if plugins[0].bundled:
            return session.command(path)
        return click.Command(cmd_name, help=plugins[0].owner.summary)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Import the subcommand that `args` name, and give it its settings."""
        name, session, group = args[0], current_session(ctx), command_path(ctx)
        if name in self.commands:
            return super().resolve_command(ctx, args)
        try:
            if name not in session.registry.under(*group, disabled_too=True):
                raise click.NoSuchCommand(name, possibilities=self.list_commands(ctx), ctx=ctx)
            command = session.command((*group, name))
            ctx.default_map = {name: session.defaults(ctx, (*group, name), command)}
        except (click.UsageError, InputError, PluginError):
            if ctx.resilient_parsing:
                return None, None, []
            raise
        return name, command, args[1:]

    def invoke(self, ctx: click.Context) -> Any:
        """Run the subcommand. If it crashes, its plugin is to blame."""
        try:
            return super().invoke(ctx)
        except BaseException:
            name = ".".join((*command_path(ctx), ctx.invoked_subcommand or ""))
            plugins = ctx.invoked_subcommand and current_session(ctx).registry.claims.get(name)
            with plugins[0].blamed() if plugins else nullcontext():
                raise
