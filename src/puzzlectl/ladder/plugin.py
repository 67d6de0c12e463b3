"""The family `ladder`."""

from puzzlectl.host.family import Family, Need
from puzzlectl.host.hooks import hookimpl
from puzzlectl.ladder.answers import BATCH_FROM
from puzzlectl.ladder.commands.solve import Query, command, measure, solve
from puzzlectl.ladder.solving import LadderSolver, ManyPairs


@hookimpl
def puzzlectl_family() -> Family[Query, LadderSolver | ManyPairs]:
    return Family(command, solve, _check, "bidir", _need, measure, templates=__package__)


def _need(query: Query) -> Need | None:
    return Need(ManyPairs, "batch") if len(query.pairs or ()) >= BATCH_FROM else None


def _check(solver: LadderSolver | ManyPairs) -> None:
    from puzzlectl.ladder.conformance import check_ladder_solver

    check_ladder_solver(solver)
