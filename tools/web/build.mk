# The web page: the phone, the games and the lab as WebAssembly, in one HTML file (docs/web.md).

WEB := $(BUILD)/web
WEB_PAGE := $(WEB)/midp.html
WEB_SOURCES ?= $(WEB)/sources

# ---- The C ----

WASM_CC ?= clang
WASM_SYSROOT ?= /usr
WASM_TARGET = --target=wasm32-wasi --sysroot=$(WASM_SYSROOT)
WASM_FEATURES := -msimd128 -mbulk-memory -mmutable-globals -msign-ext
# The libraries that the page carries are built with these too. There is one thread, and libpng
# needs the long jumps (sjlj).
WASM_FLAGS = $(WASM_TARGET) $(WASM_FEATURES) -O2 -ftls-model=local-exec \
    -D_Thread_local= -mllvm -enable-emscripten-sjlj \
    -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID \
    -isystem '$(CURDIR)/midp/platform/wasm/include' -include missing.h

# The files that only this build compiles.
WASM_ONLY_SOURCES := $(wildcard midp/platform/wasm/*.c midp/host/web/*.c tools/web/*.c)
WASM_SOURCES = $(WASM_ONLY_SOURCES) tools/midp/run/play.c tools/midp/common/game_file.c \
    tools/midp/common/jar_writer.c $(WORLD_FONT_SOURCE) $(OEM_SOURCES) $(VM_SOURCES) \
    $(filter-out midp/platform/% midp/host/window/%,$(CORE_SOURCES) $(HOST_SOURCES)) \
    $(ACTOR_SOURCES) $(BRAWLER_SOURCES) $(BUILD)/generated/brawler_resources.c \
    $(LAB_SOURCES) $(LAB_COPIES) $(EXERCISE_SOURCES)
wasm_objects = $(patsubst $(BUILD)/objects/%,$(BUILD)/objects/wasm/%,$(call objects,$(1)))
WASM_LIBRARIES := $(WEB)/libraries/libraries.a

$(WEB)/sources/.unpacked: tools/web/sources.sh
	$(call say,FETCH)sh $< $(@D) && touch $@

$(WASM_LIBRARIES): tools/web/libraries.sh $(wildcard midp/platform/wasm/include/*) \
    $(filter $(WEB)/%,$(WEB_SOURCES)/.unpacked)
	$(call say,LIBRARIES)sh $< '$(WEB_SOURCES)' $(@D) $(JOBS) $(WASM_CC) $(WASM_FLAGS)

$(BUILD)/objects/wasm/%.o: private override CC = $(WASM_CC)
$(BUILD)/objects/wasm/%.o: private override CFLAGS = $(WASM_FLAGS)
$(BUILD)/objects/wasm/%.o: private override CPPFLAGS = -isystem $(WEB)/libraries/include
$(BUILD)/objects/wasm/%.o: private INCLUDES += -Imidp -Igame -Itools
$(call wasm_objects,$(ACTOR_TEST_SOURCES)): private INCLUDES += -include game/actor/overlay/plain_names.h
$(call wasm_objects,$(LAB_COPIES)): private DEFINES += -fwrapv
$(call wasm_objects,$(LAB_COPIES)): private INCLUDES += -Itools/lab

$(BUILD)/objects/wasm/%.o: %.c | $(WASM_LIBRARIES)
	$(compile)

$(BUILD)/objects/wasm/%.o: $(BUILD)/%.c | $(WASM_LIBRARIES)
	$(compile)

# With -O, clang would run wasm-opt itself, and inline the functions that Asyncify has to find.
$(WEB)/linked.wasm: $(call wasm_objects,$(WASM_SOURCES)) $(WASM_LIBRARIES)
	$(call say,LD)$(WASM_CC) $(WASM_TARGET) -mexec-model=reactor $^ -o $@ \
	    -lwasi-emulated-signal -lwasi-emulated-getpid -Wl,--export-table,--strip-debug

$(WEB)/midp.wasm: $(WEB)/linked.wasm
	$(call say,ASYNCIFY)wasm-opt $< -o $@ --asyncify --pass-arg=asyncify-ignore-imports -O2
