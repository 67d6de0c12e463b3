from collections import Counter
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

import click

from puzzlectl.api import Dictionary, Report, WordGraph, hookimpl, options, reasons
from puzzlectl_graph import measures

BARS, BAR_WIDTH = 12, 40


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


@click.group("graph")
def command() -> None:
    """Study the graph of a whole dictionary.

    \b
    Example:
      puzzlectl graph stats --length 4
    """


def _with_graph(function: Callable[..., Report]) -> Callable[..., None]:
    """The options that describe a graph. The function gets the graph, and returns a report."""

    @wraps(function)
    def run(
        length: int | None,
        dictionary: str | None,
        encoding: str,
        add_remove: bool,
        anagrams: bool,
        names: bool,
        **arguments: Any,
    ) -> Report:
        graph = options.word_graph(dictionary, encoding, add_remove, anagrams, names=names)
        if length:
            name = f"the {length}-letter words of {graph.dictionary.name}"
            words = Dictionary.of(graph.words(length), name)
            words.skipped_names = graph.dictionary.skipped_names
            graph = WordGraph(words, graph.moves)
        return function(graph, **arguments)

    length = click.option(
        "--length", type=click.IntRange(1), metavar="N", help="Only the words of N letters."
    )
    return length(options.ladder_rules(options.names(options.report(run))))


@command.command()
@_with_graph
def stats(graph: WordGraph) -> Report:
    """Count words and links, and find the hardest pair.

    \b
    Example:
      puzzlectl graph stats --length 5 --anagrams
    """
    words = list(graph.dictionary)
    degrees = measures.degrees(graph, words)
    figures = measures.stats(graph, words, degrees)
    ladder = figures.hardest
    shown = figures._asdict()
    shown["hardest"] = f"{ladder[0]} {ladder[-1]}" if ladder else "-"
    shown["ladder"] = " ".join(ladder or "-")
    lines = [f"{name:<12}{value}" for name, value in shown.items()]
    return Report([*lines, *_histogram(degrees)], [figures._asdict()])


def _histogram(degrees: Counter[int]) -> Iterator[str]:
    if not degrees:
        return
    span = max(degrees) // BARS + 1
    lows = range(0, max(degrees) + 1, span)
    counts = [sum(degrees[degree] for degree in range(low, low + span)) for low in lows]
    yield f"\n{'neighbours':<12}words"
    for low, count in zip(lows, counts):
        label = f"{low}-{low + span - 1}" if span > 1 else str(low)
        yield f"{label:<12}{count:<8}{'#' * -(-count * BAR_WIDTH // max(counts))}".rstrip()


@command.command()
@click.argument("word")
@_with_graph
def farthest(graph: WordGraph, word: str) -> Report:
    """Print the words hardest to reach from WORD.

    \b
    Example:
      puzzlectl graph farthest love
    """
    word = graph.dictionary.spell(word)
    known = word in graph
    steps, words = measures.farthest(graph, word) if known else (None, [])
    record = {"word": word, "steps": steps, "farthest": words}
    notes = [f"Steps from {word}: {steps}"] if words else reasons(graph, [word])
    lines = words if known else ["Not in dictionary"]
    return Report(lines, [record], notes=notes, status=int(not known))


@command.command()
@_with_graph
def export(graph: WordGraph) -> Report:
    """Write every link as a pair of words.

    networkx reads the text with read_edgelist and the JSON with node_link_graph; igraph reads
    the text with Graph.Read_Ncol(FILE, directed=False).

    \b
    Example:
      puzzlectl graph export --length 4 -o links.txt
    """
    words = sorted(graph.dictionary)
    links = ((word, other) for word in words for other in graph.neighbours(word) if word < other)

    def records() -> Iterator[dict[str, object]]:
        nodes = [{"id": word} for word in words]
        edges = [{"source": word, "target": other} for word, other in links]
        yield {"directed": False, "multigraph": False, "nodes": nodes, "edges": edges}

    return Report(map(" ".join, links), records())
