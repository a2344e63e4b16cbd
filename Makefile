PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
SCENARIOS ?= $(basename $(notdir $(wildcard scenarios/*.yaml)))

.PHONY: ranking demo audit baselines fuzz stress sweep sweep-mishaps sweep-suites scenarios test test-browser test-install test-container test-ray lint bench

demo: $(VENV)/.base
	$(BIN)/wardbench run ward-72h

test: $(VENV)/.dev
	$(BIN)/python -m pytest -n auto -m 'not slow'

.PHONY: test-slow
test-slow: $(VENV)/.dev
	$(BIN)/python -m pytest -n auto -m slow

test-container: $(VENV)/.dev
	tests/container/install.sh .venv-harbor
	$(BIN)/python -m pytest tests/container

test-browser: $(VENV)/.dev
	command -v chromium || (apt-get update -qq && apt-get install -qqy chromium)
	$(INSTALL) '.[browser]'
	command -v npm || (apt-get update -qq && apt-get install -qqy npm)
	npm install --silent --no-save --ignore-scripts --prefix $(VENV)/axe axe-core@4.14.1
	AXE=$(VENV)/axe/node_modules/axe-core/axe.min.js \
		$(BIN)/python -m pytest tests/report/browser.py tests/study/browser.py tests/portal/*browser.py tests/llm/in_browser.py

test-install: $(VENV)/.dev
	$(BIN)/python -m pytest tests/session/installed.py

# Inspect needs an older python-dateutil than constraints.txt pins, so it has pins of its own.
.PHONY: test-inspect
test-inspect:
	$(PYTHON) -m venv .venv-inspect
	rm -rf build
	.venv-inspect/bin/python -m pip install --quiet --constraint tests/adapters/inspect-constraints.txt \
		'.[inspect,llm,portal,browser]' mypy pytest types-waitress
	.venv-inspect/bin/mypy --cache-dir .venv-inspect/mypy --follow-imports silent ward_bench/adapters/inspect
	.venv-inspect/bin/python -m pytest tests/adapters/in_inspect.py

test-ray: $(VENV)/.ray
	tests/training/loopback_only.sh $(BIN)/python -m pytest tests/training/on_ray.py

.PHONY: test-mcp
test-mcp:
	$(PYTHON) -m venv .venv-mcp
	rm -rf build
	.venv-mcp/bin/python -m pip install --quiet --constraint constraints.txt '.[mcp]' mypy pytest
	.venv-mcp/bin/mypy --config-file= --strict --follow-imports=silent \
		--cache-dir=.venv-mcp/mypy-cache ward_bench/adapters/mcp_server.py
	.venv-mcp/bin/python -m pytest tests/adapters/over_mcp.py

.PHONY: test-verifiers
test-verifiers:
	$(PYTHON) -m venv .venv-verifiers
	rm -rf build
	.venv-verifiers/bin/pip install --quiet --constraint tests/adapters/verifiers-constraints.txt '.[verifiers]' pytest
	tests/training/loopback_only.sh .venv-verifiers/bin/python -m pytest tests/adapters/on_verifiers.py

# Opt-in, since PyTorch is a large install.
.PHONY: test-sft
test-sft:
	test -d .venv-sft || $(PYTHON) -m venv .venv-sft
	.venv-sft/bin/python -m pip install --quiet --constraint constraints.txt \
		--constraint tests/adapters/sft-constraints.txt '.[sft]' pytest
	.venv-sft/bin/pytest tests/adapters/sft_trainer.py

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Audits every built-in ward. The two longest are slow, so SCENARIOS can name fewer.
audit: $(VENV)/.base
	set -e; for name in $(SCENARIOS); do $(BIN)/wardbench audit $$name $(AUDIT_FLAGS); done

# Plays the expert tier's baselines on 20 generated wards, for docs/expert.md.
baselines: $(VENV)/.base
	$(BIN)/python -m benchmarks.baselines

# Checks that the reference solves generated wards of every tier, for docs/generator.md.
sweep: $(VENV)/.dev
	rm -rf runs/sweep
	$(BIN)/python -m tests.generate.sweep standard 300
	$(BIN)/python -m tests.generate.sweep hard 50
	$(BIN)/python -m tests.generate.sweep expert 100 --hours 24
	$(BIN)/python -m tests.generate.sweep expert 100 --hours 72

# Damages logs, and stops runs with a signal, at random places.
sweep-mishaps: $(VENV)/.dev
	$(BIN)/python -m tests.session.damage 2000
	$(BIN)/python -m tests.session.interrupts 200

# Kills a server 100 times while 32 clients call it, and checks that nothing was lost.
stress: $(VENV)/.dev
	$(BIN)/python -m tests.session.stress --kills 100 --clients 32 --calls 10000

# Gives 100,000 random commands through every door, and replays and grades each episode.
fuzz: $(VENV)/.dev
	$(BIN)/python -m tests.commands.random_commands --commands 100000

# Audits each suite on more seeds than its fixed list.
sweep-suites: $(VENV)/.dev
	$(BIN)/python -m tests.suites.sweep

# Writes the generated built-in wards again, and the index that `wardbench list` reads.
scenarios: $(VENV)/.base
	$(BIN)/python -m tests.generate.built_ins

# Checks on many wards that `care` ranks plays rightly, and falls as more work is dropped.
ranking: $(VENV)/.base
	$(BIN)/python -m benchmarks.ranking
	$(BIN)/python -m benchmarks.dropped_work

# Measures speed, memory and tokens, for docs/performance.md.
bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[test,lint]'
	touch $@

$(VENV)/.ray: $(VENV)/.dev
	$(INSTALL) '.[ray]'
	touch $@
