# Releases: the source as a tarball, and a Debian package. tools/dev/make/install.mk installs.

TARBALL := $(BUILD)/midp-$(VERSION).tar.gz

.PHONY: dist deb run-deb distcheck

# git gives every file the commit's date, so a commit always gives the same bytes.
dist: ## pack the last commit as a tarball
	@[ -e .git ] || { echo 'make dist packs a commit, and this is no git clone.' >&2; exit 1; }
	@git diff --quiet HEAD || echo 'Changes that are not committed are left out.' >&2
	@mkdir -p $(BUILD)
	@git -c tar.umask=022 -c core.autocrlf=false archive --prefix=midp-$(VERSION)/ \
	    -o $(TARBALL:.gz=) HEAD && gzip -9nf $(TARBALL:.gz=)
	@echo $(TARBALL)

# The package has a build of its own, with Debian's hardening and without the source's path.
DEBIAN_FLAGS = $(foreach name,CFLAGS CPPFLAGS LDFLAGS, \
    $(name)="$$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get $(name))")

deb: ## install what is missing, then make a Debian package
	@$(call with_packages,deb) run-deb BUILD=$(BUILD)/deb $(DEBIAN_FLAGS)

run-deb: all
	@rm -rf $(BUILD)/debian
	@$(call installer,install) /usr $(BUILD)/debian/midp >/dev/null
	@sh tools/dev/package/deb.sh $(VERSION) $(BUILD) $(dir $(BUILD))

distcheck: dist ## install from the tarball, the Debian package and a clone, and use each
	@sh tools/dev/scripts/packages.sh install build test deb
	@MAKE='$(MAKE_COMMAND)' JOBS='$(JOBS)' sh tools/dev/package/distcheck.sh $(TARBALL)
