# The packages that the build needs. Only the targets that use with_packages install any.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# $(call with_packages,GROUPS) TARGET: installs those groups of packages, then makes the target.
with_packages = sh tools/scripts/packages.sh install build $(1) && \
    MAKEFLAGS="$$(echo " $$MAKEFLAGS" | sed 's/ --jobserver-[^ ]*//')" $(MAKE) --no-print-directory -j$(JOBS)

$(BUILD)/packages-found:
	@sh tools/scripts/packages.sh check build
	@mkdir -p $(@D) && touch $@
