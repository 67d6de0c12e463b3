"""Rebuild the embedded word list, its notice and examples/dict.txt.

Needs Debian's `scowl` package: `apt-get install scowl && python scripts/build_wordlist.py`.
"""

import gzip
import re
from itertools import groupby
from pathlib import Path

from puzzlectl.wordlists import COMMON, listed, offensive_words

DATA = Path(__file__).parents[1] / "src/puzzlectl/data"
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")
SIZES = (10, 20, 35, 40, 50, 55, 60)
STRAY_LETTER = re.compile(r"(?!(a|i|as|is|us)$)[a-z]s?")


def commonness():
    dropped = set(listed("offensive.txt"))
    sizes = {}
    for size in SIZES:
        for spelling in ("english", "american"):
            for word in (SCOWL / f"{spelling}-words.{size}").read_text("utf-8").split():
                usable = re.fullmatch("[a-z]+", word) and not STRAY_LETTER.fullmatch(word)
                if usable and word not in dropped:
                    sizes.setdefault(word, size)
    return sizes


def main():
    sizes = commonness()
    ordered = sorted(sizes, key=lambda word: (len(word), sizes[word], word))
    sections = (
        f"# {length} {size}\n" + "".join(f"{word}\n" for word in words)
        for (length, size), words in groupby(ordered, lambda word: (len(word), sizes[word]))
    )
    Path(DATA, "words.txt").write_text("".join(sections))

    readme = gzip.decompress(SCOWL_README.read_bytes()).decode()
    notice = readme[readme.index("COPYRIGHT, SOURCES") : readme.index("FUTURE PLANS")]
    Path(DATA, "SCOWL-COPYRIGHT.txt").write_text(notice.rstrip() + "\n", "utf-8")

    common = {word for word in sizes if len(word) == 4 and sizes[word] <= COMMON}
    example = sorted(common - offensive_words())
    (Path(__file__).parents[1] / "examples/dict.txt").write_text("\n".join(example) + "\n")


if __name__ == "__main__":
    main()
