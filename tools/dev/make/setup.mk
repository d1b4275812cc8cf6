# The packages that the build needs. Only the targets that use with_packages install any.

ifeq ($(filter undefine,$(.FEATURES)),)
$(error GNU Make $(MAKE_VERSION) is too old. On macOS: brew install make, then run gmake)
endif

JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# $(call with_packages,GROUPS) TARGET: installs those groups of packages, then makes the target,
# on every core unless -j says otherwise. $(MAKE) is hidden in here so that `make -n` does not run
# the line and install anything. That also closes the job server to it, so it starts its own.
with_packages = sh tools/dev/scripts/packages.sh install build $(1) && \
    MAKEFLAGS="$$(printf '%s' "$$MAKEFLAGS" | sed 's/ --jobserver-[^ ]*//')" \
    $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

# Several named goals go one after another: `make -j clean all` must not delete what it builds,
# and `make -j test conformance` must not build one object twice at once.
ifneq ($(word 2,$(filter-out $(BUILD)/%,$(MAKECMDGOALS))),)
.NOTPARALLEL:
endif

$(BUILD)/packages-found:
	@CC='$(CC)' sh tools/dev/scripts/packages.sh check build
	@mkdir -p $(@D) && touch $@
