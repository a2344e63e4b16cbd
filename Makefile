PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo test test-install test-container lint bench

demo: $(VENV)/.base
	$(BIN)/wardbench run ward-72h

test: $(VENV)/.dev
	$(BIN)/python -m pytest -n auto

test-container: $(VENV)/.dev
	tests/container/install.sh .venv-harbor
	$(BIN)/python -m pytest tests/container

test-install: $(VENV)/.dev
	$(BIN)/python -m pytest tests/session/installed.py

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.base
	$(BIN)/python -m benchmarks

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[test,lint]'
	touch $@
