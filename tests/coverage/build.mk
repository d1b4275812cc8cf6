# `make coverage`: which lines the tests of `make test` run.

COVERAGE_FLAGS := -O0 -g --coverage

.PHONY: coverage run-coverage

coverage: ## measure the line coverage of the tests, built by gcc
	@$(call with_packages,test coverage) run-coverage CC=gcc BUILD=$(BUILD)/coverage \
	    CFLAGS='$(COVERAGE_FLAGS)'

# tests/project is left out: it examines the objects, and these have writable counters. So are the
# counts from before the tests, when the build ran its own tools.
run-coverage: build-tests
	@find $(BUILD) -name '*.gcda' -delete
	@CK_TIMEOUT_MULTIPLIER=5 sh tools/dev/scripts/run-tests.sh $(filter-out $(BUILD)/tests/project/%,$(TESTS))
	@sh tests/coverage/report.sh $(BUILD)
