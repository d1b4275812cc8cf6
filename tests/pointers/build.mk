# The core once more, with 32-bit pointers as in a browser. On a machine that cannot build and run
# such a program, the probe has that machine's own pointers.

HAS_I686 := $(and $(filter x86_64,$(shell uname -m 2>/dev/null)),$(shell command -v i686-linux-gnu-gcc))
PROBE_CC := $(if $(HAS_I686),i686-linux-gnu-gcc -msse2 -static,$(CC))
PROBE_BUILD := $(BUILD)/objects/$(if $(HAS_I686),i686,native)
PROBE_SOURCES := tests/pointers/probe/probe.c $(CORE_SOURCES)

# The probe reads no PNG, and the linker drops the code that would. Nor does it draw from the world
# font, whose files and decompressor are left out. So it needs no 32-bit library but C's own.
PROBE_I686_FLAGS := -Wl,--gc-sections,--defsym=uncompress=0,--defsym=midp_world_font_files=0

$(PROBE_BUILD)/%.o: private override CC := $(PROBE_CC)
$(PROBE_BUILD)/%.o: private override CFLAGS := -O0 -ffunction-sections -DXXH_INLINE_ALL
$(PROBE_BUILD)/%.o: private INCLUDES += -Imidp
$(PROBE_BUILD)/%.o: private PACKAGES += $(CORE_PACKAGES)
$(PROBE_BUILD)/%.o: %.c | $(BUILD)/packages-found
	$(compile)

$(BUILD)/tests/pointers/probe: $(PROBE_SOURCES:%.c=$(PROBE_BUILD)/%.o) \
    $(if $(HAS_I686),,$(call objects,$(WORLD_FONT_SOURCE)))
	@mkdir -p $(@D)
	$(call say,LD)$(PROBE_CC) $^ \
	    $(if $(HAS_I686),$(PROBE_I686_FLAGS),$(call package_libraries,libpng zlib)) -o $@

$(BUILD)/tests/pointers/test_32_bits: | $(BUILD)/tests/pointers/probe
