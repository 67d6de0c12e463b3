from puzzlectl import options as options
from puzzlectl.compat.wordsearch import WORD_SEARCH_USAGE as WORD_SEARCH_USAGE
from puzzlectl.dictionary import (
    Dictionary as Dictionary,
    is_english as is_english,
    normalise as normalise,
)
from puzzlectl.errors import InputError as InputError, SolverError as SolverError
from puzzlectl.files import read_text as read_text
from puzzlectl.grid.api import (
    audit as audit,
    grid_command as grid_command,
    solve_grid as solve_grid,
    word_search as word_search,
)
from puzzlectl.grid.commands.solve import Solution as Solution
from puzzlectl.grid.doubts import misprint_notes as misprint_notes
from puzzlectl.grid.entries import parse_words as parse_words
from puzzlectl.grid.fairness import Finding as Finding
from puzzlectl.grid.files import (
    forbidden_words as forbidden_words,
    parse_puzzle as parse_puzzle,
    read_puzzle as read_puzzle,
    read_puzzles as read_puzzles,
    read_words as read_words,
)
from puzzlectl.grid.finder import Finder as Finder
from puzzlectl.grid.formats import (
    placement_record as placement_record,
    solution_line as solution_line,
    solution_record as solution_record,
)
from puzzlectl.grid.making.api import make_grid as make_grid
from puzzlectl.grid.making.recipe import SetPuzzle as SetPuzzle
from puzzlectl.grid.model import DIRECTIONS as DIRECTIONS, Grid as Grid, Placement as Placement
from puzzlectl.grid.puzzle import Puzzle as Puzzle
from puzzlectl.grid.search import WordSearch as WordSearch
from puzzlectl.grid.solving import Candidates as Candidates, GridSolver as GridSolver
from puzzlectl.grid.spelling import letters_of as letters_of
from puzzlectl.grid.writing import puzzle_lines as puzzle_lines
from puzzlectl.host.family import Family as Family, Need as Need
from puzzlectl.host.formats import (
    Format as Format,
    Report as Report,
    current_output as current_output,
)
from puzzlectl.host.groups import PluginGroup as PluginGroup
from puzzlectl.host.hooks import hookimpl as hookimpl
from puzzlectl.host.output import (
    as_json as as_json,
    emit as emit,
    emit_folder as emit_folder,
    note as note,
    table as table,
    with_progress as with_progress,
)
from puzzlectl.host.plugin import require_extra as require_extra
from puzzlectl.host.readers import Reader as Reader, Source as Source, read_source as read_source
from puzzlectl.ladder.api import (
    judge_ladder as judge_ladder,
    ladder_command as ladder_command,
    make_ladder as make_ladder,
    solve_ladder as solve_ladder,
)
from puzzlectl.ladder.explain import reasons as reasons
from puzzlectl.ladder.graph import Moves as Moves, WordGraph as WordGraph
from puzzlectl.ladder.judging import Verdict as Verdict
from puzzlectl.ladder.links import Links as Links
from puzzlectl.ladder.shortest import ShortestLadders as ShortestLadders
from puzzlectl.ladder.solving import (
    Graph as Graph,
    LadderSolver as LadderSolver,
    ManyPairs as ManyPairs,
    Rungs as Rungs,
)
from puzzlectl.pages.book import (
    Book as Book,
    Card as Card,
    Look as Look,
    is_answers_heading as is_answers_heading,
    is_right_to_left as is_right_to_left,
)
from puzzlectl.pages.layout import Layout as Layout, laid_out as laid_out
from puzzlectl.pages.marks import (
    LEADING as LEADING,
    Box as Box,
    Letters as Letters,
    Page as Page,
    Text as Text,
)
from puzzlectl.solvers import Ability as Ability
from puzzlectl.wordlists import COMMON as COMMON, Commonness as Commonness
