"""The rules of the ladder prompt loop."""

from collections.abc import Sequence
from functools import partial
from random import Random

from puzzlectl.api import Dictionary, ShortestLadders, WordGraph, judge_ladder
from puzzlectl_mark.cases import Case, Rules, Run

START, GOAL = "Enter start : ", "Enter goal : "
SECONDS = 5
CHAIN = ("cat", "cot", "cog", "dog")


def rules(rng: Random) -> Rules:
    """Every rule's cases, with pairs drawn from `rng`."""
    english = WordGraph(Dictionary.load())
    few = sorted(rng.sample(sorted(english.component("cat")), 150))
    many = sorted(english.component("hate"))
    sparse = WordGraph(Dictionary.of(few))
    largest = max(map(sparse.component, few), key=len)
    joined = sorted(largest)
    # Taking the neighbour that looks nearest, or is first in the alphabet, goes the long way.
    detour = ["aaa", "aad", "abd", "cbd", "cdd", "ddd", "baa", "bda", "dda"]
    return {
        "prompts": [_case(CHAIN[:2], "cat cot")],
        "flushing": [_case(CHAIN[:2], "cat cot")._replace(waits_for_output=True)],
        "legal ladders": [
            _case(CHAIN, "cat dog"),
            _case(("cat", "cast", "cost", "cot", "at", "cog"), "cat cog"),
            _case(("ab", "ba", "aa"), "ab ba"),
        ],
        "shortest ladders": [
            _case(("cat", "bat", "bit", "bot", "cot", "cut", "hut", "hot"), "cat hot"),
            _case(detour, "aaa ddd"),
            *(_case(few, " ".join(rng.sample(joined, 2))) for _ in range(6)),
        ],
        "start is the goal": [_case(CHAIN, "cat cat")],
        "no solution": [_case((*CHAIN, "emu"), "cat emu"), _case((*CHAIN, "cats"), "cat cats")],
        "unknown words": [_case(CHAIN, pair) for pair in ("cut cot", "cot cut", "zzz zzz")],
        "letter case": [_case(CHAIN, "CAT Cot")],
        "several pairs": [_case(CHAIN, "cat cog dog cot cat cog")],
        "white space": [
            _case(CHAIN, "cat cot", typed) for typed in ("cat cot\n", "\n cat\n\n\tcot\n")
        ],
        "end of file at the start prompt": [_case(CHAIN, ""), _case(CHAIN, "cat cot", "cat\ncot")],
        "end of file at the goal prompt": [_case(CHAIN, "cat")],
        "no dictionary": [Case([], {}, Run(2, "", "dict.txt is missing\n", {}), "", _is_refusal)],
        "a real dictionary in time": [
            _case(many, " ".join(rng.sample(many, 10)))._replace(seconds=SECONDS)
        ],
    }


def _case(words: Sequence[str], asked: str, typed: str | None = None) -> Case:
    """The case in which the words of `asked` are typed a line each, or else as `typed`."""
    graph = WordGraph(Dictionary.of(words))
    ends = asked.lower().split()
    results = [_result(graph, start, goal) for start, goal in zip(ends[::2], ends[1::2])]
    last = START + GOAL if len(ends) % 2 else START
    expected = Run(0, "".join(f"{START}{GOAL}{line}\n" for line in results) + f"{last}\n", "", {})
    stdin = "".join(f"{word}\n" for word in asked.split()) if typed is None else typed
    files = {"dict.txt": "".join(f"{word}\n" for word in words)}
    return Case([], files, expected, stdin, partial(_accepts, graph, expected))


def _result(graph: WordGraph, start: str, goal: str) -> str:
    if start not in graph or goal not in graph:
        return "Not in dictionary"
    return " ".join(ShortestLadders(graph, (start, goal)).first() or ["No solution"])


def _accepts(graph: WordGraph, expected: Run, run: Run) -> bool:
    """Any shortest ladder will do, and standard error is free."""
    wanted, given = expected.stdout.split("\n"), run.stdout.split("\n")
    lines_agree = all(a == b or _is_as_good(graph, a, b) for a, b in zip(wanted, given))
    return run.status == 0 and len(wanted) == len(given) and lines_agree


def _is_refusal(run: Run) -> bool:
    """The contract leaves the message's words free."""
    return run.status == 2 and bool(run.stdout or run.stderr)


def _is_as_good(graph: WordGraph, wanted: str, given: str) -> bool:
    ladder, other = (line.removeprefix(START + GOAL).split(" ") for line in (wanted, given))
    if not (given.startswith(START + GOAL) and all(word in graph for word in ladder + other)):
        return False
    return judge_ladder(other, graph, start=ladder[0], goal=ladder[-1]).optimal
