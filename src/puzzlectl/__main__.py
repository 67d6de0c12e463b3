"""The `puzzlectl` script."""

import sys
from collections.abc import Callable

from puzzlectl.parallel import both, second_core
from puzzlectl.process import run


def _host() -> int:
    from puzzlectl.host.manifest import installed_entries  # Here, an early Ctrl-C is quiet too.

    # Importing click takes as long as finding the plugins, and together they are most of a run.
    with second_core():
        root, installed = both(_imported_root, installed_entries)
        return root(installed)


def _imported_root() -> Callable[..., int]:
    import puzzlectl.host.root
    import puzzlectl.host.solving  # Every command needs it next.

    return puzzlectl.host.root.main


def main() -> int:
    """Run the command line, and return its exit status."""
    return run(_host)


if __name__ == "__main__":
    sys.exit(main())
