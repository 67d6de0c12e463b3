"""The `wordSearch2D` script."""

import sys

from puzzlectl.compat import wordsearch
from puzzlectl.grid.solving import Candidates
from puzzlectl.process import run
from puzzlectl_search_rabinkarp.search import candidates


def main() -> int:
    return run(lambda: wordsearch.main(sys.argv[1:], Candidates(candidates)))
