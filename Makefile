PYTHON ?= python3
BIN := .venv/bin
# Two stamps: the product alone, and the product with the tools for developing it.
RUNNABLE := .venv/runnable
READY := .venv/installed

.PHONY: run demo init login test test-lowest lint eval bench limits cassettes lock

run demo init login: $(RUNNABLE)
	@$(BIN)/meeting-drafts $@ $(ARGS)

test: $(READY)
	$(BIN)/pytest -q

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

eval: $(READY)
	@$(BIN)/python -m benchmarks.reading "$(DATA)" $(ARGS)

bench: $(READY)
	@$(BIN)/python -m benchmarks.speed $(ARGS)

limits: $(READY)
	@$(BIN)/python -m benchmarks.limits $(ARGS)

cassettes: $(READY)
	$(BIN)/python -m tests.google.record
	$(BIN)/python -m tests.model.record

# These two need uv.
lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-header --no-annotate -q -o requirements.lock

# The tests, with each dependency of the product at the lowest version that pyproject.toml allows.
test-lowest:
	uv venv -q --clear --python 3.11 .venv-lowest
	sed -n 's/^    "\(.*\)>=\(.*\)",$$/\1==\2/p' pyproject.toml > .venv-lowest/lowest.txt
	uv pip install -q --python .venv-lowest -c .venv-lowest/lowest.txt -e '.[dev]'
	.venv-lowest/bin/pytest -q $(ARGS)

# Set-up talks on standard error, so that a first `make run > report.md` holds the report alone.
# pip compiles no editable package, and where Python may not write bytecode, each command would compile it anew.
# pip also compiles on one core. Like pip, we pass over a dependency's file that does not compile.
$(RUNNABLE): pyproject.toml requirements.lock
	@echo "Installing into .venv ..." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install -q --no-compile -c requirements.lock -e . >&2
	@$(BIN)/python -m compileall -qq -j 0 .venv/lib >&2 || true
	@$(BIN)/python -m compileall -q -j 0 automation >&2
	@touch $@

$(READY): pyproject.toml requirements.lock
	@echo "Installing into .venv, with the development tools ..." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install -q -c requirements.lock -e '.[dev]' >&2
	@$(BIN)/python -m compileall -q automation >&2
	@touch $@ $(RUNNABLE)
