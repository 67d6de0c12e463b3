"""--compare: every solver of a family, on one puzzle."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import click

from puzzlectl.errors import MissingExtra, PluginError
from puzzlectl.host.family import Family
from puzzlectl.host.formats import Output, Report
from puzzlectl.host.output import table
from puzzlectl.host.plugin import Plugin, prints_aside
from puzzlectl.host.session import current_session
from puzzlectl.host.solvers import running
from puzzlectl.parallel import second_core


def compare(
    family: Plugin,
    output: Output,
    puzzle: Any,
    options_of: Callable[[Plugin], Sequence[click.Parameter]],
) -> None:
    """Write each solver's figures. Raises `PluginError` for those that failed, once all ran."""
    registry = current_session().registry
    records = []
    faults = []
    last = Report((), ())
    for name, full_name in registry.solvers(family.name).items():
        try:
            plugin = registry[full_name]
            with (
                running(plugin, options_of(plugin)) as solver,
                prints_aside(),
                second_core(False),
            ):
                began = time.perf_counter()
                last = _measure(family.give("family", Family), puzzle, solver)
                [figures] = last.records
                seconds = round(time.perf_counter() - began, 6)
            records.append({"solver": name, **figures, "seconds": seconds})
        except (PluginError, MissingExtra) as fault:
            faults.append(fault)
    rows = [list(map(_shown, record.values())) for record in records]
    lines = table([list(records[0]), *rows], "<".ljust(len(records[0]), ">")) if records else ()
    output.write(Report(lines, records, notes=last.notes, status=0 if faults else last.status))
    if faults:
        raise PluginError("\nError: ".join(map(str, faults))) from faults[0]


def _measure(family: Family[Any, Any], puzzle: Any, solver: Any) -> Report:
    if family.measure:
        return family.measure(puzzle, solver)
    report = family.solve(puzzle, solver)
    return report._replace(records=[{"lines": sum(1 for _ in report.lines)}])


def _shown(figure: object) -> object:
    if isinstance(figure, float):
        return f"{figure:.4f}"
    return "-" if figure is None else figure
