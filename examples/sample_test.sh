#!/bin/sh
# Marks a wordSearch2D program on the example: sample_test.sh [PROGRAM]
# The default is the one that `make` leaves at the top of the project.
set -eu
here=$(dirname "$0")
solution=$(mktemp)
trap 'rm -f "$solution"' EXIT

"${1:-$here/../wordSearch2D}" -p "$here/puzzle.txt" -l 3 -w "$here/wordlist.txt" -o "$solution"
diff "$here/expected_soln.txt" "$solution"
echo "Test passed"
