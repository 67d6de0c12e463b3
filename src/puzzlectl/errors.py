"""The failures that are told in one line, with no traceback."""

from collections.abc import Iterable


class InputError(ValueError):
    """Something that the user gave cannot be used. The message says what and why."""


class MissingExtra(InputError):
    """A feature's libraries are not installed. The message gives the command that adds them."""


class SolverError(Exception):
    """A solver crashed or gave a false answer."""


class PluginError(Exception):
    """A plugin failed. The message names it, its distribution and the cause."""


def at(source: str, line: int, cause: str) -> InputError:
    """The error for a fault on one line of a file."""
    return InputError(f"{source}, line {line}: {cause}")


def excerpt(text: str) -> str:
    """The start of a user's text, in quotes."""
    return repr(text if len(text) <= 40 else text[:39] + "…")


def describe(error: BaseException) -> str:
    """An exception's type and message, on one line."""
    return " ".join(f"{type(error).__name__}: {error}".split())


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence to add to the message about a name that is not known."""
    from difflib import get_close_matches

    names = sorted(known)
    if close := get_close_matches(name.lower(), names, n=1):
        return f"Did you mean {close[0]!r}?"
    return f"Choose from: {', '.join(names)}." if names else "There are none."
