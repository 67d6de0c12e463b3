"""`puzzlectl ladder`: its arguments, and its answers as a report."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, starmap
from typing import NamedTuple

import click

from puzzlectl.compat.prompt import prompted_pairs
from puzzlectl.dictionary import normalise
from puzzlectl.files import STDIN
from puzzlectl.host.formats import Report, current_output
from puzzlectl.host.output import FILE, highlighter, note, with_progress
from puzzlectl.host.readers import Source, read_source
from puzzlectl.ladder.answers import SOLVED, Answer, Answerer, Question, Told
from puzzlectl.ladder.commands import options
from puzzlectl.ladder.explain import reasons
from puzzlectl.ladder.graph import WordGraph
from puzzlectl.ladder.pairs import parse_pairs
from puzzlectl.ladder.solving import LadderSolver, ManyPairs, Pair
from puzzlectl.ladder.text import as_line, as_record
from puzzlectl.word_options import names

MOST_SPELLINGS = 20
"""Near spellings take a moment each, so a longer batch goes without."""


class Query(NamedTuple):
    """What the command line asks."""

    graph: WordGraph
    question: Question
    pairs: Sequence[Pair] | None
    """None if they are to be asked for."""
    single: bool
    """Whether the one pair was given as arguments, so that it decides the exit status."""
    mark: Callable[[str], str] | None


@click.command("ladder")
@click.argument("words", nargs=-1, metavar="[START GOAL]")
@options.ladder_rules
@names
@click.option("--avoid", multiple=True, metavar="WORD", help="Never use it. May be repeated.")
@click.option("--via", multiple=True, metavar="WORD", help="Pass through these, in order.")
@click.option("--all", "every", is_flag=True, help="Print every shortest ladder.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop --all after N.")
@click.option("--count", "counted", is_flag=True, help="Print the number of shortest ladders.")
@click.option("--common", is_flag=True, help="Of those, keep the commonest words.")
@click.option("--natural", is_flag=True, help="Take common words, even if that is longer.")
@click.option("--pairs", type=FILE, help="Solve one pair per line of this file.")
def command(
    words: Sequence[str],
    dictionary: str | None,
    encoding: str,
    add_remove: bool,
    anagrams: bool,
    names: bool,
    avoid: Sequence[str],
    via: Sequence[str],
    every: bool,
    limit: int | None,
    counted: bool,
    common: bool,
    natural: bool,
    pairs: str | None,
) -> Query:
    """Solve a word ladder.

    Prints a shortest ladder from START to GOAL. With no words, asks for pairs until end of file.

    \b
    Examples:
      puzzlectl ladder hate love
      puzzlectl ladder cold warm --all --avoid card
    """
    if len(words) not in (0, 2):
        raise click.UsageError("Give both START and GOAL, or neither.")
    if words and pairs is not None:
        raise click.UsageError("Give START and GOAL, or --pairs, not both.")
    if limit and not every:
        raise click.UsageError("--limit goes with --all.")
    if every and counted:
        raise click.UsageError("Give --all or --count, not both.")
    if natural and (every or counted or common):
        raise click.UsageError("--natural gives one ladder; leave out --all, --count and --common.")
    if dictionary == STDIN and not words and pairs in (None, STDIN):
        raise click.UsageError("Standard input cannot hold both the dictionary and the pairs.")
    listed = [(words[0], words[1])] if words else None
    if pairs is not None:
        listed = read_source("ladder", Source(pairs, encoding), tuple, _read_pairs, _flaw)
    graph = options.word_graph(dictionary, encoding, add_remove, anagrams, avoid, names)
    spell = cache(graph.dictionary.spell)
    typed = " ".join(chain.from_iterable(listed or ()))
    if listed and normalise(typed) != typed:  # Long lists seldom need respelling.
        ends = map(spell, chain.from_iterable(listed))
        listed = list(zip(ends, ends))
    for word in sorted(word for word in graph.avoid if word not in graph.dictionary):
        note(f"Note: avoiding {word!r} changes nothing; it is not in {graph.dictionary.name}")
    question = Question(tuple(map(spell, via)), every, limit, counted, common, natural)
    return Query(graph, question, listed, bool(words), highlighter(current_output().path))


def _read_pairs(source: Source) -> list[Pair]:
    pairs, notes = parse_pairs(source.text(), source.name)
    for message in notes:
        note(f"Note: {message}")
    return pairs


def _flaw(pair: tuple[object, ...]) -> str | None:
    return None if list(map(type, pair)) == [str, str] else "a tuple that is not two words"


def solve(query: Query, solver: LadderSolver | ManyPairs) -> Report:
    """The answers to a query. Those for a file or a prompt are found as they are written."""
    pairs = query.pairs
    answerer = Answerer(query.graph, solver, query.question)
    line = _explaining(partial(as_line, mark=query.mark) if query.mark else as_line, query)
    record = _explaining(as_record, query)
    if pairs is not None and not query.single:
        lines = with_progress(answerer.told(pairs, line), len(pairs), "pairs")
        records = with_progress(answerer.told(pairs, record), len(pairs), "pairs")
        return Report(_noted(chain.from_iterable(lines)), _noted(chain.from_iterable(records)))
    asked = pairs or prompted_pairs(query.graph.dictionary)
    answers = chain.from_iterable(starmap(answerer.answers, asked))
    status = 0
    if query.single:
        first = next(answers)
        answers = chain([first], answers)
        status = int(first.status != SOLVED)
    return Report(_noted(map(line, answers)), _noted(map(record, answers)), status=status)


def _explaining(
    tell: Callable[[Answer], Told], query: Query
) -> Callable[[Answer], tuple[Told, str]]:
    """A function that gives what `tell` does, and the reasons if the answer is a failure."""
    spellings = len(query.pairs or ()) <= MOST_SPELLINGS

    def explained(answer: Answer) -> tuple[Told, str]:
        if answer.status == SOLVED:
            return tell(answer), ""
        stops = (answer.start, *query.question.via, answer.goal)
        return tell(answer), "\n".join(reasons(query.graph, stops, spellings))

    return explained


def _noted(results: Iterable[tuple[Told, str]]) -> Iterator[Told]:
    """The results, with any reasons on standard error after each."""
    for result, why in results:
        yield result
        if why:
            note(why)


def measure(query: Query, solver: LadderSolver | ManyPairs) -> Report:
    """A solver's total steps and words expanded, with building the graph as part of its work."""
    rules, question, pairs, single, _ = query
    if pairs is None:
        raise click.UsageError("--compare needs START and GOAL, or --pairs.")
    if not question.is_plain:
        raise click.UsageError("--compare times only the search for one shortest ladder.")
    graph = WordGraph(rules.dictionary, rules.moves, rules.avoid)
    answerer = Answerer(graph, solver, question)
    answers = chain.from_iterable(with_progress(answerer.each(pairs), len(pairs), "pairs"))
    steps = [len(answer.ladder) - 1 for answer in answers if answer.ladder]
    figures = {"steps": sum(steps) if steps else None, "expanded": answerer.solver_graph.expanded}
    if steps or not single:
        return Report((), [figures])
    [(start, goal)] = pairs
    return Report((), [figures], notes=reasons(graph, (start, *question.via, goal)), status=1)
