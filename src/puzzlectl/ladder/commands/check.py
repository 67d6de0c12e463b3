"""`puzzlectl check ladder`."""

from collections.abc import Sequence

import click

from puzzlectl.host.formats import Report
from puzzlectl.host.hooks import hookimpl
from puzzlectl.host.options import report
from puzzlectl.ladder.commands import options
from puzzlectl.ladder.judging import judge
from puzzlectl.word_options import names


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


@click.command("ladder")
@click.argument("words", nargs=-1, required=True)
@click.option("--goal", metavar="WORD", help="Hint the next word toward this one.")
@options.ladder_rules
@names
@report
def command(
    words: Sequence[str],
    goal: str | None,
    dictionary: str | None,
    encoding: str,
    add_remove: bool,
    anagrams: bool,
    names: bool,
) -> Report:
    """Judge a ladder, or hint how to go on.

    \b
    Examples:
      puzzlectl check ladder cold cord card ward warm
      puzzlectl check ladder cold cord --goal warm
    """
    steps = " ".join(words).replace(",", " ").split()
    if not steps:
        raise click.UsageError("Give the ladder's words.")
    graph = options.word_graph(dictionary, encoding, add_remove, anagrams, names=names)
    spell = graph.dictionary.spell
    verdict = judge(graph, list(map(spell, steps)), goal and spell(goal))
    return Report([verdict.message], [verdict._asdict()], status=int(not verdict.ok))
