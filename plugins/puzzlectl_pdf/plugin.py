"""A book as a PDF, drawn by Typst. Users' text reaches it only as JSON data."""

import re
from importlib.resources import as_file, files
from typing import Final

from puzzlectl.api import (
    LEADING,
    Format,
    InputError,
    Layout,
    Report,
    as_json,
    hookimpl,
    laid_out,
    require_extra,
)

STANDARD: Final = "a-2b"
"""PDF/A embeds every font, and makes a missing character an error rather than an empty box."""
NO_DATE = 0
"""The same seed gives the same bytes."""


@hookimpl
def puzzlectl_format() -> Format:
    require_extra("pdf", "typst")
    return write


def write(report: Report) -> bytes:
    """The report's book as a PDF. Raises `InputError` for a character that no font has."""
    import typst

    data = _book_data(laid_out(report))
    try:
        # Finding the system's fonts takes a while, so they come in only where ours fall short.
        return _compile(data, system_fonts=False)
    except typst.TypstError:
        try:
            return _compile(data, system_fonts=True)
        except typst.TypstError as error:
            if missing := re.search("the text (.*) could not be displayed", error.message):
                cause = f"no installed font has {missing[1].strip('`')}"
                raise InputError(f"{cause}; install one that does, or write HTML") from error
            raise


def _compile(data: str, system_fonts: bool) -> bytes:
    import typst

    with as_file(files(__package__)) as folder:
        fonts = typst.Fonts(system_fonts, system_fonts, [str(folder / "fonts")])
        compiler = typst.Compiler(folder / "book.typ", font_paths=fonts, sys_inputs={"book": data})
        pdf = compiler.compile(pdf_standards=STANDARD, timestamp=NO_DATE, pdf_tags=False)
    assert isinstance(pdf, bytes)
    return pdf


def _book_data(book: Layout) -> str:
    pages = [
        [{"kind": type(mark).__name__} | mark._asdict() for mark in page.marks]
        for page in book.pages
    ]
    about = {"title": book.title, "language": book.language, "leading": LEADING}
    return as_json(about | {"size": (book.width, book.height), "pages": pages})
