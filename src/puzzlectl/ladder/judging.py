"""Judging a ladder that someone wrote."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzlectl.ladder.explain import reasons
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.shortest import Ladder

Shortest = Callable[[str, str], Ladder | None]
"""Gives the first shortest ladder between two words, or None."""

WORD = r"[^\W_](?:[^\s!-/:-@\[-`{-~\u2010-\u2bff\u3000-\u303f，；：]|['’](?=\w))*"
NO_RUNGS = "|".join(
    (
        r"(?im)\bstep\s*\d+\b|\b\d+[.)]|\b\d\d?\b|^ *[a-z][.)] ",  # The markers of a list.
        r"\([^()\n]*\)",  # A remark.
        r"\\text\b|```\w*$",  # LaTeX and Markdown.
        r", and (?=\w+\W*$)",
    )
)
ARROW = r"[>→⇒➔➜➡⟶]|\\(?:[rR]ightarrow|to)\b"


class Verdict(NamedTuple):
    """What `check ladder` says."""

    ok: bool
    """Whether every step is legal, and the goal can still be reached."""
    message: str
    steps: int
    illegal_step: int | None = None
    """Counted from 1; 0 means that the first word is wrong."""
    shortest: Ladder | None = None
    hint: str | None = None
    solved: bool = False
    """Whether it is legal, and leads from the start to the goal."""
    optimal: bool = False
    """Whether it is solved, in the fewest steps."""


def rungs_in(text: str, goal: str | None = None) -> list[str]:
    """The words of a ladder as people and language models write it, less any prose around it."""
    if re.fullmatch(r"[a-zA-Z]+(?:(?: [a-zA-Z]+)*|(?:, ?[a-zA-Z]+)*|(?: ?-?> ?[a-zA-Z]+)*)", text):
        return re.findall("[a-zA-Z]+", text)
    lines = re.sub(NO_RUNGS, " ", text.replace("**", "")).splitlines()
    # A label such as "Answer:" or "Step 2:" ends at its colon.
    lines = [line.rpartition(":")[2] for line in lines]
    chains = [line for line in lines if re.search(ARROW, line)]
    if chains:
        pieces = [re.findall(WORD, piece) for line in chains for piece in re.split(ARROW, line)]
        rungs = [words[-1 if index == 0 else 0] for index, words in enumerate(pieces) if words]
        # One step a line names each word twice.
        return [w for before, w in zip(["", *rungs], rungs) if not (chains[1:] and w == before)]
    listed = [re.findall(WORD, re.split(r"\s[-–—]\s(?=\S+\s\w)", line)[0]) for line in lines]
    lone = [words[0] for words in listed if len(words) == 1]
    follows_goal = goal and len(lone) > 2 and lone[-2].lower() == goal.lower()
    if follows_goal and text.rstrip("\n *").endswith((f"{lone[-1]}!", f"{lone[-1]}.")):
        lone.pop()  # A remark, such as "Done!".
    return lone if len(lone) > 1 else [word for words in listed for word in words]


def judge(
    graph: WordGraph,
    words: Sequence[str],
    start: str | None,
    goal: str | None,
    shortest: Shortest,
    spellings: bool = True,
) -> Verdict:
    """The verdict on normalised words. Without a `start` or a `goal`, their own ends serve."""
    steps = len(words) - 1
    if not words:
        return Verdict(False, "No ladder was given.", 0, 0)
    if start and words[0] != start:
        return Verdict(False, f"Illegal start: it should be {start}.", steps, 0)
    for step, word in enumerate(words):
        if step and not graph.is_move(words[step - 1], word):
            cause = f"{words[step - 1]} to {word} is not one move."
        elif word not in graph:
            cause = " ".join(reasons(graph, [word], spellings))
        else:
            continue
        return Verdict(
            False, f"Illegal {f'step {step}' if step else 'start'}: {cause}", steps, step
        )
    goal = goal or words[-1]
    best = shortest(words[0], goal)
    if not best:
        cause = " ".join(reasons(graph, [words[-1], goal], spellings))
        return Verdict(False, f"Legal so far, but it cannot be finished: {cause}", steps)
    fewest = len(best) - 1
    if words[-1] != goal and (rest := shortest(words[-1], goal)):
        left = len(rest) - 1
        outlook = f"{_steps(left)} to go, {steps + left} in all; the shortest takes {fewest}"
        return Verdict(
            True, f"Legal so far. Next: {rest[1]} ({outlook}).", steps, None, best, rest[1]
        )
    message = f"Legal: {_steps(steps)}. The shortest takes {fewest}: {' '.join(best)}"
    if steps == fewest:
        message = f"Legal and shortest: {_steps(steps)}."
    return Verdict(True, message, steps, shortest=best, solved=True, optimal=steps == fewest)


def _steps(count: int) -> str:
    return "1 step" if count == 1 else f"{count} steps"
