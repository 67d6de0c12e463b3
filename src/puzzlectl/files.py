"""The one reader and the one writer."""

import os
import stat
import sys
from collections.abc import Collection, Iterable, Mapping

from puzzlectl.errors import InputError, at

LIMIT = 64 * 2**20
LIMIT_NAME = "the limit of 64 MiB"
STDIN = "-"
ENCODING_REMEDY = "save it as UTF-8, or name its encoding with puzzlectl's --encoding"


def source_name(path: str) -> str:
    return "standard input" if path == STDIN else path


def read_bytes(path: str) -> bytes:
    try:
        with open(0 if path == STDIN else path, "rb", closefd=path != STDIN) as file:
            content = file.read(LIMIT + 1)
    except OSError as error:
        raise InputError(f"cannot read {source_name(path)}: {error.strerror}") from error
    if len(content) > LIMIT:
        raise InputError(f"{source_name(path)} is larger than {LIMIT_NAME}")
    return content


def read_text(path: str, encoding: str = "utf-8", remedy: str = ENCODING_REMEDY) -> str:
    """A file's text, or standard input's for "-", with "\\n" line ends and no byte-order mark."""
    content = read_bytes(path)
    cause = f"not {encoding.upper()} text; {remedy}"
    try:
        text = content.decode(encoding)
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise at(source_name(path), line, cause) from error
    if "\0" in text:
        raise at(source_name(path), text.count("\n", 0, text.index("\0")) + 1, cause)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_files(files: Mapping[str, Iterable[str]], inputs: Collection[str] = ()) -> None:
    """Write each path's lines as UTF-8. No regular file is replaced until all are complete."""
    drafts = {}
    try:
        for path, lines in files.items():
            _protect(inputs, path)
            if _is_stream(path):
                _write(path, "a", lines)
            else:
                folder = os.path.dirname(os.path.realpath(path))
                drafts[path] = os.path.join(folder, f".puzzlectl-{os.urandom(6).hex()}")
                _draft(drafts[path], path, lines)
        for path, draft in drafts.items():
            os.replace(draft, os.path.realpath(path))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    finally:
        for draft in filter(os.path.exists, drafts.values()):
            os.unlink(draft)


def _protect(inputs: Iterable[str], path: str) -> None:
    for source in inputs if os.path.isfile(path) else ():
        file = 0 if source == STDIN else source
        if os.path.exists(file) and os.path.samestat(os.stat(file), os.stat(path)):
            raise InputError(f"will not write {path}: it is one of the inputs")


def _is_stream(path: str) -> bool:
    # A descriptor may lead to a regular file, but that file is the shell's to manage.
    descriptor = os.path.abspath(path).startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/"))
    special = os.path.exists(path) and not os.path.isfile(path)
    return descriptor or special or not os.path.basename(path)


def _draft(draft: str, path: str, lines: Iterable[str]) -> None:
    _write(draft, "x", ())
    if os.path.exists(path):
        _write(path, "a", ())  # A rename alone would ignore a read-only mode.
        os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
    _write(draft, "a", lines)


def _write(path: str, mode: str, lines: Iterable[str]) -> None:
    with open(path, mode, encoding="utf-8", errors="surrogateescape", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)


def print_lines(lines: Iterable[str]) -> None:
    print_text(f"{line}\n" for line in lines)


def print_text(pieces: Iterable[str]) -> None:
    try:
        sys.stdout.writelines(pieces)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write standard output: {error.strerror}") from error
