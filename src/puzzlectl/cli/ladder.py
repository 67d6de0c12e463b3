"""`puzzlectl ladder`, and the same command for each ladder solver."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any

import click

from puzzlectl.cli import options
from puzzlectl.cli.output import (
    as_json,
    emit,
    highlighter,
    note,
    solver_output_aside,
    with_progress,
)
from puzzlectl.cli.session import current_session
from puzzlectl.compat.prompt import prompt_loop
from puzzlectl.files import STDIN, read_text, source_name
from puzzlectl.ladder.answers import SOLVED, Answer, Answerer, Pair, Question
from puzzlectl.ladder.dictionary import normalise
from puzzlectl.ladder.explain import reasons
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.solving import LadderSolver
from puzzlectl.ladder.text import as_line, as_record, parse_pairs

DEFAULT_ALGORITHM = "bidir"
MOST_SPELLINGS = 20
"""Near spellings take a moment each, so a longer batch goes without."""
HELP = """{summary}

Prints a shortest ladder from START to GOAL. With no words, asks for pairs until end of file.

\b
Examples:
  puzzlectl {name} hate love
  puzzlectl {name} cold warm --all --avoid card
"""


def ladder_command(name: str, solver: LadderSolver, summary: str) -> click.Command:
    """The `ladder` command, with every option but --algo, for one solver."""
    return _command(name, summary, lambda **given: _run(solver, False, **given))


def _command(name: str, summary: str, run: Callable[..., None]) -> click.Command:
    word: dict[str, Any] = {"type": normalise, "multiple": True, "metavar": "WORD"}

    @click.command(name, help=HELP.format(name=name, summary=summary), short_help=summary)
    @click.argument("words", nargs=-1, type=normalise, metavar="[START GOAL]")
    @options.ladder_rules
    @click.option("--avoid", **word, help="Never use this word. May be repeated.")
    @click.option("--via", **word, help="Pass through this word. May be repeated, in order.")
    @click.option("--all", "every", is_flag=True, help="Print every shortest ladder.")
    @click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop --all after N.")
    @click.option("--count", "counted", is_flag=True, help="Print the number of shortest ladders.")
    @click.option("--common", is_flag=True, help="Of those, keep the commonest words.")
    @click.option("--pairs", type=options.FILE, help="Solve one pair per line of this file.")
    @click.option("--compare", is_flag=True, help="Time every installed solver.")
    @options.output_format()
    def command(**given: Any) -> None:
        run(**given)

    return command


def _by_algorithm(algo: str, **given: Any) -> None:
    source = click.get_current_context().get_parameter_source("algo")
    plugin = current_session().registry[f"ladder-{algo}"]
    with plugin.blamed():
        _run(plugin.solver(), source is click.ParameterSource.DEFAULT, **given)


command = options.setting(
    "--algo", type=options.Algorithm("ladder-"), default=DEFAULT_ALGORITHM, help="The solver."
)(_command("ladder", "Solve a word ladder.", _by_algorithm))


def _run(solver: LadderSolver, may_batch: bool, /, **given: Any) -> None:
    question = Question(*(given[field] for field in Question._fields))
    _check_usage(question, **given)
    pairs = _pairs(given["words"], given["pairs"], given["encoding"])
    rules = ("dictionary", "encoding", "add_remove", "anagrams", "avoid")
    graph = options.word_graph(*(given[rule] for rule in rules))
    for word in sorted(word for word in graph.avoid if word not in graph.dictionary):
        note(f"Note: avoiding {word!r} changes nothing; it is not in {graph.dictionary.name}")
    if given["compare"]:
        from puzzlectl.cli.compare import compare

        compare(graph, question, pairs, given["form"], single=bool(given["words"]))
        return
    answerer = Answerer(graph, solver_output_aside()(solver), question, len(pairs))
    report = Report(graph, question, given["form"], spellings=len(pairs) <= MOST_SPELLINGS)
    if given["pairs"] is not None:
        results = with_progress(answerer.each(pairs, may_batch), len(pairs), "pairs")
        emit(report.lines(chain.from_iterable(results)))
    elif pairs:
        emit(report.lines(answerer.answers(*pairs[0])))
        if report.unsolved:
            sys.exit(1)
    else:
        prompt_loop(lambda start, goal: report.lines(answerer.answers(start, goal)))


def _check_usage(question: Question, /, words: tuple[str, ...], **given: Any) -> None:
    batch, chooses = (
        given["pairs"] is not None,
        question.every or question.counted or question.common,
    )
    for wrong, message in (
        (len(words) not in (0, 2), "Give both START and GOAL, or neither."),
        (words and batch, "Give START and GOAL, or --pairs, not both."),
        (question.limit and not question.every, "--limit goes with --all."),
        (question.every and question.counted, "Give --all or --count, not both."),
        (given["compare"] and not (words or batch), "--compare needs START and GOAL, or --pairs."),
        (given["compare"] and chooses, "No solver runs for --all, --count or --common."),
        (
            given["dictionary"] == STDIN and not words and given["pairs"] in (None, STDIN),
            "Standard input cannot hold both the dictionary and the pairs.",
        ),
    ):
        if wrong:
            raise click.UsageError(message)


def _pairs(words: tuple[str, ...], path: str | None, encoding: str) -> list[Pair]:
    if path is not None:
        return parse_pairs(read_text(path, encoding), source_name(path))
    return [(words[0], words[1])] if words else []


class Report:
    """Turns answers into result lines, and explains the failures on standard error."""

    def __init__(self, graph: WordGraph, question: Question, form: str, spellings: bool) -> None:
        self._graph, self._via, self._spellings = graph, question.via, spellings
        self._json, self._mark = form == "json", highlighter()
        self.unsolved = False

    def lines(self, answers: Iterable[Answer]) -> Iterator[str]:
        for answer in answers:
            yield as_json(as_record(answer)) if self._json else as_line(answer, self._mark)
            if answer.status != SOLVED:
                self.unsolved = True
                stops = (answer.start, *self._via, answer.goal)
                note("\n".join(reasons(self._graph, stops, self._spellings)))
