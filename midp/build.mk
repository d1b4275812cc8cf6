# The library, as four archives. tests/project/test_order.c has the order of its folders.

PLATFORM := posix
platform_sources = $(patsubst %,midp/platform/$(PLATFORM)/%.c,$(1))

$(BUILD)/objects/midp/%.o: private INCLUDES += -Imidp
$(BUILD)/objects/midp/%.o: private PACKAGES += $(CORE_PACKAGES)

# libmidp-core: the phone, with no host and so with no SDL.

CORE_LIBRARY := $(BUILD)/lib/libmidp-core.a
CORE_PACKAGES := libpng libxxhash zlib
CORE_SOURCES := $(call platform_sources,coroutine pages) \
    $(wildcard $(patsubst %,midp/%/*.c,base graphics rms phone screens cldc))
WORLD_FONT_SOURCE := $(BUILD)/generated/world_font_files.c
CORE_OBJECTS := $(call objects,$(CORE_SOURCES) $(WORLD_FONT_SOURCE))
LIBRARIES += $(CORE_LIBRARY)

$(WORLD_FONT_SOURCE): $(wildcard midp/graphics/glyphs/*.bin)
	$(call embed,midp_world_font_files,midp/graphics/glyphs/)

$(CORE_LIBRARY): $(CORE_OBJECTS)
	$(archive)

# libmidp: the core once more, so that -lmidp is enough, with the makers' classes and the host.

MIDP_LIBRARY := $(BUILD)/lib/libmidp.a
MIDP_PACKAGES := sdl2 cgif $(CORE_PACKAGES)
OEM_SOURCES := $(wildcard midp/oem/*.c)
HOST_SOURCES := $(call platform_sources,process signals crash lock) \
    $(filter-out midp/host/web/%,$(wildcard midp/host/*.c midp/host/*/*.c))
LIBRARIES += $(MIDP_LIBRARY)

$(BUILD)/objects/midp/host/window/%.o: private PACKAGES += sdl2 cgif

$(MIDP_LIBRARY): $(CORE_OBJECTS) $(call objects,$(OEM_SOURCES) $(HOST_SOURCES))
	$(archive)

# libmidp-vm: the Java machine. Only the midp command links it, so a C game carries none of it.

VM_LIBRARY := $(BUILD)/lib/libmidp-vm.a
VM_PACKAGES := libzip
VM_SOURCES := $(wildcard midp/vm/*.c midp/vm/*/*.c midp/vm/*/*/*.c)

$(BUILD)/objects/midp/vm/jar/%.o: private PACKAGES += $(VM_PACKAGES)

$(VM_LIBRARY): $(call objects,$(VM_SOURCES))
	$(archive)

# libmidp-java: what a translated game runs on. That is the machine's heap and class library, with
# none of the files that verify, compile or interpret bytecode.

JAVA_LIBRARY := $(BUILD)/lib/libmidp-java.a
JAVA_MACHINE := calls exceptions heap initialisation machine objects preemption report watches
JAVA_LIBRARY_SOURCES := midp/vm/life_cycle.c $(JAVA_MACHINE:%=midp/vm/machine/%.c) \
    $(wildcard midp/java/*.c midp/vm/classfile/*.c midp/vm/library/*.c midp/vm/library/*/*.c)
LIBRARIES += $(JAVA_LIBRARY)

$(JAVA_LIBRARY): $(call objects,$(JAVA_LIBRARY_SOURCES))
	$(archive)
