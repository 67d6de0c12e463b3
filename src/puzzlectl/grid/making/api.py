"""Making a word search from Python. `make grid` builds its recipes here too."""

from collections.abc import Collection, Iterable, Sequence

from puzzlectl.errors import InputError, suggestion
from puzzlectl.grid.api import grid_solver
from puzzlectl.grid.making.recipe import LEVELS, Recipe, SetPuzzle
from puzzlectl.grid.making.series import LARGEST_SIDE, Series
from puzzlectl.grid.making.shapes import Shape, shape_named
from puzzlectl.grid.model import EVERY_DIRECTION
from puzzlectl.wordlists import LANGUAGES, offensive_words


def make_grid(
    words: Iterable[str],
    *,
    seed: int,
    size: int | tuple[int, int] | None = None,
    shape: str | None = None,
    level: str | None = None,
    directions: Collection[int] | None = None,
    message: str = "",
    secret: Sequence[str] = (),
    lowercase: bool = False,
    language: str = "en",
    forbidden: Collection[str] = (),
) -> SetPuzzle:
    """A fair word search: the one that `make grid` sets with this seed and these options.

    `shape` is a name, and `forbidden` adds to the offensive words. Raises `InputError` if the
    words cannot be fair or do not fit.
    """
    if isinstance(words, str) or isinstance(secret, str):
        raise TypeError("the words are a list, and so are the secret ones")
    recipe = recipe_for(
        list(dict.fromkeys(words)),
        size=(size, size) if isinstance(size, int) else size,
        shape=None if shape is None else shape_named(shape),
        level=level,
        directions=directions,
        message=message,
        secret=secret,
        lowercase=lowercase,
        language=language,
        forbidden=forbidden,
    )
    return next(Series(recipe, grid_solver()).puzzles(1, f"{seed} 0"))


def recipe_for(
    words: Sequence[str],
    *,
    size: tuple[int, int] | None,
    shape: Shape | None,
    level: str | None,
    directions: Collection[int] | None,
    message: str,
    secret: Sequence[str],
    lowercase: bool,
    language: str,
    forbidden: Collection[str],
) -> Recipe:
    """The recipe that the options of `make grid` describe. Raises `InputError` for a bad one."""
    if level and level not in LEVELS:
        raise InputError(f"{level!r} is not a level. {suggestion(level, LEVELS)}")
    if size and not all(0 < side <= LARGEST_SIDE for side in size):
        raise InputError(f"each side must be from 1 to the limit of {LARGEST_SIDE}")
    if not set(directions or ()).issubset(EVERY_DIRECTION):
        raise InputError("directions are numbers from 1 to 8")
    return Recipe(
        words,
        size,
        shape,
        directions or LEVELS[level or "hard"],
        decoys=level == "hard",
        message=message,
        secret=list(dict.fromkeys(secret)),
        lowercase=lowercase,
        turkish=language == "tr" or any("ı" in word for word in words),
        forbidden=offensive_words(language).union(forbidden),
        unwanted=frozenset().union(*map(offensive_words, LANGUAGES)),
    )
