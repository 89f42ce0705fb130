PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# With this pin, pip can take a CPU build where one is offered. On a GPU machine: make test TORCH=torch
TORCH ?= torch==2.13.0
SITE = $(shell $(BIN)/python -c "import sysconfig; print(sysconfig.get_path('purelib'))")

.PHONY: demo test lint benchmark install develop

demo: install
	$(BIN)/python examples/demo.py assets/sample.txt

test: develop
	$(BIN)/python -m pytest -q

lint: develop
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy spacy_hedge spacy_hedge_cli

benchmark: install $(VENV)/.en_core_web_sm
	$(BIN)/python -m benchmarks

install: $(VENV)/.installed
develop: $(VENV)/.developed $(VENV)/.en_core_web_sm

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: setup.cfg | $(BIN)/python
	$(BIN)/pip install -q -e . -e packages/en_hedge_oie
	touch $@

$(VENV)/.developed: $(VENV)/.installed
	$(BIN)/pip install -q "$(TORCH)" -e ".[train,ray,dev]"
	touch $@

# Any of spaCy's English pipelines: make .venv/.en_core_web_trf
$(VENV)/.en_core_web_%: | $(VENV)/.installed
	if command -v micromamba >/dev/null; then \
		rm -rf $(VENV)/models && \
		micromamba create -q -y -p $(abspath $(VENV))/models -c conda-forge --no-deps spacy-model-en_core_web_$* && \
		find $(VENV)/models -type d -name 'en_core_web_$**' -prune -exec cp -R {} "$(SITE)" ';' && \
		rm -rf $(VENV)/models; \
	else \
		$(BIN)/python -m spacy download en_core_web_$*; \
	fi
	touch $@
