#!/usr/bin/env bash
# Installs the project outside the checkout, from a wheel and from its last commit by git URL,
# and runs it there. Then generates each kind of plugin, installs those and the Boggle example,
# and runs their tests.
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
for plugin in ladder-mine search-mine hello \
  "scramble --kind family" "xyz --kind reader" "yml --kind format"; do
  read -ra arguments <<<"$plugin"
  puzzlectl plugins new "${arguments[@]}"
  folders+=("./${arguments[0]}")
done
cp -r "$project/examples/puzzlectl-boggle" .
folders+=(./puzzlectl-boggle)
pip install --quiet "${folders[@]}"
for folder in "${folders[@]}"; do
  (cd "$folder" && pytest -q && mypy --strict --cache-dir "$work/mypy" src)
done
puzzlectl ladder-mine hate love | expect "hate have hove love"
puzzlectl search-mine "${example[@]}" | diff "$project/examples/expected_soln.txt" -
puzzlectl hello dog | expect $'dog\ngod'
echo "Every install works"
