"""`puzzlectl ladder --compare`."""

import sys
import time
from collections.abc import Sequence

from puzzlectl.cli.output import as_json, emit, note, solver_output_aside, table, with_progress
from puzzlectl.cli.session import current_session
from puzzlectl.errors import PluginError
from puzzlectl.host.plugin import Plugin
from puzzlectl.ladder.answers import Answerer, Pair, Question
from puzzlectl.ladder.explain import reasons
from puzzlectl.ladder.graph import WordGraph


def compare(
    graph: WordGraph, question: Question, pairs: Sequence[Pair], form: str, single: bool
) -> None:
    """Print each solver's work. One that fails is reported after the others have run."""
    registry = current_session().registry
    for length in graph.dictionary.lengths:
        graph.dictionary.of_length(length)  # Or the first solver would pay for unpacking it.
    records, faults = [], []
    for name in registry.names("ladder-"):
        try:
            records.append(_measure(registry[name], graph, question, pairs))
        except PluginError as fault:
            faults.append(fault)
    if form == "json":
        emit(map(as_json, records))
    else:
        rows = [["-" if value is None else value for value in r.values()] for r in records]
        seconds = [[*row[:-1], f"{row[-1]:.4f}"] for row in rows]
        emit(table([["solver", "steps", "expanded", "seconds"], *seconds], "<>>>"))
    if faults:
        raise PluginError("\nError: ".join(map(str, faults))) from faults[0]
    if single and all(record["steps"] is None for record in records):
        note("\n".join(reasons(graph, (pairs[0][0], *question.via, pairs[0][1]))))
        sys.exit(1)


def _measure(
    plugin: Plugin, rules: WordGraph, question: Question, pairs: Sequence[Pair]
) -> dict[str, object]:
    solver = plugin.solver()
    began = time.perf_counter()
    graph = WordGraph(rules.dictionary, rules.moves, rules.avoid)
    answerer = Answerer(graph, solver, question, len(pairs))
    with plugin.blamed(), solver_output_aside():
        results = with_progress(answerer.each(pairs), len(pairs), f"pairs by {plugin.name}")
        steps = [len(a.ladder) - 1 for answers in results for a in answers if a.ladder]
    return {
        "solver": plugin.name.removeprefix("ladder-"),
        "steps": sum(steps) if steps else None,
        "expanded": answerer.solver_graph.expanded,
        "seconds": round(time.perf_counter() - began, 6),
    }
