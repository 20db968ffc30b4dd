# `make report` and `make test` need only Python 3.10 or later. They install everything else under .tox.
PYTHON ?= python3
# Environments at a time. The lists below have the slowest first, so that no core is left idle at the end.
JOBS ?= 2
BACKENDS ?= torch tensorflow mindspore onnxruntime
TESTS ?= torch unit tensorflow mindspore onnxruntime lint numpy clib

comma := ,
space := $(subst ,, )
commas = $(subst $(space),$(comma),$(strip $(1)))

TOX := .tox/.tox-itself/bin/tox
TOX_PARALLEL := $(TOX) run-parallel --parallel $(JOBS) --parallel-no-spinner
RESULTS := $(patsubst %,reports/out/%/results.jsonl,$(subst $(comma), ,$(BACKENDS)))

# These two must work on any CPU, so a few deviations from the shipped baselines are advisory; see docs/baselines.md.
# tox by itself is a gate, and strict.
OPCONFORM_PORTABLE ?= 1
export OPCONFORM_PORTABLE

.PHONY: report test gpu clean

report: export TIER ?= quick
test: export TIER ?= smoke

# A red gate, or a framework that does not install, still leaves a report of all that ran.
# Any environment that wrote results can merge them.
report: $(TOX)
	@rm -f $(RESULTS) reports/out/report.html
	@status=0; \
	$(TOX_PARALLEL) --override testenv.commands_post= -e $(call commas,$(BACKENDS)) || status=$$?; \
	set -- $$(ls $(RESULTS) 2>/dev/null); \
	if [ $$# -gt 0 ]; then \
		.tox/$$(basename $$(dirname $$1))/bin/opconform report "$$@" --out reports/out || status=$$?; \
	fi; \
	if [ -f reports/out/report.html ]; then echo "$(CURDIR)/reports/out/report.html"; fi; \
	exit $$status

test: $(TOX)
	$(TOX_PARALLEL) -e $(call commas,$(TESTS))

# PYTHON has the frameworks' builds for the GPU. Nothing is installed into it.
gpu: $(TOX)
	$(TOX) run -e gpu -- --python "$$(command -v $(PYTHON))"

$(TOX):
	$(PYTHON) -m venv .tox/.tox-itself
	.tox/.tox-itself/bin/python -m pip install --quiet 'tox>=4.21,<5'

clean:
	rm -rf .tox reports/out
