from collections.abc import Iterable

from puzzlectl.api import Format, InputError, Report, hookimpl
from puzzlectl_html.pages import grid_book, ladder_book


@hookimpl
def puzzlectl_format() -> Format:
    return write


def write(report: Report) -> Iterable[str]:
    book = report.subject
    if not isinstance(book, list):
        raise InputError("this command has no pages to print")
    return ladder_book(book) if isinstance(book[0], list) else grid_book(book)
