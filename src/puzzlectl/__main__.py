"""The `puzzlectl` script."""

import sys
from importlib import import_module

from puzzlectl.parallel import both, second_core
from puzzlectl.process import run


def _host() -> int:
    from puzzlectl.host.manifest import installed_entries

    # Importing click takes as long as finding the plugins, and together they are most of a run.
    with second_core():
        root, installed = both(lambda: import_module("puzzlectl.host.root"), installed_entries)
        status: int = root.main(installed)
        return status


def main() -> int:
    """Run the command line, and return its exit status."""
    return run(_host)


if __name__ == "__main__":
    sys.exit(main())
