"""Which plugins there are, and which one answers to a name."""

from collections.abc import Collection, Iterable
from threading import RLock

import pluggy

from puzzlectl.errors import InputError, PluginError, suggestion
from puzzlectl.host import hooks
from puzzlectl.host.manifest import PROJECT, Entry
from puzzlectl.host.plugin import Plugin


class Registry:
    """The plugins of one run, under one pluggy manager. Building it imports none of them."""

    def __init__(self, entries: Iterable[Entry], disabled: Collection[str] = ()) -> None:
        manager = pluggy.PluginManager(PROJECT)
        manager.add_hookspecs(hooks)
        turn = RLock()  # pluggy has no lock of its own, and threads may load plugins at once.
        plugins = [Plugin(entry, manager, turn) for entry in entries]
        self._disabled = frozenset(disabled)
        self.claims: dict[str, list[Plugin]] = {}
        """The plugins that want each name, a bundled one first."""
        for plugin in sorted(plugins, key=lambda plugin: (plugin.name, not plugin.bundled)):
            self.claims.setdefault(plugin.name, []).append(plugin)
        winners = [rivals[0] for rivals in self.claims.values()]
        winners.sort(key=lambda plugin: plugin.bundled)
        self._families = {plugin.prefix: plugin.name for plugin in winners if plugin.prefix}
        for plugin in plugins:
            if plugin.kind == "command" and (family := self.family_of(plugin.name)):
                plugin.kind, plugin.family = "solver", family

    def family_of(self, name: str) -> str | None:
        """The family with the longest prefix that a plain name starts with, if any."""
        prefixes = [prefix for prefix in self._families if name.startswith(prefix)]
        return self._families[max(prefixes, key=len)] if prefixes and "." not in name else None

    def __getitem__(self, name: str) -> Plugin:
        """The plugin of that name. Raises `InputError` if it is unknown or disabled."""
        if name in self.claims and self.is_disabled(name):
            raise InputError(f"plugin {name!r} is disabled; `puzzlectl config` shows where")
        return self.installed(name)

    def installed(self, name: str) -> Plugin:
        """The plugin of that name, disabled or not. Raises `PluginError` if two claim it."""
        if name not in self.claims:
            raise InputError(f"no plugin is named {name!r}. {suggestion(name, self.claims)}")
        first, *rivals = self.claims[name]
        if rivals and not first.bundled:
            owners = " and ".join(sorted(str(plugin.owner) for plugin in self.claims[name]))
            raise PluginError(f"the name {name!r} is claimed by both {owners}; remove one")
        return first

    def is_disabled(self, name: str) -> bool:
        """Whether a plugin is disabled by its name, by a part of its name, or by its family's."""
        return not self._disabled.isdisjoint(self.aliases(name))

    def aliases(self, name: str) -> set[str]:
        """The names that disable a plugin."""
        return {name, *name.split("."), self.claims[name][0].family or name}

    def shadowed_by(self, plugin: Plugin) -> Plugin | None:
        """The bundled plugin that takes this one's name from it, if any."""
        first = self.claims[plugin.name][0]
        return first if first.bundled and first is not plugin else None

    def under(self, *path: str, disabled_too: bool = False) -> dict[str, str]:
        """The plugins whose names have one part more than `path`: full names by last part."""
        found = {}
        for name in self.claims:
            *start, last = name.split(".")
            if tuple(start) == path and (disabled_too or not self.is_disabled(name)):
                found[last] = name
        return found

    def solvers(self, family: str) -> dict[str, str]:
        """A family's enabled solvers: full names by the names that --algo takes."""
        prefix = self.installed(family).prefix or ""
        names = [name for name in self.under() if self.claims[name][0].family == family]
        return {name.removeprefix(prefix): name for name in names}
