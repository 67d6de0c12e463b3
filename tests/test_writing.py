"""Output files end up whole or untouched."""

import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from puzzlectl.errors import InputError
from puzzlectl.writing import write_files
from support import BIN, COMMAND, HEADER, error, lines, puzzlectl, write


def contents():
    return {str(path): path.read_text() for path in Path().rglob("*") if path.is_file()}


def test_links_and_modes_survive():
    os.chmod(write("old", "old" * 100), 0o640)
    os.symlink("old", "link")
    os.link("old", "twin")
    assert lines("ladder cat cot -o link") == []
    assert Path("twin").read_text() == puzzlectl("ladder cat cot -o /dev/stdout").stdout
    assert (os.stat("old").st_mode & 0o777, os.path.islink("link")) == (0o640, True)
    assert "one of the inputs" in error("ladder --pairs old -o twin")


def test_a_writable_file_in_a_read_only_folder():
    os.chmod(write("shut/out", "old"), 0o666)
    os.chmod("shut", 0o555)
    script = (
        "import os; from puzzlectl.writing import write_files; os.chdir('shut');"
        "os.getuid() or os.setuid(65534); write_files({'out': ['new']})"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    assert contents() == {"shut/out": "new\n"}


def test_failing_content_leaves_every_file_as_it_was():
    def failing():
        yield "half"
        raise InputError("no more")

    write("a", "old")
    with pytest.raises(InputError, match="no more"):
        write_files({"a": ["new"], "b": failing()})
    assert contents() == {"a": "old"}


def test_a_full_disk_leaves_every_file_as_it_was():
    write("a", "old")
    write("c", "older")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(InputError, match="cannot write c: File too large"):
            write_files({"a": ["longer"], "b": ["new"], "c": ["x" * 200]})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents() == {"a": "old", "c": "older"}


KILLED = """
import os
def half():
    yield "half"
    os.kill(os.getpid(), {number})
def whole():
    opened = os.open
    os.open = lambda *more: os.kill(os.getpid(), {number}) or opened(*more)
    return ["new"]
"""


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(("content", "left"), [("half()", "old"), ("whole()", "new\n")])
def test_a_signal_leaves_the_old_file_or_the_new(number, content, left):
    command = COMMAND.format(f"click.Command('x', callback=lambda: emit({content}, 'out/file'))")
    write("x.py", HEADER + KILLED.format(number=int(number)) + command)
    write("out/file", "old")
    assert subprocess.run([BIN / "puzzlectl", "--plugin", "x.py", "x"]).returncode == -number
    assert {path.name: path.read_text() for path in Path("out").iterdir()} == {"file": left}


@pytest.mark.parametrize("arguments", ["--help", "--version", "make grid --help", "config"])
def test_a_closed_pipe_is_no_failure_to_solve(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    command = [BIN / "puzzlectl", *arguments.split()]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_json_is_valid_whatever_the_arguments():
    done = subprocess.run(
        [BIN / "puzzlectl", "ladder", b"caf\xe9", "cat", "--format", "json"], capture_output=True
    )
    assert done.stdout.decode().startswith('{"start": "caf\ufffd"')
