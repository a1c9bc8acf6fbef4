PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup demo test test-real lint bench timings docs

setup: .venv/.installed

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "worldsim needs Python 3.11 or later: run make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@

demo: setup
	rm -rf demo/dataset demo/claw
	$(BIN)/worldsim build demo/dataset --eval 20 --train 80
	$(BIN)/worldsim export demo/dataset demo/claw
	$(BIN)/worldsim tasks demo/dataset 1

test: setup
	$(BIN)/python -m pytest --quiet --numprocesses auto --dist loadfile

test-real: setup
	$(BIN)/python -m pytest --quiet -rs -m real

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: setup
	$(BIN)/python benchmarks/peers.py

timings: setup
	$(BIN)/python benchmarks/timings.py

docs: setup
	$(BIN)/python -m worldsim.ui.reference > docs/tools.md
