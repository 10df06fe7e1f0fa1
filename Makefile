# Needs only Python 3.11 or newer. Choose another one with `make play PYTHON=python3.13`.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet --constraint constraints.txt

# Folders count too, so that removing a file is noticed.
SOURCES := $(shell find src tools web -mindepth 1 \
	\( -name node_modules -o -name __pycache__ -o -path src/meeplehall/server/client \) -prune -o -print)

.PHONY: play test pins clean

# Set up what is missing and open the game. Flags go in ARGS: `make play ARGS=--share`.
play: $(VENV)/installed
	$(BIN)/meeplehall $(ARGS)

# Set up what is missing and run every check.
test: $(VENV)/dev-installed $(VENV)/installed
	$(BIN)/python -m tools.check

# Choose the newest versions that pyproject.toml allows.
pins: | $(VENV)/pyvenv.cfg
	@$(PIP) uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt

clean:
	rm -rf $(VENV) build web/node_modules

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else \
		"Meeplehall needs Python 3.11 or newer: make play PYTHON=python3.11")'
	@$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/installed: pyproject.toml constraints.txt $(SOURCES) | $(VENV)/pyvenv.cfg
	@echo "Building the client and compiling the engine. The first time takes a few minutes."
	@$(PIP) .
	@$(BIN)/meeplehall --version
	@touch $@

$(VENV)/dev-installed: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	@echo "Installing Meeplehall with its test tools. The first time takes a few minutes."
	@$(PIP) ".[dev]"
	@$(BIN)/meeplehall --version
	@touch $@ $(VENV)/installed
