"""The options that name lists of words, for a puzzle of any family."""

import os

import click

from puzzlectl.dictionary import LOCAL_DICTIONARY
from puzzlectl.host.options import existing_setting, setting
from puzzlectl.host.output import FILE
from puzzlectl.wordlists import LANGUAGES


def _dictionary_path(ctx: click.Context, param: click.Parameter, path: str | None) -> str | None:
    if path is None:
        return LOCAL_DICTIONARY if os.path.exists(LOCAL_DICTIONARY) else None
    return existing_setting(ctx, param, path)


def _language(code: str) -> str:
    language = code.lower().replace("_", "-").partition("-")[0]
    if language not in LANGUAGES:
        raise ValueError(f"{code!r} is not one of {', '.join(LANGUAGES)}.")
    return language


dictionary = setting(
    "-d",
    "--dictionary",
    type=FILE,
    callback=_dictionary_path,
    help="One word per line.  [default: ./dict.txt, else the embedded list]",
)
forbid = click.option("--forbid", type=FILE, help="More words to treat as offensive.")
names = setting("--names", is_flag=True, help="Keep the dictionary's capitalised entries.")
language = setting(
    "--language",
    type=_language,
    default="en",
    metavar="CODE",
    help=f"Of the labels and the offensive words: {', '.join(LANGUAGES)}.",
)
