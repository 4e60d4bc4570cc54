# Every target sets up .venv first, if it has to. `make` alone lists them.

PYTHON ?= python3
PORT ?= 8000

BIN := .venv/bin
READY := .venv/ready
ESLINT := .eslint/node_modules/.bin/eslint

# Jupyter finds its kernel on the PATH.
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: help serve book lab notebooks bench test lint

help:
	@echo 'make serve      build the site and serve it at http://127.0.0.1:$(PORT)/ (or PORT=...)'
	@echo 'make book       build the site into _build/html'
	@echo 'make lab        open the notebooks in JupyterLab'
	@echo 'make notebooks  sync each notebook with its .py twin, and refresh its outputs'
	@echo 'make bench      time every day, on the samples or on INPUTS=folder'
	@echo 'make test       run every check: lint, types, tests and notebooks'
	@echo 'make lint       check only style and types'

serve: book
	$(BIN)/python book/serve.py --port $(PORT)

book: $(READY)
	$(BIN)/jupyter-book build . --all --warningiserror --keep-going

# Lab starts at the top, so that it shows inputs/ and can follow links into book/.
# In a container everyone is root, and Jupyter would refuse to start.
lab: $(READY)
	mkdir -p inputs
	$(BIN)/jupyter lab --allow-root --LabApp.default_url=/lab/tree/notebooks

notebooks: $(READY)
	$(BIN)/python book/refresh.py

bench: $(READY)
	$(BIN)/python book/bench.py $(INPUTS)

test: lint
	$(BIN)/pytest tests --numprocesses auto --maxprocesses 4 --dist worksteal
	$(BIN)/pytest --nbval notebooks --numprocesses auto --maxprocesses 4 --dist loadscope

lint: $(READY) $(ESLINT)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(ESLINT) --config .eslint/config.js --max-warnings 0 .

$(ESLINT): .eslint/package-lock.json
	@command -v npm >/dev/null || { echo 'Linting the JavaScript needs npm.' >&2; exit 1; }
	npm ci --prefix .eslint --ignore-scripts --no-audit --no-fund
	touch $@

$(READY): requirements.txt pyproject.toml
	@test -x $(BIN)/pip || $(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or \
	    sys.exit("This needs Python 3.11 or later. Name one, as in: make serve PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --disable-pip-version-check -r requirements.txt
	$(BIN)/python -m compileall -q aoclib  # as pip does for a package that is not editable
	touch $@
