"""The root group, and the exit status of each kind of failure."""

from typing import Any

import click

from puzzlectl.cli.session import current_session
from puzzlectl.errors import InputError, PluginError
from puzzlectl.host.registry import HOST_COMMANDS
from puzzlectl.process import INTERRUPTED, PIPE_CLOSED

BAD_INPUT, PLUGIN_FAILED = 2, 3


class Root(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return current_session(ctx).names()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """What help and completion list. A third party's plugin is described, never imported."""
        session = current_session(ctx)
        plugins = session.registry.claims.get(cmd_name, [])
        if cmd_name in HOST_COMMANDS or any(plugin.bundled for plugin in plugins):
            return session.command(cmd_name)
        return click.Command(cmd_name, help=plugins[0].metadata["Summary"]) if plugins else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, session = args[0], current_session(ctx)
        try:
            if name not in HOST_COMMANDS and name not in session.registry.claims:
                raise click.NoSuchCommand(name, possibilities=session.names(), ctx=ctx)
            command = session.command(name)
            ctx.default_map = {}
            for path, option, found in session.configured(ctx, name, command):
                if found:
                    _table(ctx.default_map, path)[option.name] = found.value
                    session.in_force[option] = found
        except (click.UsageError, InputError, PluginError):
            if ctx.resilient_parsing:
                return None, None, []
            raise
        return name, command, args[1:]

    def invoke(self, ctx: click.Context) -> None:
        try:
            try:
                super().invoke(ctx)
            except Exception:
                with current_session(ctx).blame(ctx.invoked_subcommand):
                    raise
        except BrokenPipeError:
            ctx.exit(PIPE_CLOSED)  # click would make it 1, which means "no solution".
        except (InputError, PluginError):
            if ctx.params["debug"]:
                import traceback

                traceback.print_exc()
            raise


def _table(tables: Any, path: tuple[str, ...]) -> Any:
    for name in path:
        tables = tables.setdefault(name, {})
    return tables


@click.group(cls=Root, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--config",
    type=click.Path(dir_okay=False),
    is_eager=True,
    help="Read settings from this file in place of ./puzzlectl.toml.",
)
@click.option(
    "--plugin",
    type=click.Path(exists=True, dir_okay=False),
    multiple=True,
    is_eager=True,
    help="Load a file as a plugin: ladder_mine.py becomes ladder-mine.",
)
@click.option("--debug", is_flag=True, help="Show the traceback of a failure.")
@click.version_option(package_name="puzzlectl", message="%(package)s %(version)s")
@click.pass_context
def root(ctx: click.Context, /, plugin: tuple[str, ...], **_: object) -> None:
    """Solve, check and set word ladders and word searches.

    \b
    Examples:
      puzzlectl ladder hate love
      puzzlectl grid -p puzzle.txt -w words.txt
    """
    registry = current_session(ctx).registry
    for claim in (claim for claims in registry.claims.values() for claim in claims if plugin):
        if claim.owner in plugin and (owner := registry.shadowed_by(claim)):
            raise InputError(
                f"{claim.owner}: {owner} owns the name {claim.name!r}; rename the file"
            )


def main() -> int:
    try:
        status = root.main(prog_name="puzzlectl", standalone_mode=False)
    except click.Abort as abort:
        if isinstance(abort.__context__, KeyboardInterrupt):
            return INTERRUPTED
        click.echo("Aborted!", err=True)
        return 1
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (InputError, PluginError, OSError) as error:
        click.echo(f"Error: {error}", err=True)
        return PLUGIN_FAILED if isinstance(error, PluginError) else BAD_INPUT
    return status or 0
