# Each tests/FOLDER/test_NAME.c is a Check program, linked with tests/support and with the other
# C files of its folder. A build.mk in the folder adds whatever else its programs need.

TEST_SOURCES := $(shell find tests -name 'test_*.c' | sort)
test_programs = $(patsubst tests/%.c,$(BUILD)/tests/%,$(1))
test_helpers = $(filter-out $(dir $(1))test_%,$(wildcard $(dir $(1))*.c tests/support/*.c))

CONFORMANCE_TESTS := $(call test_programs,$(filter tests/conformance/%,$(TEST_SOURCES)))
TESTS := $(filter-out $(CONFORMANCE_TESTS),$(call test_programs,$(TEST_SOURCES)))

$(BUILD)/objects/tests/%.o: private INCLUDES += -Imidp -Igame -Itools -Itests
$(BUILD)/objects/tests/%.o: private PACKAGES += check $(MIDP_PACKAGES)
$(BUILD)/objects/tests/%.o: private DEFINES += -DBUILD_FOLDER='"$(abspath $(BUILD))"' -DSOURCE_FOLDER='"$(CURDIR)"'
$(BUILD)/tests/%: private PACKAGES += check $(MIDP_PACKAGES)

# A library that a folder's build.mk adds comes first, because it is the one that calls libmidp.
define test_rule
$(call test_programs,$(1)): $(call objects,$(1) $(call test_helpers,$(1))) $(MIDP_LIBRARY)
	$$(call link,$(MIDP_LIBRARY))
endef
$(foreach source,$(TEST_SOURCES),$(eval $(call test_rule,$(source))))

.PHONY: test build-tests run-tests conformance run-conformance sanitize run-sanitize

test: ## install what is missing, then run the tests
	@$(call with_packages,test) run-tests

build-tests: $(TESTS) $(PROGRAMS)

run-tests: build-tests
	@sh tools/dev/scripts/run-tests.sh $(TESTS)

conformance: ## compare with outside references in SHARED=folder
	@if [ -d '$(SHARED)/reference' ]; then $(call with_packages,test) run-conformance; \
	else echo 'conformance: skipped, because there is no $(SHARED)/reference (set SHARED=folder)'; fi

run-conformance: $(CONFORMANCE_TESTS)
	@SHARED='$(abspath $(SHARED))' sh tools/dev/scripts/run-tests.sh $(CONFORMANCE_TESTS)

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
# The counters are for `make fuzz-briefly`, which so needs no objects of its own.
# For a quick build: a report needs only line tables, and lld links faster.
SANITIZED = CC=clang BUILD=$(BUILD)/sanitize LDFLAGS='$(LDFLAGS) -fuse-ld=lld' \
    CFLAGS='-O1 -gline-tables-only $(SANITIZERS) -fsanitize-coverage=inline-8bit-counters,pc-table'

sanitize: ## run the tests under AddressSanitizer and UBSan, built by clang
	@$(call with_packages,test sanitize) run-sanitize $(SANITIZED)

# tests/project is about the tree, its scripts and its install, which `make test` has seen.
run-sanitize: build-tests
	@sh tools/dev/scripts/run-tests.sh $(filter-out $(PROJECT_TESTS),$(TESTS))
