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
            existing = _status(path)
            regular = existing is None or stat.S_ISREG(existing.st_mode)
            if existing and regular and any(_is_same(existing, source) for source in inputs):
                raise InputError(f"will not write {path}: it is one of the inputs")
            # A descriptor may lead to a regular file, but that file is the shell's to manage.
            if (descriptor := _descriptor(path)) is not None or not regular:
                _write(path if descriptor is None else os.dup(descriptor), "w", lines)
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


def _status(path: str) -> os.stat_result | None:
    """None if the file can be made new. `realpath` would let a path like typo/../file pass."""
    try:
        return os.stat(path)
    except FileNotFoundError:
        os.stat(os.path.dirname(path) or (path and os.curdir))
        return None


def _is_same(file: os.stat_result, source: str) -> bool:
    path = 0 if source == STDIN else source
    return os.path.exists(path) and os.path.samestat(file, os.stat(path))


def _descriptor(path: str) -> int | None:
    folder, name = os.path.split(os.path.abspath(path))
    if folder in ("/dev/fd", "/proc/self/fd") and name.isdecimal():
        return int(name)
    return {"stdout": 1, "stderr": 2}.get(name) if folder == "/dev" else None


def _draft(draft: str, path: str, lines: Iterable[str]) -> None:
    _write(draft, "x", ())
    if os.path.exists(path):
        _write(path, "a", ())  # A rename alone would ignore a read-only mode.
        os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
    _write(draft, "a", lines)


def _write(path: str | int, mode: str, lines: Iterable[str]) -> None:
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
