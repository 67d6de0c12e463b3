"""The `puzzlectl` script."""

import sys

from puzzlectl.process import run


def _host() -> int:
    from puzzlectl.host.root import main  # Imported here so that an early Ctrl-C is quiet too.

    return main()


def main() -> int:
    """Run the command line, and return its exit status."""
    return run(_host)


if __name__ == "__main__":
    sys.exit(main())
