"""The options that say how a book looks. All are settings, so that a series keeps its look."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from puzzlectl.errors import suggestion
from puzzlectl.host.options import setting
from puzzlectl.pages.book import Look, language_labels, paper_size
from puzzlectl.word_options import language


def _paper(text: str) -> str:
    paper_size(text)
    return text


def _label(text: str) -> str:
    key, equals, _ = text.partition("=")
    known = language_labels()["en"]
    if not equals or key.strip() not in known:
        raise ValueError(f"{text!r} is not KEY=TEXT for a label. {suggestion(key, known)}")
    return text


def pages(command: Callable[..., Any]) -> Callable[..., Any]:
    """--title, --paper, --large-print, --language, --label and --no-answers, as one `look`."""

    @setting("--title", default="", help="The book's title, for a page of its own.")
    @setting("--paper", type=_paper, default="a4", metavar="SIZE", help="a5, letter, 6x9in…")
    @setting("--large-print/--no-large-print", default=False, help="At least 16 points.")
    @language
    @setting("--label", type=_label, multiple=True, metavar="KEY=TEXT", help="Reword a label.")
    @setting("--answers/--no-answers", default=True, help="Print the answers at the back.")
    @wraps(command)
    def run(
        *arguments: Any,
        title: str,
        paper: str,
        large_print: bool,
        language: str,
        label: Sequence[str],
        answers: bool,
        **values: Any,
    ) -> Any:
        parts = (text.partition("=") for text in label)
        labels = [(key.strip(), text.strip()) for key, _, text in parts]
        look = Look(title, paper, large_print, language, labels, answers)
        return command(*arguments, look=look, **values)

    return run
