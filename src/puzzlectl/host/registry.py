"""Which plugins there are, and which one answers to a name."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from importlib.metadata import distributions

from puzzlectl.errors import InputError, PluginError, suggestion
from puzzlectl.host.hooks import PROJECT
from puzzlectl.host.plugin import Plugin

HOST_COMMANDS = ("config", "grid", "ladder", "plugins")


class Registry:
    """The entry points' names are the manifest, so building this imports no plugin."""

    def __init__(self, files: Iterable[str] = (), disabled: Collection[str] = ()) -> None:
        self.disabled = disabled
        self.claims: dict[str, list[Plugin]] = defaultdict(list)
        for plugin in (*_installed(), *map(Plugin.from_file, files)):
            rivals = self.claims[plugin.name]
            # A distribution is met twice if two folders on the path hold it.
            if all(rival.metadata["Name"] != plugin.metadata["Name"] for rival in rivals):
                rivals.append(plugin)
        self.claims = dict(sorted(self.claims.items()))

    def names(self, prefix: str = "") -> list[str]:
        """The names that are plugins' to answer to."""
        taken = {*HOST_COMMANDS, *self.disabled}
        return [name for name in self.claims if name.startswith(prefix) and name not in taken]

    def __getitem__(self, name: str) -> Plugin:
        if name not in self.claims:
            raise InputError(f"no plugin is named {name!r}. {suggestion(name, self.claims)}")
        if name in self.disabled:
            raise InputError(f"plugin {name!r} is disabled; `puzzlectl config` shows where")
        rivals = self.claims[name]
        winners = rivals if len(rivals) == 1 else [p for p in rivals if p.bundled] or rivals
        if len(winners) > 1:
            owners = " and ".join(sorted(plugin.owner for plugin in winners))
            raise PluginError(f"the name {name!r} is claimed by both {owners}; remove one")
        return winners[0]

    def shadowed_by(self, plugin: Plugin) -> str | None:
        """The owner that takes this plugin's name from it, if any."""
        if plugin.name in HOST_COMMANDS:
            return f"the {PROJECT} host"
        rivals = [rival for rival in self.claims[plugin.name] if rival is not plugin]
        return next((rival.owner for rival in rivals if rival.bundled), None)


def _installed() -> Iterator[Plugin]:
    for distribution in distributions():
        try:
            entry_points = distribution.entry_points
        except (OSError, TypeError, ValueError):
            continue  # Someone else's damaged metadata must not stop every command.
        for entry_point in entry_points:
            if entry_point.group == PROJECT:
                yield Plugin(entry_point.name, entry_point.load, distribution)
