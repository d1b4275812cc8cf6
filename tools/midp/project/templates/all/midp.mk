# Finds midp: the one that made this project while it is still there, or else the one on PATH.
# `make MIDP=/some/where/bin/midp` chooses another.

MIDP := $(shell path=$$(cat .midp-path 2>/dev/null); \
    if [ -x "$$path" ]; then printf '%s' "$$path"; else command -v midp; fi)

no_midp = $(error Cannot find midp. Install it, and put it on PATH or say MIDP=/its/bin/midp)

# The command, as one word for the shell.
midp = '$(subst ','\'',$(or $(MIDP),$(no_midp)))'

.DELETE_ON_ERROR:
.PHONY: all run clean
.DEFAULT_GOAL := all

clean:
	rm -rf build
