# How any source becomes an object, a library or a program.

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
            -Wformat=2 -Wundef -Wwrite-strings -Werror

# Asked on use, not while make reads this file: `make run` may be about to install the packages.
# Other people's headers count as the system's, so that our warnings are about our code.
package_flags = $(if $(1),$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1) 2>/dev/null)))
package_libraries = $(if $(1),$(shell pkg-config --libs $(1) 2>/dev/null))

# A game sees the public headers alone. The .mk files add to INCLUDES and PACKAGES by target.
INCLUDES = -Imidp/include -Igame/actor/include
DEFINES = -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -DMIDP_VERSION='"$(VERSION)"'

# iconv is part of the C library, except on macOS.
export SYSTEM_LIBRARIES := -pthread$(if $(filter Darwin,$(shell uname -s)), -liconv)

# For tests that compile something the way the project was compiled.
COMPILER_DEFINES = -DBUILD_CC='"$(CC)"' -DBUILD_CFLAGS='"$(CFLAGS)"'

# $(call objects,SOURCES): where their objects go. Generated sources lie under $(BUILD) already.
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(patsubst $(BUILD)/%,%,$(1)))

# `make V=1` prints whole commands.
say = $(if $(V),,@echo '  $(1) $@';)

define compile
@mkdir -p $(@D)
$(call say,CC)$(CC) -std=c11 $(WARNINGS) $(DEFINES) $(INCLUDES) $(call package_flags,$(PACKAGES)) \
    $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@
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
define embed
@mkdir -p $(@D)
$(call say,EMBED)sh tools/dev/scripts/embed.sh $(1) $(2) $^ >$@
endef

$(BUILD)/objects/%.o: %.c | $(BUILD)/packages-found
	$(compile)

$(BUILD)/objects/%.o: $(BUILD)/%.c | $(BUILD)/packages-found
	$(compile)

-include $(shell find $(BUILD)/objects -name '*.d' 2>/dev/null)
