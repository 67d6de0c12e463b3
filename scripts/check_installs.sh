#!/usr/bin/env bash
# Installs the project outside the checkout, from a wheel and from its last commit by git URL,
# and runs it there. Then generates each kind of plugin, installs it, and runs it and its tests.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CONFIG_HOME=$work
example=(-p "$project/examples/puzzle.txt" -w "$project/examples/wordlist.txt" -l 3)

expect() { diff <(echo "$1") -; }

solves() {
  "$1/bin/puzzlectl" ladder hate love | expect "hate have hove love"
  "$1/bin/puzzlectl" grid "${example[@]}" | diff "$project/examples/expected_soln.txt" -
  "$project/examples/sample_test.sh" "$1/bin/wordSearch2D"
}

for name in wheel git; do "${PYTHON:-python3}" -m venv "$name"; done
git/bin/pip install --quiet "git+file://$project"
solves git
wheel/bin/pip wheel --quiet --no-deps --wheel-dir dist "$project"
wheel/bin/pip install --quiet dist/*.whl pytest mypy
solves wheel

PATH=$work/wheel/bin:$PATH
for name in ladder-mine search-mine hello; do
  puzzlectl plugins new "$name"
  pip install --quiet "./$name"
  (cd "$name" && pytest -q && mypy --strict src)
done
puzzlectl ladder-mine hate love | expect "hate have hove love"
puzzlectl search-mine "${example[@]}" | diff "$project/examples/expected_soln.txt" -
puzzlectl hello dog | expect $'dog\ngod'
echo "Every install works"
