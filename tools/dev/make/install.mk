# Installing, and the pkg-config packages. tools/dev/package/install.sh has the list of files.

PREFIX ?= /usr/local

package_facts = VERSION='$(VERSION)' CORE_PACKAGES='$(CORE_PACKAGES)' MIDP_PACKAGES='$(MIDP_PACKAGES)'
pkg_config_file = $(package_facts) sh tools/dev/package/pkg-config.sh

# The build folder is laid out like an installation, so the projects of `midp new` can use it too.
all: $(patsubst %,$(BUILD)/lib/pkgconfig/%.pc,midp midp-actor midp-core midp-java)

$(BUILD)/lib/pkgconfig/midp.pc $(BUILD)/lib/pkgconfig/midp-java.pc: private HEADERS = midp/include
$(BUILD)/lib/pkgconfig/midp-actor.pc: private HEADERS = game/actor/include
$(BUILD)/lib/pkgconfig/midp-core.pc: private HEADERS = midp/include game/actor/include
$(BUILD)/lib/pkgconfig/%.pc: Makefile midp/build.mk tools/dev/package/pkg-config.sh | $(BUILD)/lib/lib%.a
	@mkdir -p $(@D) && $(pkg_config_file) $* '$(abspath $(BUILD))' $(HEADERS:%='$(CURDIR)/%') >$@

# $(call installer,ACTION) PREFIX DESTDIR
installer = $(package_facts) BUILT='$(PROGRAMS) $(LIBRARIES)' sh tools/dev/package/install.sh $(1)

# $(call expanded,VARIABLE): like `quoted`, but PREFIX='$(HOME)/.local' means what it does elsewhere.
expanded = '$(subst ','\'',$($(1)))'

.PHONY: install uninstall

install: all ## install under PREFIX=folder, or stage that in DESTDIR=folder
	@$(call installer,install) $(call expanded,PREFIX) $(call expanded,DESTDIR)

uninstall: ## remove what `make install` put there
	@$(call installer,uninstall) $(call expanded,PREFIX) $(call expanded,DESTDIR)
