PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: run compiled test soak bench uncalled lint docs

run: $(READY)
	$(BIN)/midp

# Many tests start a process, which must not compile every module again if Python keeps no caches.
compiled: $(READY)
	$(BIN)/python -m compileall -q -j 2 -x templates midp emulator tools

test: compiled
	$(BIN)/pytest -q -n 2 --dist worksteal

soak: compiled
	$(BIN)/pytest -q -n 2 --soak

uncalled: $(READY)
	$(BIN)/coverage run -m pytest -q
	$(BIN)/python -m tools.uncalled

bench: compiled
	$(BIN)/python -m tests.benchmarks $(BENCH)

docs: $(READY)
	$(BIN)/python -m tools.api_docs

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[dev,codecs]"
	touch $@
