"""Judging a ladder that someone wrote."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlectl.ladder.explain import reasons
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.shortest import ShortestLadders


class Verdict(NamedTuple):
    """What `check ladder` says."""

    ok: bool
    message: str
    steps: int
    illegal_step: int | None = None
    """Counted from 1; 0 means that the first word is unknown."""
    shortest: list[str] | None = None
    hint: str | None = None


def judge(graph: WordGraph, words: Sequence[str], goal: str | None) -> Verdict:
    """The verdict on a ladder of normalised words, which may stop short of a goal."""
    steps = len(words) - 1
    for step, word in enumerate(words):
        if step and not graph.moves.allow(words[step - 1], word):
            cause = f"{words[step - 1]} to {word} is not one move."
        elif word not in graph:
            cause = " ".join(reasons(graph, [word]))
        else:
            continue
        return Verdict(
            False, f"Illegal {f'step {step}' if step else 'start'}: {cause}", steps, step
        )
    goal = goal or words[-1]
    rest = ShortestLadders(graph, (words[-1], goal)).first()
    if not rest:
        cause = " ".join(reasons(graph, [words[-1], goal]))
        return Verdict(False, f"Legal so far, but it cannot be finished: {cause}", steps)
    shortest = ShortestLadders(graph, (words[0], goal)).first()
    assert shortest
    fewest, left = len(shortest) - 1, len(rest) - 1
    if left:
        message = (
            f"Legal so far. Next: {rest[1]}"
            f" ({_steps(left)} to go, {steps + left} in all; the shortest takes {fewest})."
        )
        return Verdict(True, message, steps, shortest=shortest, hint=rest[1])
    if steps == fewest:
        return Verdict(True, f"Legal and shortest: {_steps(steps)}.", steps, shortest=shortest)
    message = f"Legal: {_steps(steps)}. The shortest takes {fewest}: {' '.join(shortest)}"
    return Verdict(True, message, steps, shortest=shortest)


def _steps(count: int) -> str:
    return "1 step" if count == 1 else f"{count} steps"
