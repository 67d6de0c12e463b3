"""The search for one puzzle: lay the words, fill the rest, and repair what the audit finds."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from random import Random

from puzzlectl.errors import InputError
from puzzlectl.grid.fairness import Auditor, Finding
from puzzlectl.grid.making.board import Board, Frame
from puzzlectl.grid.making.recipe import Recipe, SetPuzzle
from puzzlectl.grid.model import Grid

STUCK = 4
"""A word moved this often may have nowhere else to go, so another moves too."""
SHORTEST_DECOY = 4


class NoLayout(InputError):
    """The bounded search gave up."""


class Setter:
    """One attempt at a recipe, whose words have these `letters`."""

    def __init__(
        self,
        recipe: Recipe,
        letters: Mapping[str, Sequence[str]],
        auditor: Auditor,
        frame: Frame,
        rng: Random,
    ) -> None:
        self._recipe = recipe
        self._letters = letters
        self._auditor = auditor
        self._frame = frame
        self._rng = rng
        self._board = Board(frame, sorted(recipe.directions), rng)
        self._message = recipe.letters(recipe.message)
        longer = [cells for cells in letters.values() if len(cells) > 1]
        pool = list(chain.from_iterable(longer or letters.values()))
        self._alphabet = sorted(set(pool))
        self._filler = dict(zip(frame.cells, rng.choices(pool, k=len(frame.cells))))
        # If the words of a roomy grid all crossed, they would huddle in one part of it.
        self._eagerness = 0.2 + 1.3 * len(pool) / len(frame.cells)
        self._decoys_due = recipe.decoys
        self._blamed = Counter[str]()
        self._crowded = 0

    def run(self, rounds: int) -> SetPuzzle:
        """A fair puzzle. Raises `NoLayout` if that takes more than `rounds` of repairs."""
        trouble = None
        for _ in range(rounds):
            if trouble := self._lay_words():
                continue
            free = self._free_cells()
            message = dict(zip(free, self._message))
            if trouble := self._clear_for(message):
                continue
            if self._decoys_due:
                self._add_decoys()
            cells = self._filler | message | self._board.letters
            grid = self._rows(cells)
            findings = self._auditor.findings(grid)
            repaired = [finding for finding in findings if self._repair(finding, message)]
            if not repaired:
                return self._result(grid, "".join(map(cells.__getitem__, free)))
            trouble = f"{repaired[0].word!r} keeps turning up where it must not"
            if "".join(self._recipe.letters(repaired[0].word)) in "".join(self._message):
                trouble += ", as the message contains it"
        raise NoLayout(f"{trouble}; try another --size or other words")

    def _lay_words(self) -> str | None:
        """Lay what is not on the board, longest first; if one has no room, make some."""
        board, rng = self._board, self._rng
        waiting = [word for word in self._letters if word not in board.placements]
        for word in sorted(waiting, key=lambda word: rng.random() - len(self._letters[word])):
            # Crossing is what makes look-alike words repeat, so a word often blamed stops trying.
            cross = rng.random() * self._blamed[word] < 1 and rng.random() < self._eagerness
            pack = rng.random() * self._crowded > STUCK
            if not board.lay(word, self._letters[word], cross, pack):
                self._crowded += 1
                for other in rng.sample(list(board.placements), min(2, len(board.placements))):
                    board.lift(other)
                return f"there is no room for {word!r}"
        return None

    def _free_cells(self) -> list[int]:
        """The cells that no listed word uses, in reading order. A solver knows no secret word."""
        owners, secret = self._board.owners, set(self._recipe.secret)
        if not secret:
            return [cell for cell in self._frame.cells if cell not in owners]
        return [c for c in self._frame.cells if secret.issuperset(owners.get(c, {}).values())]

    def _clear_for(self, message: Mapping[int, str]) -> str | None:
        """Lift a word if the message has too few cells, or a secret word is in its way."""
        board = self._board
        in_the_way = [word for cell in message for word in board.owners.get(cell, {}).values()]
        if len(message) == len(self._message) and not in_the_way:
            return None
        word = self._rng.choice(in_the_way or list(board.placements))
        self._blamed[word] += 1
        board.lift(word)
        return f"the message needs {len(self._message)} cells that no word uses"

    def _add_decoys(self) -> None:
        """Write words with one wrong letter, late in the word, into the filler where they fit."""
        self._decoys_due = False
        board, rng = self._board, self._rng
        laid = []
        for word in rng.sample(self._recipe.words, len(self._recipe.words)):
            letters = list(self._letters[word])
            wrong = rng.randrange(len(letters) // 2, len(letters))
            others = [letter for letter in self._alphabet if letter != letters[wrong]]
            if others and len(letters) >= SHORTEST_DECOY:
                letters[wrong] = rng.choice(others)
                if board.lay(f"\0{word}", letters, cross=True, pack=False):
                    laid.append(f"\0{word}")
        self._filler |= board.letters
        for decoy in laid:
            board.lift(decoy)

    def _rows(self, cells: Mapping[int, str]) -> Grid:
        places, width = self._frame.places, self._frame.width
        flat = list(map(cells.get, range(len(places)), places))
        if len(text := "".join(flat)) == len(flat):  # Strings are far quicker to work with.
            return text.split("\n")[:-1]
        return [flat[start : start + width - 1] for start in range(0, len(flat), width)]

    def _repair(self, finding: Finding, message: Collection[int]) -> bool:
        """Change one filler cell of each unwanted placement, or else move a word.

        False if the finding does no harm.
        """
        board, rng = self._board, self._rng
        if finding.kind == "missing":
            raise InputError(f"{finding.word!r} cannot be written so that it is found again")
        meant = board.placements.get(finding.word)
        is_harmful = False
        for cells in map(self._frame.span, finding.placements):
            if finding.kind == "repeated" and meant and set(cells) == set(self._frame.span(meant)):
                continue
            if finding.kind == "offensive" and self._is_intended(finding.word, cells, message):
                continue
            is_harmful = True
            if loose := [c for c in cells if c not in board.letters and c not in message]:
                self._filler[rng.choice(loose)] = rng.choice(self._alphabet)
            elif board.placements and (meant or finding.kind == "offensive"):
                owners = [word for cell in cells for word in board.owners.get(cell, {}).values()]
                word = rng.choice(owners or list(board.placements))
                self._blamed[word] += 1
                board.lift(word)
                if self._blamed[word] % STUCK == 0 and board.placements:
                    board.lift(rng.choice(list(board.placements)))
        return is_harmful

    def _is_intended(self, word: str, cells: range, message: Collection[int]) -> bool:
        """Whether another language's rude word is only a part of the message or a secret word."""
        placed = filter(None, map(self._board.placements.get, self._recipe.secret))
        wholes = [message, *map(self._frame.span, placed)]
        is_part = any(all(cell in whole for cell in cells) for whole in wholes)
        return is_part and word not in self._recipe.forbidden

    def _result(self, grid: Grid, leftover: str) -> SetPuzzle:
        placements = self._board.placements
        listed = {word: placements[word] for word in self._recipe.words}
        secret = {word: placements[word] for word in self._recipe.secret}
        return SetPuzzle(grid, listed, secret, leftover)
