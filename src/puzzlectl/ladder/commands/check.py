"""`puzzlectl check ladder`."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import click

from puzzlectl.errors import InputError, at
from puzzlectl.files import STDIN, read_text, source_name
from puzzlectl.host.formats import Report
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.options import report
from puzzlectl.host.output import FILE, printable
from puzzlectl.ladder.api import judge_ladder, shortest_ladders
from puzzlectl.ladder.commands import options
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.judging import judge, rungs_in
from puzzlectl.word_options import names


class Attempt(NamedTuple):
    """One line of an answers file, normalised."""

    start: str
    goal: str
    words: list[str]


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


@click.command("ladder")
@click.argument("words", nargs=-1)
@click.option("--goal", metavar="WORD", help="Hint the next word toward this one.")
@click.option("--answers", type=FILE, help="Score JSON Lines of start, goal and answer.")
@options.ladder_rules
@names
@report
def command(
    words: Sequence[str],
    goal: str | None,
    answers: str | None,
    dictionary: str | None,
    encoding: str,
    add_remove: bool,
    anagrams: bool,
    names: bool,
) -> Report:
    """Judge a ladder, hint how to go on, or score many answers.

    \b
    Examples:
      puzzlectl check ladder cold cord card ward warm
      puzzlectl check ladder "cold -> cord" --goal warm
      puzzlectl check ladder --answers answers.jsonl --format json
    """
    if answers is not None and (words or goal):
        raise click.UsageError("Give a ladder or --answers, not both.")
    if answers == dictionary == STDIN:
        raise click.UsageError("Standard input cannot hold both the dictionary and the answers.")
    graph = options.word_graph(dictionary, encoding, add_remove, anagrams, names=names)
    if answers is not None:
        return _scores(graph, list(_attempts(graph, answers, encoding)))
    if not (rungs := rungs_in(" ".join(words), goal)):
        raise click.UsageError("Give the ladder's words.")
    verdict = judge_ladder(rungs, graph, goal=goal)
    return Report([printable(verdict.message)], [verdict._asdict()], status=int(not verdict.ok))


def _attempts(graph: WordGraph, path: str, encoding: str) -> Iterator[Attempt]:
    import json

    spell, source = cache(graph.dictionary.spell), source_name(path)
    for number, line in enumerate(read_text(path, encoding).split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise at(source, number, "not valid JSON") from error
        match record:
            case {"start": str(start), "goal": str(goal), "answer": answer} if start and goal:
                if isinstance(answer, str):
                    answer = rungs_in(answer, goal.strip())
                # Whatever else a model gave is a bad answer, and no fault of the file.
                words = map(str.strip, map(str, answer)) if isinstance(answer, list) else ()
                yield Attempt(spell(start.strip()), spell(goal.strip()), list(map(spell, words)))
            case _:
                raise at(source, number, 'expected an object with "start", "goal" and "answer"')


def _scores(graph: WordGraph, attempts: Sequence[Attempt]) -> Report:
    if not attempts:
        raise InputError("there are no answers to score")
    pairs = [(word, goal) for start, goal, words in attempts for word in (start, *words[-1:])]
    ladders = shortest_ladders(graph, pairs)
    verdicts = [
        judge(graph, words, start, goal, lambda *pair: ladders.get(pair), spellings=False)
        for start, goal, words in attempts
    ]
    total = len(verdicts)
    counts = {name: sum(getattr(one, name) for one in verdicts) for name in ("solved", "optimal")}
    shares = (f"{count} {name} ({count / total:.1%})" for name, count in counts.items())
    summary = f"{total} answers: {', '.join(shares)}"
    lines = (printable(verdict.message) for verdict in verdicts)
    records = (
        {"start": attempt.start, "goal": attempt.goal, **verdict._asdict()}
        for attempt, verdict in zip(attempts, verdicts)
    )
    return Report(lines, records, notes=[summary])
