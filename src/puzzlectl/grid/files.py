"""Word search files: by the reader plugin for their suffix, as JSON, or as text."""

from functools import partial
from itertools import chain
from string import ascii_lowercase, ascii_uppercase

from puzzlectl.errors import InputError, at
from puzzlectl.files import STDIN, json_values
from puzzlectl.grid.entries import Holds, is_plain, of_length, parse_words
from puzzlectl.grid.finder import Finder
from puzzlectl.grid.layout import SEPARATOR
from puzzlectl.grid.model import HOLE, cells_of
from puzzlectl.grid.puzzle import Puzzle, WordList
from puzzlectl.grid.reading.lines import BORDER, numbered_texts
from puzzlectl.grid.reading.text import Listing, parse_text
from puzzlectl.grid.stored import stored_puzzles, stored_words
from puzzlectl.host.readers import Source, has_reader, read_source
from puzzlectl.wordlists import offensive_words

LONGEST_PHRASE = 20
"""With no grid to go by, a line of more letters than this may be several words."""
LARGE = 10_000
NO_LIMIT = 2**30
MOST_LINES = 200_000


def read_puzzles(
    source: Source,
    wordlist: str | None = None,
    exact: bool = False,
    length: int | None = None,
    with_words: bool = True,
    rows: range | None = None,
    need_words: bool = True,
) -> list[Puzzle]:
    """Every puzzle of a file. The arguments and errors are those of `read_puzzle`.

    `rows` are the numbers of the lines that are the grid, in a text file. With `need_words`,
    it is an error if no puzzle has any.
    """
    if source.path == wordlist == STDIN:
        raise InputError("standard input cannot be both files; leave out -w to read one")
    length = length if exact else None
    listing: Listing | None = None if with_words else _no_words
    if wordlist is not None:
        listing = _listing(Source(wordlist, source.encoding), length)
    if not has_reader("grid", source):
        puzzles = _parse(source.text(), source.name, listing, exact, length, rows)
        if source.page:
            puzzles = puzzles[source.page - 1 : source.page]
    else:
        from puzzlectl.grid.doubts import settled

        read = read_source("grid", source, Puzzle, flaw=_flaw)
        if not any(one.place for one in read):  # Then the reader knows nothing of pages.
            places = (f"puzzle {n}" if read[1:] else "" for n in range(1, len(read) + 1))
            read = [one._replace(place=place) for one, place in zip(read, places)]
            read = read[source.page - 1 : source.page] if source.page else read
        puzzles = [settled(_completed(one, listing), source.name) for one in read]
        puzzles = list(map(_walled, puzzles)) if exact else puzzles
    if not puzzles:
        where = f" on page {source.page}" if source.page else ""
        raise InputError(f"{source.name} holds no word search{where}")
    if need_words and not listing and not any(puzzle.words for puzzle in puzzles):
        raise no_words(puzzles[0].name(source.name))
    return puzzles


def no_words(name: str) -> InputError:
    """The error for a puzzle whose words are wanted, but not to be had."""
    return InputError(f"{name} has a grid but no words; pass a list with -w")


def read_puzzle(
    path: str,
    wordlist: str | None = None,
    encoding: str = "utf-8",
    exact: bool = False,
    length: int | None = None,
    with_words: bool = True,
) -> Puzzle:
    """The puzzle in a file, with its words from `wordlist` if that is given.

    With `exact`, a square of characters is taken literally, and every word must have `length`
    letters if that is given. Without `with_words`, only the grid is read. Raises `InputError` if
    the file is unreadable or ambiguous, or holds no puzzle or several.
    """
    return _only(read_puzzles(Source(path, encoding), wordlist, exact, length, with_words), path)


def parse_puzzle(
    text: str, source: str, with_words: bool = True, exact: bool = False, length: int | None = None
) -> Puzzle:
    """The puzzle in some text, which errors call `source`. The rest is as for `read_puzzle`."""
    return _only(_parse(text, source, None if with_words else _no_words, exact, length), source)


def read_word_list(path: str, encoding: str = "utf-8", longest: int | None = None) -> WordList:
    """A file's words, clues and title, for a grid that has room for `longest` letters.

    Raises `InputError` if the file is unreadable or has no words.
    """
    return _listing(Source(path, encoding), None)(longest or LONGEST_PHRASE, lambda word: False)


def read_words(path: str, encoding: str = "utf-8") -> list[str]:
    """The words and phrases of a file, as typed. Raises `InputError` if it is unreadable."""
    source = Source(path, encoding)
    return parse_words(_texts(source.text(), source.name), source.name, NO_LIMIT).words


def _flaw(puzzle: Puzzle) -> str | None:
    """What is wrong with a plugin's puzzle, if anything."""
    grid, words = puzzle.grid, puzzle.words
    if isinstance(grid, str) or not grid or len(set(map(len, grid))) > 1:
        return "a grid that is not rows of one length"
    if isinstance(words, str) or not all(isinstance(text, str) for text in chain(words, *grid)):
        return "words or cells that are not lists of text"
    return None


def _only(puzzles: list[Puzzle], source: str) -> Puzzle:
    if len(puzzles) > 1:
        raise InputError(f"{source} holds {len(puzzles)} puzzles, not one")
    return puzzles[0]


def _parse(
    text: str,
    source: str,
    listing: Listing | None,
    exact: bool,
    length: int | None,
    rows: range | None = None,
) -> list[Puzzle]:
    if text.count("\n") > MOST_LINES:
        raise InputError(f"{source} is past the limit of {MOST_LINES:,} lines for a puzzle")
    if listing and not rows and (exact or _is_bare(text)):
        literal = list(map(cells_of, _literal_lines(text)))
        if all(len(row) == len(literal) for row in literal):
            if exact:
                numbered_texts(text, source)  # Which refuses control characters.
            return [_completed(Puzzle(literal, [], original=text), listing)]
    if values := json_values(text, source):
        puzzles = [_completed(one, listing) for one in stored_puzzles(values, source)]
    else:
        puzzles = [parse_text(text, source, listing, rows)]
    if length and not listing:
        texts = numbered_texts(text, source)
        puzzles = [p._replace(words=of_length(texts, p.words, length, source)) for p in puzzles]
    return [_walled(puzzle) for puzzle in puzzles] if exact else puzzles


def _is_bare(text: str) -> bool:
    """Whether a large file has only lines of letters in one case, so that there is no doubt."""
    letters = text.encode()
    alphabets = (ascii_lowercase, ascii_uppercase) if len(letters) > LARGE else ()
    return any(not letters.translate(None, f"{one}\n".encode()) for one in alphabets)


def _walled(puzzle: Puzzle) -> Puzzle:
    """Under exact matching a space is a cell, so a hole must be something that no word has."""
    grid = [[SEPARATOR if c == HOLE else c for c in r] if HOLE in r else r for r in puzzle.grid]
    return puzzle._replace(grid=grid)


def _completed(puzzle: Puzzle, listing: Listing | None) -> Puzzle:
    """The puzzle with the words of any `listing` in place of its own."""
    if not listing:
        return puzzle
    longest = max(len(puzzle.grid), len(puzzle.grid[0])) if puzzle.grid else 0
    words, _, _, notes = Finder(puzzle.grid).consulted_by(partial(listing, longest))
    return puzzle._replace(words=words, notes=[*puzzle.notes, *notes])


def _listing(source: Source, length: int | None) -> Listing:
    """Reads a word file now, and parses it once the grid is known."""
    if has_reader("grid", source):
        words = _only(list(read_source("grid", source, Puzzle)), source.name).words
        return lambda longest, holds: WordList(words)
    return partial(_parse_list, source.text(), source.name, length)


def _parse_list(text: str, source: str, length: int | None, longest: int, holds: Holds) -> WordList:
    lines = _literal_lines(text)
    if not length and is_plain(lines):  # A long list seldom needs its lines numbered.
        return WordList(lines)
    texts = _texts(text, source)
    if length and all(len(cells_of(line)) == length for line in lines):
        return WordList(lines)
    listed = WordList([])
    for number, value in json_values(text, source).items():
        try:
            listed.words.extend(stored_words(value))
        except ValueError as error:
            raise at(source, number, str(error)) from error
    listed = listed if listed.words else parse_words(texts, source, longest, holds)
    if not listed.words:
        advice = "; a sentence is no word, and a clue is written as word: clue" if texts else ""
        raise InputError(f"{source} has no words{advice}")
    return (
        listed._replace(words=of_length(texts, listed.words, length, source)) if length else listed
    )


def _texts(text: str, source: str) -> dict[int, str]:
    texts = numbered_texts(text, source)
    if "".join(texts.values()).isalpha():
        return texts
    return {
        n: line for n, line in texts.items() if line.isalpha() or set(line) - BORDER - {" ", "|"}
    }


def _literal_lines(text: str) -> list[str]:
    body = text.rstrip("\n")
    return body.split("\n") if body else []


def _no_words(longest: int, holds: Holds) -> WordList:
    return WordList([])


def forbidden_words(
    path: str | None = None, encoding: str = "utf-8", language: str = "en"
) -> list[str]:
    """The offensive words of English, a language and a file. Raises `InputError` for a bad file."""
    extra = []
    if path is not None:  # Every line counts here, as if a grid held it.
        source = Source(path, encoding)
        texts = _texts(source.text(), source.name)
        extra = parse_words(texts, source.name, NO_LIMIT, lambda word: True).words
    # Three or more real words on a line may be a list as well as a phrase.
    lines = [entry.split() for entry in extra]
    lists = [parts for parts in lines if len(parts) > 2 and all(len(part) > 2 for part in parts)]
    return sorted(offensive_words(language).union(extra, *lists))
