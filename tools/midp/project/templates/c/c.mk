# Builds build/game from every C file here, with the pkg-config package in PACKAGE.

CFLAGS ?= -O1

# Sums wrap around as Java's do, and a report can name the line of every call.
GAME_FLAGS = -std=c11 -Wall -Wextra -g -fwrapv -fno-optimize-sibling-calls -Ibuild

# The libraries lie beside the command, wherever that was installed or built.
pkg_config = PKG_CONFIG_PATH="$$(dirname $(midp))/../lib/pkgconfig:$$PKG_CONFIG_PATH" pkg-config
no_package = $(error pkg-config cannot find $(PACKAGE). Run `make` or `make install` in midp's source, \
    or add the folder of $(PACKAGE).pc to PKG_CONFIG_PATH)
package = $(or $(shell $(pkg_config) $(1) $(PACKAGE)),$(no_package))

OBJECTS := $(patsubst %.c,build/%.o,$(wildcard *.c))

all: build/game

build/game: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $(OBJECTS) $(call package,--libs) -o $@

# This file changes when the compiler or any flag does, and then everything is built again.
flags = '$(subst ','\'',$(CC) $(GAME_FLAGS) $(CFLAGS) $(LDFLAGS))'
build/flags: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' $(flags) | cmp -s - $@ || printf '%s\n' $(flags) >$@

FORCE:

build/%.o: %.c build/flags
	@mkdir -p $(@D)
	$(CC) $(GAME_FLAGS) $(call package,--cflags) $(CFLAGS) -MMD -MP -c $< -o $@

run: build/game
	build/game $(ARGS)

-include $(OBJECTS:.o=.d)
