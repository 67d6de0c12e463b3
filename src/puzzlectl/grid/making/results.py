"""A set puzzle as a table, as JSON and as a card to print."""

from collections.abc import Mapping

from puzzlectl.grid.formats import solution_record, word_records
from puzzlectl.grid.making.recipe import Recipe, SetPuzzle
from puzzlectl.grid.puzzle import WordList
from puzzlectl.pages.book import Card


def as_table(puzzle: SetPuzzle) -> list[list[str]]:
    """The rows of a spreadsheet: the grid, and below it the words."""
    rows = [list(map(str.strip, row)) for row in puzzle.grid]
    return [*rows, [], *([word] for word in puzzle.placements), []]


def as_record(puzzle: SetPuzzle, listed: WordList, seed: int) -> dict[str, object]:
    """The keys of a solved grid, with the grid itself and what else its list and recipe gave."""
    found = [(word, [placement]) for word, placement in puzzle.placements.items()]
    record: dict[str, object] = {"seed": seed, "grid": list(map("".join, puzzle.grid))}
    record |= solution_record(puzzle.grid, found, puzzle.leftover)
    extras = {
        "title": listed.title,
        "clues": {word: listed.clues[word] for word in puzzle.placements if word in listed.clues},
        "secret": word_records([(word, [place]) for word, place in puzzle.secret.items()]),
    }
    return record | {key: value for key, value in extras.items() if value}


def as_card(puzzle: SetPuzzle, listed: WordList, recipe: Recipe, labels: Mapping[str, str]) -> Card:
    """What its page and its answer show."""

    def shown(word: str) -> str:
        small = word.replace("İ", "i").replace("I", "ı" if recipe.turkish else "i").lower()
        return small if recipe.lowercase else word

    def lengths(text: str) -> list[int]:
        return [len(cells) for part in text.split() if (cells := recipe.letters(part))]

    items = list(map(shown, puzzle.placements))
    remarks = [recipe.message] if recipe.message else []
    has_clues = any(word in listed.clues for word in puzzle.placements)
    if has_clues:
        remarks.insert(0, ", ".join(f"{n}\xa0{word}" for n, word in enumerate(items, 1)))
        for index, word in enumerate(puzzle.placements):
            counts = ",".join(map(str, lengths(word)))
            clue = f"{listed.clues[word]} ({counts})" if word in listed.clues else items[index]
            items[index] = f"{index + 1}. {clue}"
    if puzzle.secret:
        remarks.append(f"{labels['secret']}: {', '.join(map(shown, puzzle.secret))}")
    places = [*puzzle.placements.values(), *puzzle.secret.values()]
    return Card(
        title=listed.title or labels["search"],
        instruction=labels["clues" if has_clues else "find"],
        cells=puzzle.grid,
        items=items,
        blanks=(labels["message"], lengths(recipe.message)) if recipe.message else None,
        rings=[(place.cell(0), place.cell(place.length - 1)) for place in places],
        remarks=remarks,
    )
