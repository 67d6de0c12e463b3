"""The public names, for plugins and for solving puzzles from Python. See docs/api.md.

Each name is imported when it is first used, so a plugin pays only for what it takes. `api.pyi`
says the same to type checkers.
"""

from importlib import import_module
from types import MappingProxyType

_MODULES = (
    ("compat.wordsearch", "WORD_SEARCH_USAGE"),
    ("dictionary", "Dictionary is_english normalise"),
    ("errors", "InputError SolverError"),
    ("files", "read_text"),
    ("grid.api", "audit grid_command solve_grid word_search"),
    ("grid.commands.solve", "Solution"),
    ("grid.doubts", "misprint_notes"),
    ("grid.entries", "parse_words"),
    ("grid.fairness", "Finding"),
    ("grid.finder", "Finder"),
    ("grid.files", "forbidden_words parse_puzzle read_puzzle read_puzzles read_words"),
    ("grid.formats", "placement_record solution_line solution_record"),
    ("grid.making.api", "make_grid"),
    ("grid.making.recipe", "SetPuzzle"),
    ("grid.model", "DIRECTIONS Grid Placement"),
    ("grid.puzzle", "Puzzle"),
    ("grid.search", "WordSearch"),
    ("grid.solving", "Candidates GridSolver"),
    ("grid.spelling", "letters_of"),
    ("grid.writing", "puzzle_lines"),
    ("host.family", "Family Need"),
    ("host.formats", "Format Report current_output"),
    ("host.groups", "PluginGroup"),
    ("host.hooks", "hookimpl"),
    ("host.output", "as_json emit emit_folder note table with_progress"),
    ("host.plugin", "require_extra"),
    ("host.readers", "Reader Source read_source"),
    ("ladder.api", "judge_ladder ladder_command make_ladder solve_ladder"),
    ("ladder.explain", "reasons"),
    ("ladder.graph", "Moves WordGraph"),
    ("ladder.judging", "Verdict"),
    ("ladder.links", "Links"),
    ("ladder.shortest", "ShortestLadders"),
    ("ladder.solving", "Graph LadderSolver ManyPairs Rungs"),
    ("pages.book", "Book Card Look is_answers_heading is_right_to_left"),
    ("pages.layout", "Layout laid_out"),
    ("pages.marks", "LEADING Box Letters Page Text"),
    ("solvers", "Ability"),
    ("wordlists", "COMMON Commonness"),
)
_HOMES = MappingProxyType({name: module for module, names in _MODULES for name in names.split()})
__all__ = sorted([*_HOMES, "options"])


def __getattr__(name: str) -> object:
    if name == "options":
        return import_module("puzzlectl.options")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"puzzlectl.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
