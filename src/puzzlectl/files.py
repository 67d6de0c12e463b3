"""The one reader."""

from puzzlectl.errors import InputError, at

LIMIT = 64 * 2**20
LIMIT_NAME = "the limit of 64 MiB"
STDIN = "-"
ENCODING_REMEDY = "save it as UTF-8, or name its encoding with puzzlectl's --encoding"


def source_name(path: str) -> str:
    """What messages call the file at a path."""
    return "standard input" if path == STDIN else path


def read_bytes(path: str) -> bytes:
    """A file's content, or standard input's for "-". Raises `InputError` past the limit."""
    try:
        with open(0 if path == STDIN else path, "rb", closefd=path != STDIN) as file:
            content = file.read(LIMIT + 1)
    except OSError as error:
        raise InputError(f"cannot read {source_name(path)}: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"cannot read {path!r}: {error}") from error
    if len(content) > LIMIT:
        raise InputError(f"{source_name(path)} is larger than {LIMIT_NAME}")
    return content


def read_text(path: str, encoding: str = "utf-8", remedy: str = ENCODING_REMEDY) -> str:
    """A file's text, or standard input's for "-", with "\\n" line ends and no byte-order mark.

    Raises `InputError` if it is unreadable, too large, or not text in that encoding.
    """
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
