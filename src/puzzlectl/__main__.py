"""The `puzzlectl` script."""

import sys

from puzzlectl.parallel import second_core
from puzzlectl.process import run


def _host() -> int:
    from puzzlectl.host.root import main  # Imported here so that an early Ctrl-C is quiet too.

    with second_core():
        return main()


def main() -> int:
    """Run the command line, and return its exit status."""
    return run(_host)


if __name__ == "__main__":
    sys.exit(main())
