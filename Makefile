PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --editable

.PHONY: all demo test lint bench clean

# An editable install compiles nothing, and Python may be told not to save bytecode itself.
all: .venv/installed
	@$(BIN)/python -m compileall -q src plugins
	@ln -sf $(BIN)/wordSearch2D wordSearch2D

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	@$(BIN)/python -c 'import pip' 2>/dev/null || $(BIN)/python -m ensurepip  # uv leaves pip out.
	$(INSTALL) .
	@touch $@

.venv/with-%: .venv/installed
	$(INSTALL) '.[$*]'
	@touch $@

demo: all .venv/with-pdf
	$(BIN)/puzzlectl ladder hate love
	$(BIN)/puzzlectl grid -p examples/puzzle.txt -w examples/wordlist.txt --show
	$(BIN)/puzzlectl make grid -w examples/themes --title "Garden puzzles" --seed 1 -o book.pdf

test: all .venv/with-dev
	$(BIN)/pytest -q -n auto

lint: .venv/with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: all .venv/with-bench
	$(BIN)/python benchmarks/run.py $(ARGS)

clean:
	rm -rf .venv wordSearch2D book.pdf dist .hypothesis .mypy_cache .pytest_cache .ruff_cache
	find . -name __pycache__ -prune -exec rm -rf {} +
