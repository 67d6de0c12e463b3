"""What a plugin can add, and that the host needs no knowledge of it."""

import ast
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from puzzlectl.api import Dictionary, WordGraph
from support import (
    COMMAND,
    HEADER,
    ROOT,
    SOLVER,
    distribution,
    error,
    lines,
    puzzlectl,
    states,
    write,
)

PUZZLE = "C A T\nX Y Z\n\ncat\n"
HELLO = COMMAND.format("click.Command('hello', callback=lambda: print('{}'))")
FORMAT = "@hookimpl\ndef puzzlectl_format():\n    return {}\n"
READER = "@hookimpl\ndef puzzlectl_reader():\n    return {}\n"


def imports_of(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((path.name, start + alias.name) for alias in node.names)


def test_the_host_imports_no_puzzle():
    neutral = ("host", "errors", "files", "parallel", "process", "solvers", "writing")
    ours = {n.split(".")[1] for _, n in imports_of(ROOT / "src/puzzlectl/host") if "puzzlectl" in n}
    assert ours == set(neutral)
    script = "import sys, puzzlectl.host.root, puzzlectl.host.solving; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not [name for name in loaded if name.startswith(("puzzlectl.ladder", "puzzlectl.grid"))]


@pytest.mark.parametrize("folder", ["plugins", "examples/puzzlectl-boggle/src"])
def test_plugins_use_only_the_public_api(folder):
    private = {
        file
        for file, name in imports_of(ROOT / folder)
        if name.startswith("puzzlectl.") and not name.startswith("puzzlectl.api")
    }
    assert private <= {"script.py"}  # The two contracts load no host.


def test_disabling_a_family_removes_all_of_it():
    write("puzzlectl.toml", "[plugins]\ndisabled = ['grid']\n[grid]\n[make.grid]\nformat = 'json'")
    for command in ("grid", "search-rabinkarp", "check grid", "make grid"):
        assert "disabled" in error(f"{command} --help")
    assert "grid" not in puzzlectl("make --help").stdout + puzzlectl("--help").stdout
    assert "rabinkarp" not in puzzlectl("--help").stdout + puzzlectl("config").stdout
    assert lines("ladder cat cot") == ["cat cot"]
    assert lines("make ladder") and lines("check ladder cat cot")


def test_optionalhook_and_specname(install):
    install(
        "hello",
        """
        @hookimpl(optionalhook=True)
        def puzzlectl_of_a_later_version(): ...
        @hookimpl(specname="puzzlectl_command")
        def anything():
            return click.Command("hello", callback=lambda: print("hi"))
        """,
    )
    assert lines("hello") == ["hi"]


def test_a_misspelt_hook_taints_no_later_plugin(install):
    install("aaa", "@hookimpl\ndef puzzlectl_comand(): ...")
    assert [name for (name, _), state in states().items() if state != "ok"] == ["aaa"]


FAMILY = """
@click.command()
@click.argument("number", type=int)
@options.setting("--times", default=1)
def read(number, times):
    return number * times

def solve(number, solver):
    answer = list(solver(number))
    return Report(map(str, answer), [{"answer": answer}])

def check(solver):
    assert list(solver(4)) == [8], "4 is not doubled"

@hookimpl
def puzzlectl_family():
    return Family(read, solve, check, "add")
"""


def test_a_family_in_files_gets_everything():
    write("family.double.py", HEADER + FAMILY)
    write("double_add.py", HEADER + SOLVER.format("lambda n: [n + n]"))
    write("double_bad.py", HEADER + SOLVER.format("lambda n: (1 / 0 for _ in 'x')"))
    write("puzzlectl.toml", "[double]\ntimes = 10")
    call = "--plugin family.double.py --plugin double_add.py --plugin double_bad.py"
    assert lines(f"{call} double 2") == lines(f"{call} double-add 2") == ["40"]
    assert lines(f"{call} double 2 --algo add --format json") == ['{"answer": [40]}']
    assert "plugin 'double-bad'" in error(f"{call} double 2 --algo bad", status=3)
    assert lines(f"{call} double 2 --compare", status=3)[1].split()[:2] == ["add", "1"]
    assert lines(f"{call} plugins check double-add") == ["double-add: ok"]
    assert "ZeroDivision" in lines(f"{call} plugins check double-bad", status=1)[1]
    assert "family.NAME" in error(f"--plugin {write('x.py', HEADER + FAMILY)} x", status=3)


def test_grid_compare(install):
    install("search-none", SOLVER.format("lambda text, patterns: []"))
    table = lines("grid -p - --compare", stdin=PUZZLE)
    assert [row.split()[:2] for row in table[1:]] == [["none", "0"], ["rabinkarp", "1"]]


BFS = """
from puzzlectl_ladder_bfs.search import search as bfs
def logged(depth, *query):
    print(depth, file=open("log", "w"))
    return bfs(*query)
"""
DECORATED = """
@options.setting("--depth", default=3)
def search(graph, start, goal, depth):
    return logged(depth, graph, start, goal)
""" + SOLVER.format("search")
ON_ITS_COMMAND = """
def search(*query):
    return logged(click.get_current_context().params["depth"], *query)
command = options.setting("--depth", default=3)(ladder_command("ladder-deep", search, "Deep."))
""" + (SOLVER.format("search") + COMMAND.format("command"))


@pytest.mark.parametrize("source", [DECORATED, ON_ITS_COMMAND], ids=["decorated", "on its command"])
@pytest.mark.parametrize(
    "command",
    ["ladder-deep cat cot", "ladder cat cot --algo deep", "ladder cat cot --compare"],
)
def test_a_solver_s_own_options(install, source, command):
    def depth(arguments):
        puzzlectl(arguments)
        return Path("log").read_text().strip()

    install("ladder-deep", BFS + source)
    assert depth(command) == "3"
    write("puzzlectl.toml", "[ladder-deep]\ndepth = 4")
    assert (depth(command), depth(f"{command} --depth 5")) == ("4", "5")
    assert "not a valid integer" in error(f"{command} --depth x")
    if "compare" in command:
        assert depth("plugins check ladder-deep") == "4"
        assert "No such option" in error("ladder cat cot --algo bfs --depth 5")


def test_a_solver_may_not_take_its_family_s_flag(install):
    install("ladder-x", SOLVER.format("click.option('--via', default='')(lambda *a, via: None)"))
    assert "has its option --via already" in error("ladder-x cat cot", status=3)


@pytest.mark.parametrize("flag", ["--all", "--count", "--common"])
@pytest.mark.parametrize("answer", ["1 / 0", "None", "[a, 'cut', b]"])
def test_a_named_solver_always_runs(install, flag, answer):
    install("ladder-bad", SOLVER.format(f"lambda graph, a, b: {answer}"))
    assert "plugin 'ladder-bad'" in error(f"ladder-bad cat cot {flag}", status=3)
    assert "ladder-bad" in error(f"ladder cat cot {flag}", status=3, PUZZLECTL_LADDER_ALGO="bad")


def solvers_run(arguments):
    """The solver plugins whose own search ran, as a profiler sees it."""
    script = """
import sys, cProfile, puzzlectl.host.root as root
with cProfile.Profile() as profile:
    root.main()
codes = [entry.code for entry in profile.getstats() if not isinstance(entry.code, str)]
files = {code.co_filename for code in codes if code.co_name == "search"}
print(*(file.split("/")[-2] for file in files if "/lib/" not in file), file=open("ran", "w"))
"""
    subprocess.run([sys.executable, "-c", script, *arguments.split()], capture_output=True)
    return {name.removeprefix("puzzlectl_ladder_") for name in Path("ran").read_text().split()}


def some_pairs(count):
    rng, words = random.Random(1), sorted(Dictionary.load().of_length(3))
    return write(f"pairs-{count}", [" ".join(rng.sample(words, 2)) for _ in range(count)])


def test_auto_chooses_by_ability(install):
    many, few = f"ladder --pairs {some_pairs(1000)}", f"ladder --pairs {some_pairs(10)}"
    assert solvers_run(many) == solvers_run(f"{few} --algo batch") == {"batch"}
    assert solvers_run(f"--config {ROOT}/config/puzzlectl.toml {many}") == {"batch"}
    assert solvers_run(few) == solvers_run(f"{many} --algo bidir") == {"bidir"}
    write("puzzlectl.toml", "[plugins]\ndisabled = ['ladder-batch']")
    install("ladder-broken", "1 / 0", "broken")
    assert solvers_run(many) == {"bidir"}
    install(
        "ladder-z",
        "def search(g, p): return [None] * len(p)\n" + SOLVER.format("ManyPairs(search)"),
    )
    assert solvers_run(many) == {"site"}


def test_distances_guide_a_star_through_a_batch():
    rng, words = random.Random(1), sorted(WordGraph(Dictionary.load()).component("black"))
    every = [rng.sample(words, 2) for _ in range(100)]

    def expanded(count):
        pairs = write("pairs", [" ".join(pair) for pair in every[:count]])
        output = lines(f"ladder --compare --format json --pairs {pairs}")
        return json.loads(output[0])["expanded"]

    assert expanded(100) < expanded(99) / 3


def test_a_subcommand_of_make_shares_its_options(install):
    source = """
@click.command()
@options.book
def dice(seed, count):
    return Report([f"{seed} {count}"], [{"seed": seed}])
"""
    install("make.dice", source + COMMAND.format("dice"))
    install("make.broken", "open('imported', 'w').close(); 1 / 0", "other")
    assert ["dice", "By", "acme."] in map(str.split, lines("make --help"))
    assert lines("make dice --seed 4 --count 2") == ["4 2"]
    assert "Seed: " in puzzlectl("make dice -o out.jsonl").stderr
    assert "seed" in json.loads(Path("out.jsonl").read_text())
    assert not Path("imported").exists()
    assert "plugin 'make.broken'" in error("make broken", status=3)


def test_a_reader_serves_every_command(install):
    install("reader.grid.xyz", READER.format("lambda s: [Puzzle(s.text().split(), ['cat'])]"))
    write("book/p.XYZ", "CAT DOG")
    assert lines("grid -p book/p.XYZ") == lines("search-rabinkarp -p book/p.XYZ") == ["cat;(0,0);1"]
    assert lines(f"grid -p book/p.XYZ -w {write('w', 'dog')}") == ["dog;(1,0);1"]
    assert lines("check grid book") == ["book/p.XYZ: ok"]
    assert "cannot read no.xyz" in error("grid -p no.xyz")


@pytest.mark.parametrize(
    "reader",
    [
        "lambda s: 1 / 0",
        "lambda s: ['text']",
        "42",
        "lambda s: sys.exit()",
        "lambda s: [Puzzle(['ab', 'c'], ['a'])]",
        "lambda s: [Puzzle(['ab'], [1])]",
    ],
)
def test_a_broken_reader_breaks_only_its_files(install, reader):
    install("reader.grid.xyz", READER.format(reader))
    assert "plugin 'reader.grid.xyz'" in error(f"grid -p {write('p.xyz', '')}", status=3)
    assert lines("grid -p -", stdin=PUZZLE) == ["cat;(0,0);1"]


def test_a_format_serves_every_command(install):
    install("format.keys", FORMAT.format("lambda report: [' '.join(next(iter(report.records)))]"))
    install("format.grid.bad", FORMAT.format("lambda report: (1 / 0 for _ in 'x')"), "other")
    assert "[text|json|keys]" in puzzlectl("ladder --help").stdout
    for command in ("ladder cat cot", "ladder-bfs cat cot", "make ladder", "graph farthest cat"):
        puzzlectl(f"{command} -o out.keys")
        assert Path("out.keys").read_text() == puzzlectl(f"{command} --format keys").stdout
    assert lines("check ladder cat cot --format keys")[0].startswith("ok message")
    assert "plugin 'format.grid.bad'" in error("grid -p - --format bad", stdin=PUZZLE, status=3)
    assert "no format 'bad'" in error("ladder cat cot --format bad")


def test_the_suffix_outranks_a_setting_but_not_the_flag():
    write("puzzlectl.toml", "[ladder]\nformat = 'text'")
    puzzlectl("ladder cat cot -o a.json")
    puzzlectl("ladder cat cot -o b.json --format text")
    assert (Path("a.json").read_text()[0], Path("b.json").read_text()) == ("{", "cat cot\n")
    assert "cannot write c.docx" in error("make ladder -o c.docx")


def test_the_first_copy_of_a_distribution_wins():
    for folder, name, version in (("new", "my-plug", "2.0"), ("old", "My_Plug", "1.0")):
        distribution(folder, name, {"hello": "plug"}, version)
        write(f"{folder}/plug.py", HEADER + HELLO.format(version))
    assert lines("hello", PYTHONPATH="new:old") == ["2.0"]
    assert lines("hello", PYTHONPATH="old:new") == ["1.0"]


@pytest.mark.parametrize(
    "text",
    [b"[puzzlectl]\nhello", b"[puzzlectl\nhello = acme", b"[puzzlectl]\nh\xe9llo = acme"],
)
def test_a_malformed_manifest_is_listed_as_broken(text):
    write(distribution("site", "acme", {}), text)
    assert states(PYTHONPATH="site")["acme", "acme"] == "broken"
    assert lines("ladder cat cot", PYTHONPATH="site") == ["cat cot"]


def test_an_unreadable_folder_hides_no_other_finding():
    source = "import os\ndef refuse(path): raise PermissionError(13, 'Permission denied')\n"
    write("site/sitecustomize.py", source + "real = os.scandir\nos.scandir = refuse")
    write("shut/p.txt", PUZZLE)
    done = puzzlectl(f"check grid {write('good.txt', PUZZLE)} shut", status=2, PYTHONPATH="site")
    assert (done.stdout, "cannot read shut" in done.stderr) == ("good.txt: ok\n", True)


@pytest.mark.parametrize("reference", ["acme:Outer.Inner", "acme : Outer.Inner [a, b]", "acme [a]"])
def test_every_form_of_an_entry_point_loads(install, reference):
    hook = COMMAND.format("click.Command('hello', callback=lambda: print(__name__))")
    inner = "class Outer:\n class Inner:\n  puzzlectl_command = puzzlectl_command\n"
    install("hello", hook + inner + "del puzzlectl_command" * (":" in reference))
    distribution("site", "acme", {"hello": reference})
    assert puzzlectl("hello").stdout == "acme\n"


@pytest.mark.parametrize("reference", ["acme:", "acme [x", "acme:A B"])
def test_a_malformed_entry_point_is_refused(install, reference):
    install("hello", COMMAND.format("click.Command('hello')"))
    distribution("site", "acme", {"hello": reference})
    assert "malformed" in error("hello", status=3)
