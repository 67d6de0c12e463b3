"""Different puzzles from one recipe, each on a grid that suits its words."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from math import isqrt
from random import Random

from puzzlectl.errors import InputError, excerpt
from puzzlectl.grid.fairness import Auditor
from puzzlectl.grid.making.board import Frame, frame_of
from puzzlectl.grid.making.recipe import Recipe, SetPuzzle
from puzzlectl.grid.making.setter import NoLayout, Setter
from puzzlectl.grid.solving import GridSolver
from puzzlectl.grid.spelling import fold, fold_turkish
from puzzlectl.parallel import has_second_core, second_core, shared

Letters = Mapping[str, Sequence[str]]

LARGEST_SIDE = 300
SNUG, SNUG_WITH_DECOYS, SNUG_IN_A_SHAPE = 0.7, 0.5, 0.62
"""The share of a chosen size that the words and the message may take."""
GROWTH = 5
"""How many larger sizes are tried when a chosen one fails."""
EFFORT = 200_000
"""Bounds the search: the number of repairs, times the cells that each looks at plus overhead."""
ROUNDS = range(40, 200, 15)
MOST_REPEATS = 200
AT_ONCE = 100
SHARED_FROM = 8
"""From this many puzzles, a second core is worth starting."""


class Series:
    """The puzzles of a recipe. Raises `InputError`, naming every word that cannot be fair."""

    def __init__(self, recipe: Recipe, solver: GridSolver) -> None:
        self._recipe = recipe
        self._solver = solver
        self._letters = {word: recipe.letters(word) for word in (*recipe.words, *recipe.secret)}
        self._frame = lru_cache(GROWTH + 1)(self._new_frame)
        self._auditor = lru_cache(1)(self._new_auditor)
        self._growth = 0
        self._rude = frozenset((*recipe.forbidden, *recipe.unwanted))
        if faults := list(self._faults()):
            raise InputError("; ".join(faults))

    def puzzles(self, count: int, seed: str) -> Iterator[SetPuzzle]:
        """Different puzzles that each pass the audit. Raises `InputError` if the search fails."""
        seen: set[int] = set()
        repeats = 0
        stream = self._stream(count, seed)
        while len(seen) < count:
            puzzle = next(stream)
            key = hash(repr((puzzle.grid, list(puzzle.placements))))
            if key not in seen:
                seen.add(key)
                repeats = 0
                yield puzzle
            elif (repeats := repeats + 1) > MOST_REPEATS:
                if self._recipe.size or self._growth == GROWTH:
                    raise InputError(f"only {len(seen)} different puzzles turned up, not {count}")
                self._growth += 1
                repeats = 0

    def _stream(self, count: int, seed: str) -> Iterator[SetPuzzle]:
        """A puzzle for each number, without end. All start from the size that the first needed."""

        def each(numbers: Iterable[int]) -> Iterator[SetPuzzle]:
            return (self._puzzle(Random(f"{seed} {number}"))[0] for number in numbers)

        first, self._growth = self._puzzle(Random(f"{seed} 1"))
        yield first
        for low in range(2, count + 1, AT_ONCE):
            numbers = range(low, min(low + AT_ONCE, count + 1))
            with second_core(has_second_core() and len(numbers) >= SHARED_FROM):
                made = shared(each, numbers)
            yield from made
        yield from each(itertools.count(count + 1))

    def _puzzle(self, rng: Random) -> tuple[SetPuzzle, int]:
        """A puzzle, and how far its grid had to grow."""
        recipe = self._recipe._replace(words=self._picked(rng))
        letters = {word: self._letters[word] for word in (*recipe.words, *recipe.secret)}
        auditor = self._auditor(tuple(recipe.words))
        cells = sum(map(len, letters.values())) + len(recipe.letters(recipe.message))
        growth = self._growth
        while True:
            frame = self._frame(cells, max(map(len, letters.values())), growth)
            is_last = recipe.size or growth == GROWTH
            effort = EFFORT // (1 if is_last else 4)
            try:
                return _set(recipe, letters, auditor, frame, rng, effort), growth
            except NoLayout as failure:
                if is_last:
                    size = f"{len(frame.places) // frame.width}x{frame.width - 1}"
                    raise InputError(f"no layout found on {size}: {failure}") from failure
                growth += 1

    def _picked(self, rng: Random) -> Sequence[str]:
        """All the words, or as many as asked for, in their order and with no two that clash."""
        words, pick = self._recipe.words, self._recipe.pick
        if not pick:
            return words
        groups = rng.sample(self._groups, pick)
        return [words[index] for index in sorted(map(rng.choice, groups))]

    @cached_property
    def _groups(self) -> list[list[int]]:
        """The words' indexes, in groups that take the same cells, forwards or backwards."""
        groups: dict[str, list[int]] = {}
        for index, word in enumerate(self._recipe.words):
            groups.setdefault(min(self._ways(word)), []).append(index)
        return list(groups.values())

    def _ways(self, word: str) -> tuple[str, str]:
        cells = list(map(fold_turkish if self._recipe.turkish else fold, self._letters[word]))
        return f" {' '.join(cells)} ", f" {' '.join(reversed(cells))} "

    def _faults(self) -> Iterator[str]:
        recipe = self._recipe
        room = _room(self._new_frame(0, 0, 0), recipe) if recipe.size else LARGEST_SIDE
        for word, cells in self._letters.items():
            if not 0 < len(cells) <= room:
                yield f"{excerpt(word)} has {len(cells)} letters, but the grid has room for {room}"
        if not 0 < (recipe.pick or 1) <= len(self._groups):
            yield f"it has only {len(self._groups)} different words to pick from"
        for group in self._groups if not recipe.pick else ():
            if len(group) > 1:
                names = " and ".join(excerpt(recipe.words[index]) for index in group)
                yield f"{names} are the same forwards or backwards, so neither can be unique"
        for secret in recipe.secret:
            for word in recipe.words:
                if any(way in self._ways(secret)[0] for way in self._ways(word)):
                    yield f"{excerpt(word)} can be read in the secret word {excerpt(secret)}"

    def _new_auditor(self, words: Sequence[str]) -> Auditor:
        recipe = self._recipe
        return Auditor(words, self._rude, self._solver, secret=recipe.secret)

    def _new_frame(self, cells: int, longest: int, growth: int) -> Frame:
        """The given size, or the `growth`-th past the smallest that is snug for the words."""
        recipe, shape = self._recipe, self._recipe.shape
        if recipe.size:
            rows, columns = recipe.size
            mask = shape.mask(rows, columns) if shape else ("#" * columns,) * rows
            return frame_of(mask or ("#",))
        snug = min(SNUG_WITH_DECOYS if recipe.decoys else SNUG, SNUG_IN_A_SHAPE if shape else 1)
        side = max(isqrt(int(cells / snug)) + 1, longest)
        if not shape:
            if side > LARGEST_SIDE:
                raise _too_large()
            side = min(side + growth * (1 + side // 15), LARGEST_SIDE)
            return frame_of(("#" * side,) * side)
        widest = max(shape.rows, shape.columns)
        # Growing by two keeps a middle row and column, and so the shape's tips.
        for across in range(widest, LARGEST_SIDE + 1, 2):
            sides = (n + 2 * round(n * (across / widest - 1) / 2) for n in shape[1:])
            mask = shape.mask(*sides) if across >= side else ()
            if "".join(mask).count("#") * snug >= cells:
                frame = frame_of(mask)
                if _room(frame, recipe) >= longest and (growth := growth - 1) < 0:
                    return frame
        raise _too_large()


def _too_large() -> InputError:
    return InputError(f"these words need a grid past the limit of {LARGEST_SIDE} cells a side")


def _room(frame: Frame, recipe: Recipe) -> int:
    return max(frame.longest[direction] for direction in recipe.directions)


def _set(
    recipe: Recipe, letters: Letters, auditor: Auditor, frame: Frame, rng: Random, effort: int
) -> SetPuzzle:
    """A search that has gone wrong seldom recovers, so start afresh, more patiently each time."""
    for rounds in ROUNDS:
        effort -= rounds * (len(frame.cells) + 100)
        if effort < 0:
            break
        with suppress(NoLayout):
            return Setter(recipe, letters, auditor, frame, rng).run(rounds)
    return Setter(recipe, letters, auditor, frame, rng).run(rounds)
