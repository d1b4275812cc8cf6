# libmidp: the core, and the host with its two front ends.

PLATFORM := posix
platform_sources = $(patsubst %,midp/platform/$(PLATFORM)/%.c,$(1))

CORE_SOURCES := $(call platform_sources,coroutine pages) \
    $(wildcard $(patsubst %,midp/%/*.c,base graphics rms phone screens cldc))
WORLD_FONT_SOURCE := $(BUILD)/generated/world_font_files.c
OEM_SOURCES := $(wildcard midp/oem/*.c)
HOST_SOURCES := $(call platform_sources,process signals lock) \
    $(wildcard midp/host/*.c midp/host/*/*.c)

MIDP_LIBRARY := $(BUILD)/lib/libmidp.a
MIDP_PACKAGES := sdl2 libpng libxxhash zlib
LIBRARIES += $(MIDP_LIBRARY)

$(BUILD)/objects/midp/%.o: private INCLUDES += -Imidp
$(BUILD)/objects/midp/%.o: private PACKAGES += libpng libxxhash zlib
$(BUILD)/objects/midp/host/window/%.o: private PACKAGES += sdl2

$(WORLD_FONT_SOURCE): $(wildcard midp/graphics/glyphs/*.bin)
	$(call embed,midp_world_font_files,midp/graphics/glyphs/)

$(MIDP_LIBRARY): $(call objects,$(CORE_SOURCES) $(WORLD_FONT_SOURCE) $(OEM_SOURCES) $(HOST_SOURCES))
	$(archive)

# libmidp-vm: the Java machine. Only the midp command links it, so a C game carries none of it.

VM_LIBRARY := $(BUILD)/lib/libmidp-vm.a
VM_PACKAGES := libzip

$(BUILD)/objects/midp/vm/jar/%.o: private PACKAGES += $(VM_PACKAGES)

$(VM_LIBRARY): $(call objects,$(wildcard midp/vm/*.c midp/vm/*/*.c midp/vm/*/*/*.c))
	$(archive)
