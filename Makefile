# `make help` lists the targets. Each part of the project has its rules in a .mk file beside it.

BUILD ?= build
SHARED ?= ../shared
CFLAGS ?= -O2 -g
VERSION := 0.1.0

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all core run help clean

include tools/dev/make/compile.mk
include tools/dev/make/java.mk
include tools/dev/make/translate.mk
include midp/build.mk
include $(wildcard game/*/build.mk tools/*/build.mk tools/dev/*/build.mk)
include tests/build.mk
include $(wildcard tests/*/build.mk tests/*/*/build.mk)
include tools/dev/make/setup.mk
include tools/dev/make/lint.mk
include tools/dev/make/install.mk

all: $(PROGRAMS) $(LIBRARIES) ## build the programs and libraries; installs nothing

core: $(CORE_LIBRARY) $(ACTOR_LIBRARY) $(BUILD)/lib/pkgconfig/midp-core.pc ## build only the phone and Actor, which need no SDL

# $(call quoted,VARIABLE): its value as one word for the shell, whatever characters it has.
quoted = '$(subst ','\'',$(value $(1)))'
# The same for a file's name. Not every shell expands the tilde in JAR=~/game.jar.
quoted_path = $(subst ""'~/,"$$HOME"'/,""$(call quoted,$(1)))
unexport JAR JARS

# Some Java set-ups keep the path of the `jar` tool in the environment.
run: ## install what is missing, then play the brawler or JAR=game.jar or folder, with the options in ARGS
ifeq ($(origin JAR),command line)
	@$(call with_packages,) $(MIDP_COMMAND)
	@$(MIDP_COMMAND) run $(call quoted_path,JAR) $(ARGS)
else
	@$(call with_packages,) $(BRAWLER)
	@$(BRAWLER) $(ARGS)
endif

clean: ## remove all that was built
	rm -rf $(BUILD)

help: ## show this list
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' $(filter-out %.d,$(MAKEFILE_LIST)) | sort | \
	    awk -F'|' '{ printf "  make %-14s %s\n", $$1, $$2 }'
