# How any source becomes an object, a library or a program.

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
            -Wformat=2 -Wundef -Wwrite-strings

# CI sets WERROR=1. Nobody else does, so that a newer compiler's new warning stops no user.
STRICTNESS := $(if $(filter-out 0,$(WERROR)),-Werror)

# Asked on use, not while make reads this file: `make run` may be about to install the packages.
# Other people's headers count as the system's, so that our warnings are about our code.
package_flags = $(if $(1),$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1) 2>/dev/null)))
package_libraries = $(if $(1),$(shell pkg-config --libs $(1) 2>/dev/null))

# A game sees the public headers alone. The .mk files add to INCLUDES and PACKAGES by target.
INCLUDES = -Imidp/include -Igame/actor/include
DEFINES = -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -DMIDP_VERSION='"$(VERSION)"'

# iconv is part of the C library, except on macOS, whose linker must also be told of a weak name.
MACOS_LIBRARIES := -liconv -Wl,-U,_midp_overlay_listener
export SYSTEM_LIBRARIES := -pthread$(if $(filter Darwin,$(shell uname -s)), $(MACOS_LIBRARIES))

# For tests that compile something the way the project was compiled.
COMPILER_DEFINES = -DBUILD_CC='"$(CC)"' -DBUILD_CFLAGS='"$(CFLAGS)"'

# $(call objects,SOURCES): where their objects go. Generated sources lie under $(BUILD) already.
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(patsubst $(BUILD)/%,%,$(1)))

# `make V=1` prints whole commands.
say = $(if $(V),,@echo '  $(1) $@';)

# What the compiler says is kept beside the object, so it has to be told when to use colours.
define compile
@mkdir -p $(@D)
$(call say,CC)$(CC) -std=c11 $(WARNINGS) $(STRICTNESS) $(DEFINES) $(INCLUDES) \
    $(call package_flags,$(PACKAGES)) $(if $(MAKE_TERMERR),-fdiagnostics-color) $(CPPFLAGS) $(CFLAGS) \
    -MMD -MP -c $< -o $@ 2>$(@:.o=.warnings); status=$$?; cat $(@:.o=.warnings) >&2; exit $$status
endef

# $(call link,LIBRARY) puts that library last.
define link
@mkdir -p $(@D)
$(call say,LD)$(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) $(filter-out $(1),$(filter %.a,$^)) $(1) \
    $(call package_libraries,$(PACKAGES)) $(SYSTEM_LIBRARIES) -o $@
endef

define archive
@mkdir -p $(@D) && rm -f $@
$(call say,AR)$(AR) rcs $@ $^
endef

# $(call embed,NAME,FOLDER): a C file that holds the prerequisites as the resource table NAME.
# The script is the one that `midp new` gives to a game.
define embed
@mkdir -p $(@D)
$(call say,EMBED)sh tools/midp/project/templates/game/embed.sh $(1) $(2) $^ >$@
endef

$(BUILD)/objects/%.o: %.c | $(BUILD)/packages-found
	$(compile)

$(BUILD)/objects/%.o: $(BUILD)/%.c | $(BUILD)/packages-found
	$(compile)

# ---- When an object is compiled again ----

.PHONY: always
built = $(basename $(shell find $(BUILD)/objects $(1) 2>/dev/null))
BUILT_OBJECTS := $(call built,-name '*.d')

# When one of its headers has changed.
-include $(BUILT_OBJECTS:=.d)

# When the compiler or a flag has changed, or the source has moved: objects hold its path. The file
# is written only then.
FLAGS_FILE := $(BUILD)/flags
FLAGS_IN_USE := $(strip $(CURDIR) CC=$(CC) CPPFLAGS=$(DEFINES) $(CPPFLAGS) \
    CFLAGS=$(WARNINGS) $(CFLAGS) LDFLAGS=$(LDFLAGS))

ifneq ($(FLAGS_IN_USE),$(shell cat $(FLAGS_FILE) 2>/dev/null))
$(FLAGS_FILE): always
endif
$(FLAGS_FILE):
	@mkdir -p $(@D) && printf '%s\n' $(call quoted,FLAGS_IN_USE) >$@

$(BUILT_OBJECTS:=.o): $(FLAGS_FILE)

# When warnings have become errors and it had one. The others would come out the same.
ifdef STRICTNESS
$(addsuffix .o,$(call built,-name '*.warnings' -size +0)): always
endif
