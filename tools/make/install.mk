# Installing the programs, headers, libraries and pkg-config packages.

PREFIX ?= /usr/local
INSTALL_ROOT = $(DESTDIR)$(PREFIX)

# $(call pkg_config_file,NAME,DESCRIPTION,REQUIRES,LIBS). The libraries are static, so what they
# need is required openly rather than privately.
pkg_config_file = printf '%s\n' 'prefix=$(abspath $(PREFIX))' '' 'Name: $(1)' 'Description: $(2)' \
    'Version: $(VERSION)' 'Requires: $(3)' 'Cflags: -I$${prefix}/include' \
    'Libs: -L$${prefix}/lib $(4)' >'$(INSTALL_ROOT)/lib/pkgconfig/$(1).pc'

.PHONY: install

install: all ## install under PREFIX=folder
	install -d '$(INSTALL_ROOT)/bin' '$(INSTALL_ROOT)/lib/pkgconfig' \
	    '$(INSTALL_ROOT)/include/midp' '$(INSTALL_ROOT)/include/actor'
	install $(PROGRAMS) '$(INSTALL_ROOT)/bin'
	install -m 644 $(LIBRARIES) '$(INSTALL_ROOT)/lib'
	install -m 644 midp/include/midp/*.h '$(INSTALL_ROOT)/include/midp'
	install -m 644 game/actor/include/actor/*.h '$(INSTALL_ROOT)/include/actor'
	@$(call pkg_config_file,midp,A MIDP 1.0 phone,$(MIDP_PACKAGES),-lmidp -pthread)
	@$(call pkg_config_file,midp-actor,Actors and integer collision tests,midp,-lmidp-actor)
