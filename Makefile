PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: run test test-browsers check format

run: .venv/to-play
	$(BIN)/stammtisch

# Both games compile first, side by side, or each test worker would compile them again.
# Browser tests often wait, so three workers keep two cores busy.
test: check
	$(BIN)/python -m scripts.prepare_tests
	$(BIN)/pytest --numprocesses 3 --dist worksteal

# WebKit and Firefox, which docs/contributing.md says how to install.
test-browsers: .venv/to-test
	$(INSTALL) ".[browsers]"
	$(BIN)/python -m scripts.prepare_tests
	WEBKIT_DISABLE_COMPOSITING_MODE=1 xvfb-run --auto-servernum $(BIN)/pytest tests/other_browsers

check: .venv/to-test node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check --quiet
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/npm run --silent check

format: .venv/to-test node_modules/.package-lock.json
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	$(BIN)/npx biome check --write

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/to-play: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Stammtisch into .venv"
	$(INSTALL) .
	touch $@

.venv/to-test: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[test,train,openspiel,pettingzoo,cluster]"
	touch $@

node_modules/.package-lock.json: package-lock.json | .venv/to-test
	$(BIN)/npm ci --no-audit --no-fund
