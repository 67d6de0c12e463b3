"""Reading pictures, beside Tesseract and plain RapidOCR: pictures.py FOLDER

Each picture in the folder has a transcription NAME.txt: its rows, a blank line, and its words. A
peer gets a grid right if every row is in its text, once spaces are dropped.
"""

import json
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from measure import BIN, header, row

RAPIDOCR = "import sys, rapidocr; print(*rapidocr.RapidOCR()(sys.argv[1]).txts or (), sep='\\n')"
READERS = {
    "puzzlectl": lambda path: [BIN / "puzzlectl", "scan", path, "--format", "json"],
    "Tesseract": lambda path: ["tesseract", path, "-", "--psm", "6"],
    "RapidOCR": lambda path: [BIN / "python", "-c", RAPIDOCR, path],
}


def score(name, output, rows, words):
    """Whether the grid is right, whether it is wrong with no doubt named, and the words read."""
    if name != "puzzlectl":
        text = re.sub(r"\W", "", output).upper()
        right = all(line.upper() in text for line in rows)
        return right, not right, sum(word.upper() in output.upper() for word in words)
    puzzles = list(map(json.loads, output.splitlines()))
    right = [puzzle["grid"] for puzzle in puzzles] == [rows]
    silent = not right and any(not puzzle["doubtful"] for puzzle in puzzles)
    return right, silent, len({word for puzzle in puzzles for word in puzzle["words"]} & set(words))


def main(folder):
    pictures = [path for path in sorted(Path(folder).iterdir()) if path.suffix != ".txt"]
    header("Reader", "Grids right", "Wrong, with no doubt", "Words read", "Median time")
    for name, command in READERS.items():
        scores, times, listed = [], [], 0
        for path in pictures:
            grid, _, words = path.with_suffix(".txt").read_text("utf-8").partition("\n\n")
            began = time.perf_counter()
            output = subprocess.run(command(path), capture_output=True, text=True).stdout
            times.append(time.perf_counter() - began)
            scores.append(score(name, output, grid.splitlines(), words.splitlines()))
            listed += len(words.splitlines())
        right, silent, read = map(sum, zip(*scores))
        row(
            name,
            f"{right} of {len(pictures)}",
            silent,
            f"{read} of {listed}",
            f"{median(times):.1f} s",
        )


if __name__ == "__main__":
    main(sys.argv[1])
