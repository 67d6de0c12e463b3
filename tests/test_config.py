import json
import re

import click
import pytest

from support import ROOT, SAMPLES, error, lines, puzzlectl, write


def in_force(arguments="", **variables):
    settings = json.loads(puzzlectl(f"{arguments} config --format json", **variables).stdout)
    return {key: (found["value"], found["source"]) for key, found in settings.items()}


def test_precedence_and_merging():
    assert in_force()["ladder.algo"] == ("auto", "default")
    user = f"{click.get_app_dir('puzzlectl')}/puzzlectl.toml"
    write(user, '[ladder]\nalgo = "bfs"\nformat = "json"')
    assert in_force()["ladder.algo"] == ("bfs", user)
    write("puzzlectl.toml", '\ufeff[ladder]\r\nalgo = "astar"\r\nencoding = "ascii"\r\n')
    assert in_force()["ladder.algo"] == ("astar", "puzzlectl.toml")
    assert in_force()["ladder-bfs.format"] == ("json", user)
    write("other.toml", '[ladder]\nalgo = "bidir"')
    chosen = in_force("--config other.toml")
    assert (chosen["ladder.algo"][0], chosen["ladder.encoding"][0]) == ("bidir", "utf-8")
    assert in_force(PUZZLECTL_LADDER_ALGO="bfs")["ladder.algo"] == ("bfs", "PUZZLECTL_LADDER_ALGO")
    assert lines("ladder-bfs cat cot")[0].startswith("{")
    assert lines("ladder-bfs cat cot", PUZZLECTL_LADDER_FORMAT="text") == ["cat cot"]
    assert lines("ladder cat cot --format text", PUZZLECTL_LADDER_FORMAT="json") == ["cat cot"]


def test_paths_are_relative_to_the_file_and_groups_pass_settings_down():
    write("set/words.txt", ["xx", "xy"])
    write("set/c.toml", '[graph]\ndictionary = "words.txt"\n[graph.stats]\nformat = "json"')
    assert lines("--config set/c.toml graph export") == ["xx xy"]
    assert json.loads(lines("--config set/c.toml graph stats")[0])["words"] == 2


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("[ladder", "not valid TOML.*"),
        ("[lader]", "lader: no such command. Did you mean 'ladder'"),
        ("algo = 'bfs'", "algo: a setting belongs in a command's table"),
        ("[ladder]\nalgos = 'bfs'", "ladder.algos: unknown key. Did you mean 'algo'"),
        ("[ladder]\nalgo = 'bsf'", "ladder.algo: .* Did you mean 'bfs'"),
        ("[ladder]\ndictionary = 5", "ladder.dictionary: expected text"),
        ("[ladder]\ndictionary = 'no'", "ladder.dictionary: there is no file"),
        ("[ladder]\nformat = 'xml'", "ladder.format: 'xml' is not one of"),
        (f"[ladder]\nalgo = {'[' * 5000}{']' * 5000}", "its values are nested too deeply"),
        ('[ladder]\ndictionary = "a\\u0000b"', "ladder.dictionary: no value may hold a NUL"),
        ('[ladder]\n"\\u001b[2J" = 1', r"ladder.\\x1b\[2J: unknown key"),
        ("[ladder]\npairs = 'x'", "ladder.pairs: not a setting"),
        ("[plugins]\ndisabled = 'x'", "plugins.disabled: expected a list"),
    ],
    ids=lambda text: text[:40],
)
def test_errors_name_the_file_and_the_key(toml, message):
    write("puzzlectl.toml", toml)
    assert re.match(f"Error: puzzlectl.toml: {message}", error("ladder cat cot"))


@pytest.mark.parametrize(
    "toml",
    [
        "[grid]\noutput = 'x'",
        "[plugins]\nplugin = 'x.py'",
        "[plugins]\ndisabled = ['nobody']",
        "[make.grid]\nformat = true",
        "[graph]\ndictionary = 'absent.txt'",
    ],
)
def test_a_run_checks_its_own_keys_and_config_checks_all(toml):
    write("puzzlectl.toml", toml)
    assert lines("ladder cat cot") == ["cat cot"]
    assert "puzzlectl.toml: " in error("config")


def test_a_plugin_marks_its_own_settings():
    source = """
import click
from puzzlectl.api import hookimpl, options

@click.command()
@options.setting("--max-size", default=1)
@click.option("--plain", default=1)
def command(max_size, plain):
    print(max_size)

@hookimpl
def puzzlectl_command():
    return command
"""
    call = f"--plugin {write('mine.py', source)} mine"
    write("puzzlectl.toml", "[mine]\nmax-size = 5")
    assert lines(call) + lines(call, PUZZLECTL_MINE_MAX_SIZE="6") == ["5", "6"]
    write("puzzlectl.toml", "[mine]\nmax-size = 5.9")
    assert "expected a whole number" in error(call)
    write("puzzlectl.toml", "[mine]\nplain = 5")
    assert "not a setting" in error(call)


def test_the_example_file_holds_every_setting_at_its_default():
    defaults, example = in_force(), in_force(f"--config '{ROOT}/config/puzzlectl.toml'")
    assert [value for value, _ in example.values()] == [value for value, _ in defaults.values()]
    assert {key.split(".")[-1] for key in example if example[key][1] == "default"} == {
        "dictionary",
        "label",
        "level",
        "shape",
    }


@pytest.mark.parametrize("folder", ["", ".", "relative"])
def test_a_relative_xdg_folder_is_ignored(folder):
    write(f"{folder or '.'}/puzzlectl/puzzlectl.toml", '[ladder]\nalgo = "bfs"')
    write("home/.config/puzzlectl/puzzlectl.toml", '[ladder]\nalgo = "astar"')
    assert in_force(XDG_CONFIG_HOME=folder)["ladder.algo"][0] == "astar"


def test_a_group_s_table_may_hold_any_subcommand_s_keys():
    write("puzzlectl.toml", f"[check]\ndictionary = '{write('d', ['xx', 'xy'])}'")
    assert lines("check grid -", stdin="a b\nc d\n\nab") == ["-: ok"]
    assert lines("check ladder xx xy") == ["Legal and shortest: 1 step."]
    write("puzzlectl.toml", "[check]\ndictoinary = 'd'")
    assert "Did you mean 'dictionary'" in error("check grid -")


def test_the_first_release_s_file_opens_whole():
    stored = in_force(f"--config '{SAMPLES}/format-1/puzzlectl.toml'")
    assert (stored["ladder.algo"][0], stored["grid.algo"][0]) == ("bidir", "rabinkarp")
