"""A book as one HTML file that prints a puzzle per page, with the answers at the back."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from puzzlectl.grid.making import SetPuzzle

HEAD = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
@page {{ margin: 16mm }}
body {{ font: 12pt/1.5 system-ui, sans-serif; max-width: 170mm; margin: 0 auto; color: #111 }}
h1, h2, .puzzle p {{ text-align: center }}
.puzzle {{ break-after: page; margin-bottom: 16mm }}
svg {{ display: block; width: 100%; max-height: 160mm }}
svg text {{ font-size: 12px; text-anchor: middle }}
svg rect {{ fill: none; stroke: #111; stroke-width: .8 }}
svg line {{ stroke: #e6a700; stroke-opacity: .45; stroke-width: 15; stroke-linecap: round }}
ul {{ columns: 9em; list-style: none; padding: 0; margin: 8mm 4mm 0; overflow-wrap: anywhere }}
.many {{ font: 8.5pt/1.3 system-ui, sans-serif; columns: 8em; margin-top: 4mm }}
.answer {{ display: inline-block; width: 46%; margin: 0 1.5% 6mm; vertical-align: top;
  break-inside: avoid; text-align: center }}
.answer svg {{ max-height: 95mm }}
.answer h2 {{ font-size: 12pt; margin: 0 0 2mm }}
table {{ margin: 8mm auto; border-collapse: collapse; line-height: 1 }}
td {{ width: 1.8em; height: 1.8em; padding: 0; border: 1px solid #111; text-align: center }}
</style>"""
CELL, MARGIN = 20, 4
MANY_WORDS = 21
LADDER_MM = 200


def grid_book(book: Sequence[SetPuzzle]) -> Iterator[str]:
    puzzles = []
    for made in book:
        words = "".join(f'<li dir="auto">{escape(word)}</li>' for word in made.placements)
        hint = "<p>The unused letters begin with a message.</p>" if made.message else ""
        many = len(made.placements) > MANY_WORDS
        puzzles.append(f'{_picture(made, False)}\n<ul class="{"many" * many}">{words}</ul>{hint}')
    answers = (f"{_picture(made, True)}{escape(made.message)}" for made in book)
    return _book("Word search", puzzles, answers)


def ladder_book(ladders: Sequence[Sequence[str]]) -> Iterator[str]:
    puzzles = []
    for start, *middle, goal in ladders:
        rungs = [start, *(" " * len(word) for word in middle), goal]
        letter_mm = max(3, min(7, LADDER_MM / 2 / len(rungs)))
        cells = ("".join(f"<td>{escape(letter)}</td>" for letter in rung) for rung in rungs)
        rows = "".join(f"<tr>{row}</tr>" for row in cells)
        puzzles.append(
            f"<p>Turn <b>{escape(start)}</b> into <b>{escape(goal)}</b>, one letter at a time."
            f" Every rung is a word.</p>\n"
            f'<table style="font-size: {letter_mm:.1f}mm">{rows}</table>'
        )
    return _book("Word ladder", puzzles, (escape(" → ".join(ladder)) for ladder in ladders))


def _book(title: str, puzzles: Iterable[str], answers: Iterable[str]) -> Iterator[str]:
    yield HEAD.format(title=title)
    for number, puzzle in enumerate(puzzles, 1):
        yield f'<section class="puzzle"><h1>{title} {number}</h1>\n{puzzle}</section>'
    yield "<h1>Answers</h1>"
    for number, answer in enumerate(answers, 1):
        yield f'<section class="answer"><h2>{title} {number}</h2>\n{answer}</section>'
    yield "</html>"


def _picture(made: SetPuzzle, solved: bool) -> str:
    def centre(index: int) -> int:
        return MARGIN + CELL * index + CELL // 2

    width, height = (CELL * side + 2 * MARGIN for side in (len(made.grid[0]), len(made.grid)))
    shapes = [f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="4"/>']
    for placement in made.placements.values() if solved else ():
        y1, x1, y2, x2 = map(centre, placement.cell(0) + placement.cell(placement.length - 1))
        shapes.append(f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>')
    for y, row in enumerate(made.grid):
        for x, cell in enumerate(row):
            shapes.append(f'<text x="{centre(x)}" y="{centre(y) + 4}">{escape(cell)}</text>')
    return f'<svg viewBox="0 0 {width} {height}">{"".join(shapes)}</svg>'
