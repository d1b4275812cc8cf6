# The packages that the build needs. Only the targets that use with_packages install any.

ifeq ($(filter undefine,$(.FEATURES)),)
$(error GNU Make $(MAKE_VERSION) is too old. On macOS: brew install make, then run gmake)
endif

JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# Goals that need only the core must not ask for SDL or libzip.
CORE_GOALS = core example clean $(CORE_LIBRARY) $(ACTOR_LIBRARY) $(EXAMPLE)
BASIC_GROUP := $(if $(filter-out $(CORE_GOALS),$(or $(MAKECMDGOALS),all)),build,core)

# $(call with_packages,GROUPS) TARGET: installs those groups of packages, then makes the target,
# on every core unless -j says otherwise. $(MAKE) is hidden in here so that `make -n` does not run
# the line and install anything. That also closes the job server to it, so it starts its own.
with_packages = sh tools/dev/scripts/packages.sh install $(BASIC_GROUP) $(1) && \
    MAKEFLAGS="$$(printf '%s' "$$MAKEFLAGS" | sed 's/ --jobserver-[^ ]*//')" \
    $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

# Several named goals go one after another: `make -j clean all` must not delete what it builds,
# and `make -j test conformance` must not build one object twice at once.
ifneq ($(word 2,$(filter-out $(BUILD)/%,$(MAKECMDGOALS))),)
.NOTPARALLEL:
endif

# Every object waits for this file, which names the group that was found.
FOUND_GROUP := $(shell cat $(BUILD)/packages-found 2>/dev/null)
$(BUILD)/packages-found: $(FLAGS_FILE) $(if $(filter build $(BASIC_GROUP),$(FOUND_GROUP)),,always)
	@CC='$(CC)' sh tools/dev/scripts/packages.sh check $(BASIC_GROUP)
	@echo $(BASIC_GROUP) >$@
