"""A book as one HTML file, with a sheet for each page."""

from collections.abc import Iterator
from html import escape

from puzzlectl.api import LEADING, Box, Format, Layout, Letters, Text, hookimpl, laid_out

HEAD = """<!DOCTYPE html>
<html lang="{language}" dir="{direction}">
<meta charset="utf-8">
<meta name="viewport" content="width={pixels:.0f}">
<title>{title}</title>
<style>
@page {{ size: {width:.2f}pt {height:.2f}pt; margin: 0 }}
body {{ margin: 0; color: #000; font-family: "Noto Sans", system-ui, sans-serif }}
section {{ position: relative; width: {width:.2f}pt; height: {inside:.2f}pt; overflow: hidden }}
section + section {{ break-before: page }}
section > * {{ position: absolute; margin: 0; line-height: {leading}; white-space: pre }}
svg {{ left: 0; top: 0; direction: ltr }}
@media screen {{
  body {{ background: #ddd }}
  section {{ margin: 12pt auto; background: #fff; box-shadow: 0 1pt 4pt #0006 }}
}}
</style>"""
BASELINE = 0.35
"""How far below the middle of its cell a letter stands, in ems."""


@hookimpl
def puzzlectl_format() -> Format:
    return lambda report: _document(laid_out(report))


def _document(book: Layout) -> Iterator[str]:
    inside = book.height - 1  # Rounding must not push a sheet onto a second page.
    yield HEAD.format(
        language=book.language,
        direction="rtl" if book.right_to_left else "ltr",
        title=escape(book.title),
        pixels=book.width * 4 / 3,
        width=book.width,
        height=book.height,
        inside=inside,
        leading=LEADING,
    )
    size = f'width="{book.width:.2f}pt" height="{inside:.2f}pt"'
    for role, marks in book.pages:
        yield f'<section class="{role}">'
        yield f'<svg {size} viewBox="0 0 {book.width:.2f} {inside:.2f}">'
        yield from (_box(mark) for mark in marks if isinstance(mark, Box))
        yield from (_letters(mark) for mark in marks if isinstance(mark, Letters))
        yield "</svg>"
        yield from (_text(mark) for mark in marks if isinstance(mark, Text) and mark.lines)
        yield "</section>"
    yield "</html>"


def _text(text: Text) -> str:
    tag = "h2" if text.is_heading else "p"
    place = f"left:{text.x:.1f}pt;top:{text.y:.1f}pt;width:{text.width:.1f}pt"
    style = f"{place};font-size:{text.size:.2f}pt;text-align:{text.align}"
    lines = escape("\n".join(text.lines))
    return f'<{tag} dir="{"rtl" if text.right_to_left else "ltr"}" style="{style}">{lines}</{tag}>'


# Some printers ignore a style sheet inside SVG, so all of its styling is in attributes.
def _box(box: Box) -> str:
    x, y, width, height, radius, thickness, angle, shade = box
    fill = f'fill="#000" fill-opacity="{shade}"' if shade else 'fill="none"'
    turn = f' transform="rotate({angle:.1f} {x + width / 2:.2f} {y + height / 2:.2f})"'
    return (
        f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" rx="{radius:.2f}"'
        f' {fill} stroke="#000" stroke-width="{thickness:.2f}"{turn if angle else ""}/>'
    )


def _letters(letters: Letters) -> str:
    left, top, cell, size, rows = letters
    xs = [f"{left + (column + 0.5) * cell:.1f}" for column in range(len(rows[0]))]
    ys = [f"{top + (row + 0.5) * cell + BASELINE * size:.1f}" for row in range(len(rows))]
    cells = (
        f'<text x="{x}" y="{y}">{escape(letter)}</text>'
        for y, row in zip(ys, rows)
        for x, letter in zip(xs, row)
        if letter.strip()
    )
    font = f'font-family="Noto Sans, sans-serif" font-size="{size:.2f}"'
    return f'<g {font} text-anchor="middle" fill="#000">{"".join(cells)}</g>'
