# Releases: the source as a tarball, and a Debian package. tools/make/install.mk installs.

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

deb: ## install what is missing, then make a Debian package
	@$(call with_packages,deb) run-deb

run-deb: all
	@rm -rf $(BUILD)/deb
	@$(call installer,install) /usr $(BUILD)/deb/debian/midp >/dev/null
	@sh tools/package/deb.sh $(VERSION) $(BUILD)/deb $(BUILD)

distcheck: dist ## install from the tarball, the Debian package and a clone, and use each
	@sh tools/scripts/packages.sh install build test deb
	@MAKE='$(MAKE_COMMAND)' JOBS='$(JOBS)' sh tools/package/distcheck.sh $(TARBALL)
