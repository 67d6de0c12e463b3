"""What the solvers of every family have in common."""

from collections.abc import Callable, Generator, Iterator
from typing import Any

from puzzlectl.errors import SolverError, describe


class Ability:
    """Decorates a solver that can do more than its family asks. Each ability is a subclass."""

    def __init__(self, search: Callable[..., Any]) -> None:
        self.search = search


def guarded(search: Callable[..., Any]) -> Callable[..., Any]:
    """The same function, but whatever it raises, now or as a generator, is a `SolverError`."""

    def drain(results: Iterator[Any]) -> Iterator[Any]:
        with solver_at_fault():
            yield from results

    def call(*arguments: Any, **keywords: Any) -> Any:
        with solver_at_fault():
            result = search(*arguments, **keywords)
        return drain(result) if isinstance(result, Generator) else result

    return call


class solver_at_fault:
    """Turns whatever its block raises into a `SolverError`, except for Ctrl-C."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error and not isinstance(error, SolverError | KeyboardInterrupt | GeneratorExit):
            raise SolverError(f"its solver raised {describe(error)}") from error
