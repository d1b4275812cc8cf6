# Installing the programs, headers, libraries and pkg-config packages.

PREFIX ?= /usr/local
INSTALL_ROOT = $(DESTDIR)$(PREFIX)

# $(call pkg_config_file,PREFIX,CFLAGS,NAME,DESCRIPTION,REQUIRES,LIBS) prints one. The libraries
# are static, so what they need is required openly rather than privately.
pkg_config_file = printf '%s\n' 'prefix=$(abspath $(1))' '' 'Name: $(3)' 'Description: $(4)' \
    'Version: $(VERSION)' 'Requires: $(5)' 'Cflags: $(2)' 'Libs: -L$${prefix}/lib $(6)'
midp_pc = $(call pkg_config_file,$(1),$(2),midp,A MIDP 1.0 phone,$(MIDP_PACKAGES),-lmidp -pthread)
actor_pc = $(call pkg_config_file,$(1),$(2),midp-actor,Actors and integer collision tests,midp,-lmidp-actor)

# The build folder is laid out like an installation, so the projects of `midp new` can use it too.
all: $(BUILD)/lib/pkgconfig/midp.pc $(BUILD)/lib/pkgconfig/midp-actor.pc

$(BUILD)/lib/pkgconfig/midp.pc: Makefile midp/build.mk tools/make/install.mk | $(MIDP_LIBRARY)
	@mkdir -p $(@D) && $(call midp_pc,$(BUILD),-I$(CURDIR)/midp/include) >$@

$(BUILD)/lib/pkgconfig/midp-actor.pc: Makefile tools/make/install.mk | $(ACTOR_LIBRARY)
	@mkdir -p $(@D) && $(call actor_pc,$(BUILD),-I$(CURDIR)/game/actor/include) >$@

.PHONY: install

install: all ## install under PREFIX=folder
	install -d '$(INSTALL_ROOT)/bin' '$(INSTALL_ROOT)/lib/pkgconfig' \
	    '$(INSTALL_ROOT)/include/midp' '$(INSTALL_ROOT)/include/actor'
	install $(PROGRAMS) '$(INSTALL_ROOT)/bin'
	install -m 644 $(LIBRARIES) '$(INSTALL_ROOT)/lib'
	install -m 644 midp/include/midp/*.h '$(INSTALL_ROOT)/include/midp'
	install -m 644 game/actor/include/actor/*.h '$(INSTALL_ROOT)/include/actor'
	@$(call midp_pc,$(PREFIX),-I$${prefix}/include) >'$(INSTALL_ROOT)/lib/pkgconfig/midp.pc'
	@$(call actor_pc,$(PREFIX),-I$${prefix}/include) >'$(INSTALL_ROOT)/lib/pkgconfig/midp-actor.pc'
