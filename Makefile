PYTHON ?= python3
BIN := .venv/bin
READY := .venv/installed

.PHONY: run demo login test lint eval bench limits cassettes lock

run: $(READY)
	@$(BIN)/meeting-drafts run $(ARGS)

demo: $(READY)
	@$(BIN)/meeting-drafts demo

login: $(READY)
	@$(BIN)/meeting-drafts login $(ARGS)

test: $(READY)
	$(BIN)/pytest -q

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

eval: $(READY)
	@$(BIN)/python -m benchmarks.reading "$(DATA)" $(ARGS)

bench: $(READY)
	@$(BIN)/python -m benchmarks.speed
	@$(BIN)/python -m benchmarks.calendar_year
	@$(BIN)/python -m benchmarks.notes_accuracy

limits: $(READY)
	@$(BIN)/python -m benchmarks.limits

cassettes: $(READY)
	$(BIN)/python -m tests.google.record
	$(BIN)/python -m tests.second.record

lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-header --no-annotate -q -o requirements.lock

# Set-up talks on standard error, so that a first `make run > report.md` holds the report alone.
$(READY): pyproject.toml requirements.lock
	@echo "Installing into .venv ..." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install -q -r requirements.lock >&2
	@$(BIN)/pip install -q --no-deps -e . >&2
	@touch $@
