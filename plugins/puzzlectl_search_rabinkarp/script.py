"""The `wordSearch2D` script."""

import sys

from puzzlectl.compat import wordsearch
from puzzlectl.process import run
from puzzlectl_search_rabinkarp.search import search


def main() -> int:
    return run(lambda: wordsearch.main(sys.argv[1:], search))
