# Each target sets up what it needs, from Python 3.11+ and Node.js 20+.

PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses 2 --dist worksteal
NPM_RUN := npm --prefix web --silent run

.PHONY: play site test test-slow lint format test-browsers test-runtime bench levels reference screenshot chromium clean missing-python

play: site ## Build the game and open it
	$(BIN)/beamwright play

site: .venv/site-installed ## Build dist/site/ and dist/beamwright.html; RATINGS=file orders the levels, PACK=path adds yours
	$(BIN)/python build/make_site.py $(if $(RATINGS),--ratings "$(RATINGS)") $(if $(PACK),--pack "$(PACK)")

test: lint site chromium ## Run the checks, and all but the slow tests
	$(PYTEST) -m "not slow"

test-slow: site chromium ## Run the rest: every level in the browser, the installs and the rebuilds
	$(PYTEST) -m slow

lint: .venv/test-installed
	$(BIN)/python build/toolchain.py
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM_RUN) lint
	$(NPM_RUN) types
	$(BIN)/python build/check_workflow.py

format: .venv/test-installed
	$(BIN)/python build/toolchain.py
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(NPM_RUN) format

test-browsers: .venv/test-installed site ## Clear a level in Firefox and in WebKit
	$(BIN)/pytest tests/browsers/test_smoke.py

test-runtime: .venv/test-installed site ## Run the engine's tests inside the shipped runtime
	PYTHONPATH=tests:build $(BIN)/python -m runtime

bench: site chromium ## Run the benchmarks; NAME=clicks runs one
	PYTHONPATH=tests $(BIN)/python -m bench $(NAME)

levels: .venv/site-installed ## Write levels/classic/ from the generator
	$(BIN)/python build/make_levels.py

reference: .venv/site-installed ## Write docs/mechanics.md, and what hints know of the shipped levels
	$(BIN)/python build/make_reference.py
	$(BIN)/python -m beamwright.search.precomputed.survey

screenshot: site chromium ## Record the README's animation
	PYTHONPATH=tests $(BIN)/python -m support.screenshot

chromium: .venv/test-installed
	$(BIN)/python tests/support/chromium.py

clean:
	rm -rf .venv dist web/node_modules

# The target is pip, since a venv that fails half-way has a python already.
# It is also made again if the Python that it links to is gone.
$(BIN)/pip: $(if $(realpath $(BIN)/python),,missing-python)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Install Python 3.11 or newer, or name it: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -m venv --clear .venv || { rm -rf .venv; \
		echo "Could not make .venv. On Debian or Ubuntu, install python3-venv and run make again."; exit 1; }

.venv/site-installed: pyproject.toml $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[site]'
	touch $@

.venv/test-installed: .venv/site-installed
	$(BIN)/pip install --quiet --editable '.[site,test]'
	touch $@
