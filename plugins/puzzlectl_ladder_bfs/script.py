"""The `wordLadder` script."""

import sys

from puzzlectl.compat import prompt
from puzzlectl.process import run
from puzzlectl_ladder_bfs.search import search


def main() -> int:
    return run(lambda: prompt.main(sys.argv[1:], search))
