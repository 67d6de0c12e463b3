"""Writing answers."""

from collections.abc import Callable
from itertools import pairwise

from puzzlectl.ladder.answers import NO_SOLUTION, Answer
from puzzlectl.ladder.graph import first_difference
from puzzlectl.ladder.shortest import Ladder


def as_line(answer: Answer, mark: Callable[[str], str] | None = None) -> str:
    """The result line; `mark` highlights the letters that each step changed."""
    if answer.ladders is not None:
        return str(answer.ladders)
    if answer.ladder is None:
        return "No solution" if answer.status == NO_SOLUTION else "Not in dictionary"
    return " ".join(_marked(answer.ladder, mark) if mark else answer.ladder)


def as_record(answer: Answer) -> dict[str, object]:
    """The result, as JSON has it."""
    record: dict[str, object] = {
        "start": answer.start,
        "goal": answer.goal,
        "status": answer.status,
        "steps": len(answer.ladder) - 1 if answer.ladder else None,
        "ladder": answer.ladder,
    }
    return record if answer.ladders is None else record | {"count": answer.ladders}


def _marked(ladder: Ladder, mark: Callable[[str], str]) -> Ladder:
    words = ladder[:1]
    for before, word in pairwise(ladder):
        if len(word) > len(before):
            added = first_difference(before, word)
            words.append(word[:added] + mark(word[added]) + word[added + 1 :])
        elif len(word) == len(before):
            words.append(
                "".join(new if new == old else mark(new) for old, new in zip(before, word))
            )
        else:
            words.append(word)
    return words
