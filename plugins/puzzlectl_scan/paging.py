"""Which pages of a PDF or a TIFF to read."""

from collections.abc import Iterable

from puzzlectl.api import InputError, Source, with_progress

MOST_PAGES = 2000


def chosen_pages(source: Source, count: int) -> Iterable[int]:
    """The numbers of the pages asked for. Raises `InputError` for too many, or too few."""
    if count > MOST_PAGES:
        raise InputError(f"{source.name} is past the limit of {MOST_PAGES:,} pages")
    if (source.page or 1) > count:
        raise InputError(f"{source.name} has only {count} page{'s' * (count != 1)}")
    numbers = [source.page] if source.page else range(1, count + 1)
    return with_progress(numbers, len(numbers), "pages")
