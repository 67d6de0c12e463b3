import sys
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import click

from puzzlectl.api import (
    Dictionary,
    WordGraph,
    as_json,
    emit,
    hookimpl,
    normalise,
    note,
    options,
    reasons,
)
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


def _graph_options(function: Callable[..., None]) -> Callable[..., None]:
    length = click.option(
        "--length", type=click.IntRange(1), metavar="N", help="Only the words of N letters."
    )
    return length(options.ladder_rules(options.output_format()(function)))


def _graph(length: int | None, **rules: Any) -> WordGraph:
    graph = options.word_graph(**rules)
    if not length:
        return graph
    name = f"the {length}-letter words of {graph.dictionary.name}"
    return WordGraph(Dictionary.of(graph.words(length), name), graph.moves)


@command.command()
@_graph_options
def stats(form: str, **rules: Any) -> None:
    """Count words and links, and find the hardest pair.

    \b
    Example:
      puzzlectl graph stats --length 5 --anagrams
    """
    graph = _graph(**rules)
    words = list(graph.dictionary)
    degrees = measures.degrees(graph, words)
    figures = measures.stats(graph, words, degrees)._asdict()
    if form == "json":
        emit([as_json(figures)])
        return
    ladder = figures.pop("hardest")
    figures["hardest"] = f"{ladder[0]} {ladder[-1]}" if ladder else "-"
    figures["ladder"] = " ".join(ladder or "-")
    emit([*(f"{name:<12}{value}" for name, value in figures.items()), *_histogram(degrees)])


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
@click.argument("word", type=normalise)
@_graph_options
def farthest(word: str, form: str, **rules: Any) -> None:
    """Print the words hardest to reach from WORD.

    \b
    Example:
      puzzlectl graph farthest love
    """
    graph = _graph(**rules)
    known = word in graph
    steps, words = measures.farthest(graph, word) if known else (None, [])
    if form == "json":
        emit([as_json({"word": word, "steps": steps, "farthest": words})])
    else:
        emit(words if known else ["Not in dictionary"])
    if not words:
        note(" ".join(reasons(graph, [word])))
    elif form == "text":
        note(f"Steps from {word}: {steps}")
    if not known:
        sys.exit(1)


@command.command()
@_graph_options
@options.output
def export(form: str, output: str | None, **rules: Any) -> None:
    """Write every link as a pair of words.

    networkx reads the text with read_edgelist and the JSON with node_link_graph; igraph reads
    the text with Graph.Read_Ncol.

    \b
    Example:
      puzzlectl graph export --length 4 -o links.txt
    """
    graph = _graph(**rules)
    words = sorted(graph.dictionary)
    links = ((word, other) for word in words for other in graph.neighbours(word) if word < other)
    if form == "json":
        nodes = [{"id": word} for word in words]
        edges = [{"source": word, "target": other} for word, other in links]
        record = {"directed": False, "multigraph": False, "nodes": nodes, "edges": edges}
        emit([as_json(record)], output)
    else:
        emit(map(" ".join, links), output)
