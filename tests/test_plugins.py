import tomllib
import zlib
from collections import deque
from pathlib import Path
from types import SimpleNamespace

import pytest

from puzzlectl.testing import check_grid_solver, check_ladder_solver
from puzzlectl_ladder_astar.search import search as astar
from puzzlectl_ladder_bfs.search import search as bfs
from support import (
    COMMAND,
    HEADER,
    SOLVER,
    distribution,
    error,
    lines,
    puzzlectl,
    run,
    states,
    write,
)


def completions(words):
    variables = {"COMP_WORDS": f"puzzlectl {words}", "COMP_CWORD": str(len(words.split()))}
    return lines("", _PUZZLECTL_COMPLETE="bash_complete", **variables)


def imported(program, arguments):
    report = run(program, arguments, PYTHONPROFILEIMPORTTIME="1").stderr
    return {line.split("|")[-1].strip().split(".")[0] for line in report.splitlines()}


def test_commands_import_only_what_they_use():
    write("dict.txt", ["cat"])
    write("p", ["ab", "cd"])
    write("w", ["a"])
    heavy = {"click", "pluggy", "numpy"}
    assert not imported("wordLadder", "") & heavy
    assert not imported("wordSearch2D", "-p p -w w -l 1") & heavy
    assert not imported("puzzlectl", "--help") & {"numpy", "cv2", "PIL", "onnxruntime", "typst"}
    for arguments, plugin in (
        ("ladder cat cat", "ladder_bidir"),
        ("grid -p p -w w", "search_rabinkarp"),
    ):
        modules = imported("puzzlectl", arguments)
        assert {m for m in modules if m.startswith(("puzzlectl_", "numpy", "cv2", "PIL"))} == {
            f"puzzlectl_{plugin}"
        }


def test_third_parties_are_listed_without_being_imported(install):
    install("ladder-mine", "open('imported', 'w').close()")
    assert ["ladder-mine", "By", "acme."] in map(str.split, lines("--help"))
    assert "[auto|astar|batch|bfs|bidir|mine]" in puzzlectl("ladder -h").stdout
    assert completions("ladder-m") == ["plain,ladder-mine"]
    assert completions("ladder --algo m") == ["plain,mine"]
    assert "Did you mean 'mine'" in error("ladder --algo mien a b")
    assert "'ladder-mine'" in error("lader-mine")
    assert lines("ladder hate love")
    assert not Path("imported").exists()


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("hello", "raise ValueError('boom')", "ValueError: boom"),
        ("hello", "print('noise'); sys.exit(0)", "SystemExit"),
        ("hello", "raise BaseException('odd')", "odd"),
        ("hello", "def broken(:", "SyntaxError"),
        ("hello", "", "gives no command"),
        ("hello", COMMAND.format("sys.exit(4)"), "SystemExit"),
        ("hello", COMMAND.format("42"), "returned int"),
        ("hello", "@hookimpl\ndef puzzlectl_comand(): ...", "Did you mean 'puzzlectl_command'"),
        ("hello", "@hookimpl\ndef puzzlectl_command(extra): ...", "extra"),
        ("hello", "def puzzlectl_command(): ...", "lacks the @hookimpl"),
        ("hello", "options.setting('--log', type=click.File('w'))(print)", "file to write"),
        ("ladder-x", SOLVER.format("'text'"), "returned str"),
        ("search-x", "", "gives no solver"),
    ],
)
def test_a_broken_plugin_breaks_only_itself(install, name, source, cause):
    install(name, source)
    message = error(name, status=3)
    assert f"plugin '{name}' (acme 1.2)" in message
    assert cause in message
    assert states()[name, "acme"] == "broken"
    assert lines("ladder hate love") == ["hate have hove love"]


def test_debug_adds_the_traceback(install):
    install("hello", COMMAND.format("click.Command('hello', callback=lambda: 1 / 0)"))
    assert "ZeroDivisionError" in error("hello", status=3)
    assert "acme.py" in error("--debug hello", status=3)


@pytest.mark.parametrize(
    "answer",
    [
        "[a, b]",
        "[a]",
        "'hate'",
        "[a, 'lave', 'lxve', b]",
        "[a, 'have', 'hove', b]",
        "1 / 0",
        "sys.exit()",
        "exec('raise BaseException')",
    ],
)
@pytest.mark.parametrize("command", ["ladder-bad", "ladder --algo bad"])
def test_a_false_ladder_is_never_printed(install, command, answer):
    install("ladder-bad", SOLVER.format(f"lambda graph, a, b: {answer}"))
    assert "plugin 'ladder-bad'" in error(f"{command} hate love --avoid hove", status=3)


RUNGS = """
def search(links, starts, goals):
    ids = [links.ids[word] for word in ("have", "lave")]
    yield {}
"""


@pytest.mark.parametrize(("rungs", "ladder"), [("ids", "hate have lave love"), ("[]", "hate have")])
def test_a_solver_may_stay_in_arrays(install, rungs, ladder):
    source = RUNGS.format(f"[0], [{rungs}]")
    install("ladder-ids", source + SOLVER.format("Rungs(search)"))
    assert lines(f"ladder-ids hate {ladder[-4:]}") == [ladder]


@pytest.mark.parametrize(
    "answer",
    [
        "[0], [ids[:1]]",
        "[0], [ids[::-1]]",
        "[0], [[*ids, ids[1]]]",
        "[0], [[ids[0], ids[1] - len(links.words)]]",
        "[0], [[]]",
        "[0], [ids, ids]",
        "[1], [ids]",
        "[True], [ids]",
        "links.words.reverse() or [0], [ids]",
        "goals.fill(ids[1]) or [0], [ids[:1]]",
        "None",
    ],
)
def test_false_rungs_are_never_printed(install, answer):
    install("ladder-bad", RUNGS.format(answer) + SOLVER.format("Rungs(search)"))
    assert "plugin 'ladder-bad'" in error("ladder-bad hate love", status=3)


@pytest.mark.parametrize("answer", ["[('ab', 1)]", "[('cd', 3)]", "None", "[7]", "[('ab', 'x')]"])
def test_a_false_placement_is_never_printed(install, answer):
    install("search-bad", SOLVER.format(f"lambda text, patterns: {answer}"))
    message = error("grid --algo bad -p -", stdin="a b\nc d\n\nab", status=3)
    assert "plugin 'search-bad'" in message


def test_what_a_solver_prints_stays_out_of_the_results(install):
    install("ladder-loud", SOLVER.format("lambda graph, a, b: print('noise') or [a, b]"))
    install("search-loud", SOLVER.format("lambda text, patterns: print('noise') or []"), "other")
    assert lines("ladder-loud cat cot") == ["cat cot"]
    assert lines("search-loud -p -", stdin="a b\nc d\n\nzz") == ["zz;(0,0);0"]


def test_what_a_generator_prints_stays_out_of_the_results(install):
    source = "def search(*arguments):\n    print('noise')\n    yield {}\n"
    install("ladder-loud", source.format(["cat", "cot"]) + SOLVER.format("ManyPairs(search)"))
    install("search-loud", source.format(("ab", 0)) + SOLVER.format("search"), "other")
    assert lines("ladder-loud --pairs -", stdin="cat cot") == ["cat cot"]
    assert len(lines("search-loud -p - --format json", stdin="a b\nc d\n\nab")) == 1


def test_what_a_generator_prints_as_it_is_dropped_stays_out_too(install):
    source = """
def search(text, patterns):
    try:
        yield from (("aa", index) for index in range(len(text)) if text.startswith("aa", index))
    finally:
        print("noise")
"""
    install("search-loud", source + SOLVER.format("search"))
    puzzle, words = write("p", ["a" * 99] * 99), write("w", ["aa"])
    assert len(lines(f"search-loud -p {puzzle} -w {words} --format json")) == 1


def test_compare_outlives_a_broken_solver(install):
    install("ladder-bad", "1 / 0")
    assert len(lines("ladder hate love --compare", status=3)) == 5


def test_name_clashes(install):
    hello = COMMAND.format("click.Command('x', callback=lambda: print('hello'))")
    for name, owner in (
        ("ladder-bfs", "a"),
        ("grid", "b"),
        ("hi", "c"),
        ("hi", "d"),
        ("ho", "e"),
    ):
        install(name, hello, owner)
    found = states()
    assert found["ladder-bfs", "puzzlectl"] == found["ho", "e"] == "ok"
    assert found["ladder-bfs", "a"] == found["grid", "b"] == "shadowed"
    assert found["hi", "c"] == found["hi", "d"] == "broken"
    assert "c 1.2 and d 1.2" in error("hi", status=3)
    assert lines("ladder-bfs cat cot") + lines("ho") == ["cat cot", "hello"]
    assert "owns the name" in error(f"--plugin {write('ladder_astar.py', '')} ladder cat cot")


def test_a_disabled_plugin_is_not_imported(install):
    install("hello", "open('imported', 'w').close()")
    write("puzzlectl.toml", '[plugins]\ndisabled = ["hello", "ladder-bidir", "search-rabinkarp"]')
    assert states()["hello", "acme"] == "disabled"
    assert "disabled" in error("hello")
    assert "disabled" in error("ladder cat cot --algo bidir")
    assert "disabled" in error("grid -p -", stdin="a b\nc d\n\nab")
    assert lines("ladder cat cot") == ["cat cot"]
    assert not Path("imported").exists()
    assert lines("check ladder cat cot") == ["Legal and shortest: 1 step."]
    assert lines("check grid -", stdin="a b\nc d\n\nab") == ["-: ok"]


@pytest.mark.parametrize(
    "name", ["ladder-bfs", "ladder-astar", "ladder-bidir", "ladder-batch", "graph"]
)
def test_bundled_plugins_conform(name):
    assert lines(f"plugins check {name}") == [f"{name}: ok"]


def test_check_prints_a_failing_case():
    write("ladder_lazy.py", HEADER + SOLVER.format("lambda graph, a, b: None"))
    assert lines("--plugin ladder_lazy.py plugins check ladder-lazy", status=1)[2:] == [
        *("dictionary: cat cot", "query: cat cot")
    ]


def greedy(graph, start, goal):
    ladders, seen = [[start]], {start}
    while ladders:
        ladders.sort(key=lambda ladder: -graph.bound(goal)(ladder[-1]))
        if (ladder := ladders.pop())[-1] == goal:
            return ladder
        ladders += [[*ladder, w] for w in graph.neighbours(ladder[-1]) if w not in seen]
        seen.update(graph.neighbours(ladder[-1]))


def shallow(graph, start, goal):
    ladders, seen = deque([[start]]), {start}
    while ladders and len(ladders[0]) < 30:
        if (ladder := ladders.popleft())[-1] == goal:
            return ladder
        ladders += [[*ladder, w] for w in graph.neighbours(ladder[-1]) if w not in seen]
        seen.update(graph.neighbours(ladder[-1]))


@pytest.mark.parametrize(("solver", "fault"), [(greedy, "the shortest is"), (shallow, "no ladder")])
def test_the_kit_catches_wrong_ladder_solvers(solver, fault):
    with pytest.raises(AssertionError, match=fault):
        check_ladder_solver(solver)


def unverified(hash_of):
    def search(text, patterns):
        for length in set(map(len, patterns)):
            by_hash = {}
            for pattern in (pattern for pattern in patterns if len(pattern) == length):
                by_hash.setdefault(hash_of(pattern), []).append(pattern)
            for index in range(len(text) - length + 1):
                for pattern in by_hash.get(hash_of(text[index : index + length]), ()):
                    yield pattern, index

    return search


def polynomial(text, base=101, modulus=2**32):
    value = 0
    for character in text:
        value = (value * base + ord(character)) % modulus
    return value


def first_only(text, patterns):
    return [(pattern, text.find(pattern)) for pattern in patterns if pattern in text]


@pytest.mark.parametrize(
    ("solver", "fault"),
    [
        (unverified(polynomial), "where the grid lacks it"),
        (unverified(lambda text: zlib.crc32(text.encode())), "where the grid lacks it"),
        (unverified(lambda text: polynomial(text, 257, 10**18 + 9)), "where the grid lacks it"),
        (first_only, "it missed"),
    ],
)
def test_the_kit_catches_wrong_grid_solvers(solver, fault, monkeypatch):
    monkeypatch.setattr(
        "puzzlectl.grid.conformance.PATIENCE", 10
    )  # A slow machine must not skip a case.
    with pytest.raises(AssertionError, match=fault) as failure:
        check_grid_solver(solver)
    assert len(str(failure.value)) < 400


@pytest.mark.parametrize(
    "arguments",
    [
        *("ladder-mine", "search-mine", "my-tool", "scramble --kind family", "yml --kind format"),
        *("xyz --kind reader", "xyz --kind reader --family ladder"),
    ],
)
def test_a_new_plugin_works_and_is_never_overwritten(arguments):
    puzzlectl(f"plugins new {arguments}")
    name = arguments.split()[0]
    package = "puzzlectl_" + name.replace("-", "_")
    project = tomllib.loads(Path(name, "pyproject.toml").read_text())["project"]
    distribution(f"{name}/src", project["name"], project["entry-points"]["puzzlectl"])
    assert " passed" in run("pytest", name, PYTHONPATH=f"{name}/src").stdout
    write(f"{name}/src/{package}/__init__.py", "mine")
    assert "exists" in error(f"plugins new {name}")
    assert Path(f"{name}/src/{package}/__init__.py").read_text() == "mine"


@pytest.mark.parametrize("name", ["../up", "Bad_Name", "grid", "ladder-bfs"])
def test_bad_plugin_names(name):
    assert name in error(f"plugins new {name}")
    assert not list(Path().iterdir())


def narrow(graph, start, goal):
    return bfs(SimpleNamespace(neighbours=lambda word: graph.neighbours(word)[:15]), start, goal)


def weighted(graph, start, goal):
    bound = graph.bound(goal)
    keen = SimpleNamespace(neighbours=graph.neighbours, bound=lambda _: lambda w: 1.5 * bound(w))
    return astar(keen, start, goal)


def endless(graph, start, goal):
    while True:
        graph.neighbours(start)


@pytest.mark.parametrize("solver", [narrow, weighted, endless])
def test_the_kit_catches_faults_that_need_real_words_or_never_end(solver):
    with pytest.raises(AssertionError, match=r"shortest is|no end in sight") as failure:
        check_ladder_solver(solver)
    assert len(str(failure.value)) < 500


def test_numpy_indexes_and_return_values_are_harmless(install):
    hits = "[('ab', __import__('numpy').uint8(0))]"
    install("search-np", SOLVER.format(f"lambda text, patterns: {hits}"))
    install("hello", COMMAND.format("click.Command('hello', callback=lambda: 'text')"), "other")
    assert '"row": 0' in lines("search-np -p - --format json", stdin="a b\nc d\n\nab")[0]
    assert lines("hello") == []


WRITER = """
@click.command()
@click.option("--source", type=click.File())
@options.setting("--log", type=click.Path())
@options.setting("--ratio", type=lambda text: 1 / int(text))
def command(source, log, ratio):
    emit(["x"], log)
"""


def test_a_plugin_s_files_and_settings_are_guarded(install):
    install("writer", WRITER + COMMAND.format("command"))
    puzzlectl(f"writer --log {write('log', 'old')}")
    assert Path("log").read_text() == "x\n"
    assert "one of the inputs" in error("writer --source log --log log")
    write("puzzlectl.toml", "[writer]\nlog = 'victim'")
    assert "cannot choose a file to write" in error("writer")
    assert not Path("victim").exists()
    write("puzzlectl.toml", "[writer]\nratio = '0'")
    assert "plugin 'writer'" in error("writer", status=3)
