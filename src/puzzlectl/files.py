"""The one reader."""

import io

from puzzlectl.errors import InputError, at

LIMIT = 64 * 2**20
LIMIT_NAME = "the limit of 64 MiB"
STDIN = "-"
ENCODING_REMEDY = "save it as UTF-8, or name its encoding with puzzlectl's --encoding"
SIGNATURES = (
    (rb"%PDF-", "a PDF"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp|II\*\0|MM\0\*|BM....\0\0", "a picture"),
    (rb"PK\x03\x04|\xd0\xcf\x11\xe0", "an office file or an archive"),
)
"""How files start that no encoding would make text of."""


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
    try:
        # Unlike bytes.decode, a stream refuses UTF-16 that has no byte-order mark.
        text = io.TextIOWrapper(io.BytesIO(content), encoding).read()
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise _not_text(path, content, line, encoding, remedy) from error
    if "\0" in text or text.startswith("%PDF-"):
        line = text.count("\n", 0, max(0, text.find("\0"))) + 1
        raise _not_text(path, content, line, encoding, remedy)
    return text.removeprefix("\ufeff")


def _not_text(path: str, content: bytes, line: int, encoding: str, remedy: str) -> InputError:
    import re

    for signature, kind in SIGNATURES:
        if re.match(signature, content, re.S):
            return InputError(f"{source_name(path)} is {kind}, not text")
    return at(source_name(path), line, f"not {encoding.upper()} text; {remedy}")


def json_values(text: str, source: str) -> dict[int, object]:
    """The values of JSON or JSON Lines, by line number; none if the text is something else.

    Raises `InputError` if it starts as JSON does and is malformed.
    """
    import re

    if not re.match(r'\s*(\{\s*["}]|\[\s*["\[{]|\[[-\d\s,.]*\]\s*$)', text):
        return {}
    import json

    values = {}
    decoder = json.JSONDecoder()
    line, start, end = 1, 0, 0
    while following := re.compile(r"\S").search(text, end):
        line += text.count("\n", start, following.start())
        start = following.start()
        try:
            values[line], end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise at(source, error.lineno, f"not valid JSON: {error.msg}") from error
        except RecursionError as error:
            raise at(source, line, "this JSON is nested too deeply") from error
        if re.compile(r"[ \t]*\S").match(text, end):
            raise at(source, text.count("\n", 0, end) + 1, "not valid JSON: text follows a value")
    return values
