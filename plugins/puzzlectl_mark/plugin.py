"""`puzzlectl mark`."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

import click

from puzzlectl.api import InputError, Report, hookimpl, options, table, with_progress

if TYPE_CHECKING:
    from puzzlectl_mark.marking import Failure

Marks = Mapping[str, Mapping[str, "Failure | None"]]
"""For each program, each rule's failure, or None if it is kept."""
CONTRACTS = {"wordSearch2D": "wordsearch", "wordLadder": "wordladder"}


@hookimpl
def puzzlectl_command() -> click.Command:
    return command


@click.command("mark")
@click.argument("contract", type=click.Choice(list(CONTRACTS)))
@click.argument("programs", nargs=-1, required=True, type=options.FILE, metavar="PROGRAM...")
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True, help="For the cases.")
@options.setting(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=5.0,
    metavar="SECONDS",
    help="For each case.",
)
@click.option("--keep", metavar="DIR", help="Save each failed case in this new or empty folder.")
@options.report
def command(
    contract: str, programs: Sequence[str], seed: int, timeout: float, keep: str | None
) -> Report:
    """Mark programs against a contract, rule by rule.

    The programs run with your own rights. Exits 1 unless all keep every rule.

    \b
    Examples:
      puzzlectl mark wordSearch2D ./wordSearch2D
      puzzlectl mark wordLadder class/*/wordLadder -o grades.csv
    """
    from random import Random

    from puzzlectl_mark.marking import mark

    if (
        keep is not None
        and os.path.lexists(keep)
        and not (os.path.isdir(keep) and not os.listdir(keep))
    ):
        raise InputError(f"will not write into {keep}: it is not an empty folder")
    paths = {program: _found(program) for program in programs}
    rules = import_module(f"puzzlectl_mark.{CONTRACTS[contract]}").rules(Random(seed))
    each = ((program, mark(path, rules, timeout)) for program, path in paths.items())
    marks = dict(with_progress(each, len(paths), "programs"))
    if keep is not None:
        _keep(marks, paths, keep)
    rows = [["program", "passed", "of", *rules]]
    for program, results in marks.items():
        verdicts = ["fail" if failure else "pass" for failure in results.values()]
        rows.append([program, str(verdicts.count("pass")), str(len(rules)), *verdicts])
    failed = any(any(results.values()) for results in marks.values())
    return Report(_lines(marks), _records(marks), table=rows, status=int(failed))


def _found(program: str) -> str:
    """A program's path. A bare name may also be a command."""
    import shutil

    path = program if os.path.exists(program) else shutil.which(program)
    if not path:
        raise InputError(f"there is no program {program}")
    return os.path.abspath(path)


def _lines(marks: Marks) -> Iterator[str]:
    if len(marks) == 1:
        [(program, results)] = marks.items()
        for rule, failure in results.items():
            yield f"{'FAIL' if failure else 'pass'}  {rule}"
            yield from failure.lines(program) if failure else ()
        yield f"{list(results.values()).count(None)} of {len(results)} rules passed"
        return
    rows = [("program", "passed", "failed rules")]
    for program, results in marks.items():
        failed = [rule for rule, failure in results.items() if failure]
        rows.append((program, f"{len(results) - len(failed)}/{len(results)}", ", ".join(failed)))
    yield from table(rows, "<>")


def _records(marks: Marks) -> Iterator[dict[str, object]]:
    for program, results in marks.items():
        rules = []
        for rule, failure in results.items():
            record: dict[str, object] = {"rule": rule, "ok": not failure}
            if failure:
                expected, came = map("\n".join, failure.results())
                record |= {"command": failure.command(program), "expected": expected, "came": came}
            rules.append(record)
        passed = list(results.values()).count(None)
        yield {"program": program, "ok": passed == len(rules), "passed": passed, "rules": rules}


def _keep(marks: Marks, paths: Mapping[str, str], folder: str) -> None:
    """A folder for each failed case, with its files and a report."""
    from pathlib import Path

    from puzzlectl_mark.running import write_case

    for number, (program, results) in enumerate(marks.items(), 1):
        own = Path(folder, f"{number}-{_plain(program)}" if len(marks) > 1 else "")
        for rule, failure in results.items():
            if failure:
                expected, came = failure.results()
                lines = [
                    failure.command(paths[program]),
                    "",
                    "Expected:",
                    *expected,
                    "",
                    "Came:",
                    *came,
                    "",
                ]
                try:
                    write_case(failure.case, own / _plain(rule))
                    (own / _plain(rule) / "report.txt").write_text(
                        "\n".join(lines), "utf-8", "replace"
                    )
                except OSError as error:
                    raise InputError(f"cannot write into {folder}: {error.strerror}") from error


def _plain(name: str) -> str:
    return re.sub(r"\W+", "-", name).strip("-")[-100:]
