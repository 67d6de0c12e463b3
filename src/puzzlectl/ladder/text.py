"""Reading pairs of words, and writing answers."""

import re
from collections.abc import Callable
from itertools import pairwise

from puzzlectl.dictionary import normalise
from puzzlectl.errors import at, excerpt
from puzzlectl.ladder.answers import NO_SOLUTION, Answer
from puzzlectl.ladder.cliques import first_difference
from puzzlectl.ladder.shortest import Ladder
from puzzlectl.ladder.solving import Pair

HEADER = r'\A"?start"?[,;\t]"?goal"?[,;\t]*(?=\n)'


def parse_pairs(text: str, source: str) -> list[Pair]:
    """The pairs in a file's text. Raises `InputError`, naming `source` and the line."""
    body = re.sub(HEADER, "", normalise(text))
    plain = body.replace(",", " ").replace(";", " ").replace('"', "")
    pairs = []
    for number, words in enumerate(map(str.split, plain.split("\n")), 1):
        if len(words) == 2:
            pairs.append((words[0], words[1]))
        elif words:
            raise at(source, number, f"expected a start and a goal, not {excerpt(' '.join(words))}")
    return pairs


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
