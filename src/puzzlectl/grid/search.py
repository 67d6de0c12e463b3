"""Finding words in a grid, with a solver that knows only strings."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from functools import cache, cached_property
from itertools import compress, groupby, islice, takewhile

from puzzlectl.errors import InputError
from puzzlectl.grid.layout import SEPARATOR, Coverage, Layout, axes_of
from puzzlectl.grid.model import EVERY_DIRECTION, Grid, Placement, cells_of
from puzzlectl.grid.solving import GridSolver, Hit, checked_hits
from puzzlectl.grid.spelling import Spelling

LONGEST_WORD = 10_000
"""Longer than the side of any square grid that a file can hold."""
SMALL, LARGEST_AT_ONCE = 2_500, 2_000_000
"""Numbers of cells."""
FEW_LETTERS = 4
HITS_AT_ONCE = 4096
FLOOD = 50
"""With more hits than this for each word that has any, they are not worth reading."""


def _row(cells: Sequence[str]) -> Sequence[str]:
    """A row's cells; as a string if it can be one, since that is far quicker to work with."""
    if isinstance(cells, str):
        return cells_of(cells)
    joined = "".join(cells)
    return joined if len(joined) == len(cells) else cells


def _fitting(words: Sequence[str], side: int) -> frozenset[str]:
    """The words that a grid with this longest side could hold."""
    lengths = set(map(len, words))
    if any(LONGEST_WORD < length <= side for length in lengths):
        raise InputError(f"a word is longer than the limit of {LONGEST_WORD:,} letters")
    if not all(0 < length <= side for length in lengths) or SEPARATOR in "".join(words):
        words = [word for word in words if 0 < len(word) <= side and SEPARATOR not in word]
    return frozenset(words)


def _reversed(words: Collection[str]) -> list[str]:
    return SEPARATOR.join(words)[::-1].split(SEPARATOR)[::-1] if words else []


def _like(words: frozenset[str], seen: Set[str]) -> frozenset[str]:
    """The words that were seen, either way round, and if they are few all of the same letters."""
    alike = frozenset(filter(set("".join(seen)).issuperset, words))
    return alike if len(alike) < FLOOD**2 else words & {*seen, *_reversed(seen)}


class WordSearch:
    """Some words, sought in a grid. Results are lists in the order of the words."""

    def __init__(
        self,
        grid: Grid,
        words: Sequence[str],
        solver: GridSolver,
        exact: bool = False,
        directions: Collection[int] = EVERY_DIRECTION,
    ) -> None:
        grid = list(map(_row, grid))
        if len(set(map(len, grid))) > 1:
            raise InputError("the grid's rows differ in length")
        if not directions or not set(directions) <= set(EVERY_DIRECTION):
            raise InputError("directions are numbers from 1 to 8")
        spelling = Spelling(grid, exact, words)
        self._grid, self._solver = grid, solver
        self._directions = directions
        self.words, self.rows = words, spelling.rows
        self.spelled = spelling.spell(words)
        """Like `rows`, each word as it is compared: one character per cell."""
        self._words = _fitting(self.spelled, max(len(grid), len(grid[0])) if grid else 0)

    def first(self) -> list[Placement | None]:
        """Each word's placement with the lowest direction, then row, then column."""
        if sum(map(len, self.rows)) <= LARGEST_AT_ONCE:
            best = self._first_along([self._directions])
        else:
            from puzzlectl.parallel import both

            # An axis at a time bounds memory. Plain tuples cross between processes more quickly.
            axes = axes_of(self._directions)
            best, later = both(
                lambda: self._first_along(axes[:2]),
                lambda: {word: tuple(p) for word, p in self._first_along(axes[2:]).items()},
            )
            best.update((word, Placement._make(later[word])) for word in later.keys() - best.keys())
        return list(map(best.get, self.spelled))

    def _first_along(self, passes: Iterable[Collection[int]]) -> dict[str, Placement]:
        """The first placements in groups of directions, which come in the order of ties."""
        best: dict[str, Placement] = {}
        for directions in passes:
            if words := self._words.difference(best) if best else self._words:
                best |= self._first_in(Layout(self.rows, directions), words)
        return best

    def _passes(self) -> Sequence[Collection[int]]:
        """Groups of directions. A solver prepares anew for each, so an ordinary grid has one."""
        if self._repetitive or sum(map(len, self.rows)) > LARGEST_AT_ONCE:
            return axes_of(self._directions)
        return [self._directions]

    @cached_property
    def _repetitive(self) -> bool:
        """Whether a few words may well have a hit at nearly every cell."""
        cells = "".join(self.rows)
        sample = cells[:: 1 + len(cells) // 1009]
        commonest = sum(count for _, count in Counter(sample).most_common(FEW_LETTERS))
        few_letters = len(cells) > SMALL and commonest > 0.9 * len(sample)
        return few_letters and sum(map(len, self._words)) < len(cells)

    def _first_in(self, layout: Layout, words: frozenset[str]) -> dict[str, Placement]:
        size, strides = layout.size, layout.strides
        # Read either way, a pattern's lowest cell on an axis gives its lowest row and column.
        lowest: list[dict[str, int]] = [{} for _ in strides]
        hits = self._hits(layout, words)
        count = 0
        while batch := list(islice(hits, HITS_AT_ONCE)):
            for pattern, index in batch:
                cells = lowest[axis := index // size]
                if cells.setdefault(pattern, cell := index * strides[axis] % size) > cell:
                    cells[pattern] = cell
            count += len(batch)
            if count > FLOOD * (sum(map(len, lowest)) + FLOOD):
                return self._first_in_flood(layout, words, set[str]().union(*lowest))
        best: dict[str, Placement] = {}
        for directions, cells in zip(layout.axes, lowest):
            for direction in directions:
                read = cells if layout.steps[direction] > 0 else _reversed(cells)
                new = [(w, c) for w, c in zip(read, cells.values()) if w in words and w not in best]
                best.update(layout.placements(direction, new))
        return best

    def _first_in_flood(
        self, layout: Layout, words: frozenset[str], seen: Set[str]
    ) -> dict[str, Placement]:
        """Words that are everywhere are quicker to look up one by one, and so are their like."""
        frequent = _like(words, seen)
        best = {word: first for word in frequent if (first := layout.first(word))}
        return best | self._first_in(layout, words - frequent)

    @cached_property
    def _layout(self) -> Layout:
        return Layout(self.rows, self._directions)

    @property
    def text(self) -> str:
        """The string that the solver is given."""
        return self._layout.text

    def every(self, most: int | None = None) -> list[list[Placement]]:
        """Each word's placements, one per set of cells, in the order that breaks ties.

        With `most`, a word that has more placements than that gives only so many of them.
        """
        layout, cells, found = self._layout, defaultdict(set), defaultdict(list)
        words = self._words
        while words:
            counts = Counter[str]()
            hits = self._occurrences(layout, words)
            for word, direction, index in hits:
                counts[word] += 1
                cells[direction].add((word, layout.locate(index)[1]))
                if most and counts[word] > most:
                    break
            else:
                break
            frequent = _like(words, {word})
            words -= frequent
            for word in frequent:
                hits = self._occurrences(layout, {word}, layout.hits({word, word[::-1]}))
                for _, direction, index in islice(hits, most):
                    cells[direction].add((word, layout.locate(index)[1]))
        for direction, starts in cells.items():
            for word, placement in layout.placements(direction, starts):
                found[word].append(placement)
        return [sorted(found[word])[:most] if word in found else [] for word in self.spelled]

    def leftover(self) -> str:
        """The cells that no placement uses, in reading order."""
        free, batches = Coverage(self.rows), [self._words]
        if self._repetitive:  # The shortest words may leave nothing for the others to use.
            batches = [frozenset(same) for _, same in groupby(sorted(self._words, key=len), len)]
        for words in batches:
            for directions in takewhile(lambda _: free, self._passes()):
                # A word can cover no more once every cell with one of its letters is used.
                if not (self._repetitive and self._free_letters(free).isdisjoint("".join(words))):
                    layout = Layout(self.rows, directions)
                    found = self._covering(layout, words)
                    free.use(layout, ((index, len(word)) for word, _, index in found))
        return "".join("".join(compress(row, mask)) for row, mask in zip(self._grid, free.rows()))

    def _free_letters(self, free: Coverage) -> set[str]:
        rows = (compress(row, mask) for row, mask in zip(self.rows, free.rows()) if 1 in mask)
        return set[str]().union(*rows)

    def doubtful(self) -> list[bool]:
        """For each word, whether the leftover depends on which of its placements was meant."""
        counts = dict(zip(self.spelled, map(len, self.every(most=2))))
        single, repeated = ({word for word in counts if counts[word] == n} for n in (1, 2))
        if not (single and repeated):
            return [word in repeated for word in self.spelled]
        layout, free = self._layout, Coverage(self.rows)
        free.use(layout, ((index, len(word)) for word, _, index in self._covering(layout, single)))
        text = layout.lay_out([mask.decode() for mask in free.rows()])
        doubts = {
            word
            for word, _, index in self._covering(layout, repeated)
            if text.find("\1", index, index + len(word)) >= 0
        }
        return [word in doubts for word in self.spelled]

    def _covering(self, layout: Layout, words: Set[str]) -> Iterator[tuple[str, int, int]]:
        """Enough occurrences to cover every cell that any of them covers."""
        hits = None
        if self._repetitive and len(self._words) < FLOOD**2:
            hits = layout.hits({*words, *_reversed(words)}, covering=True)
        return self._occurrences(layout, words, hits)

    def _occurrences(
        self, layout: Layout, words: Set[str], hits: Iterable[Hit] | None = None
    ) -> Iterator[tuple[str, int, int]]:
        """(word, direction, index), with only the lowest direction for one set of cells."""

        @cache
        def readings(pattern: str, axis: int) -> Iterable[tuple[str, int]]:
            ways = {
                pattern[:: 1 if layout.steps[d] > 0 else -1]: d for d in layout.axes[axis][::-1]
            }
            return [way for way in ways.items() if way[0] in words and (pattern[1:] or not axis)]

        size = layout.size
        for pattern, index in self._hits(layout, words) if hits is None else hits:
            for word, direction in readings(pattern, index // size):
                yield word, direction, index

    def _hits(self, layout: Layout, words: Set[str]) -> Iterator[Hit]:
        patterns = frozenset(words)
        if min(layout.steps.values()) < 0:
            patterns = patterns.union(_reversed(words))
        return checked_hits(self._solver, layout.text, patterns)


class Finder:
    """Tells whether a word lies in a grid, forgivingly and with no solver. For a few look-ups."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling(list(map(_row, self._grid)), exact=False)

    @cached_property
    def _text(self) -> str:
        return Layout(self._spelling.rows, EVERY_DIRECTION).text

    def __call__(self, word: str) -> bool:
        [spelled] = self._spelling.spell([word])
        return bool(spelled) and (spelled in self._text or spelled[::-1] in self._text)
