# Needs only Python 3.11 or newer. Choose another one with `make play PYTHON=python3.13`.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# Folders count too, so that removing a file is noticed.
SOURCES := $(shell find src tools web -mindepth 1 \
	\( -name node_modules -o -name __pycache__ -o -path src/meeplehall/server/client \) -prune -o -print)

.PHONY: play quick test pins clean

# Set up what is missing and open the game. Flags go in ARGS: `make play ARGS=--share`.
play: $(VENV)/installed
	$(BIN)/meeplehall $(ARGS)

# The everyday check, on the source as it is. Nothing is built.
quick: $(VENV)/tools-installed
	$(BIN)/python -m tools.check --quick

# Install this checkout and run every check.
test: $(VENV)/tools-installed
	$(BIN)/python -m tools.check --install
	@touch $(VENV)/installed

# Choose the newest versions that pyproject.toml allows.
pins: | $(VENV)/pyvenv.cfg
	@$(BIN)/python -m pip --disable-pip-version-check install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt

clean:
	rm -rf $(VENV) build web/node_modules

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else \
		"Meeplehall needs Python 3.11 or newer: make play PYTHON=python3.11")'
	@echo "Making a Python environment in $(VENV)."
	@$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/installed: pyproject.toml constraints.txt $(SOURCES) | $(VENV)/pyvenv.cfg
	@echo "Installing Meeplehall."
	@$(BIN)/python -m tools.install
	@touch $@

$(VENV)/tools-installed: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	@echo "Installing the test tools."
	@$(BIN)/python -m tools.install --tools
	@touch $@
