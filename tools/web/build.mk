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
WASM_FLAGS = $(WASM_TARGET) $(WASM_FEATURES) -Oz -ftls-model=local-exec \
    -D_Thread_local= -mllvm -enable-emscripten-sjlj \
    -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_GETPID \
    -isystem '$(CURDIR)/midp/platform/wasm/include' -include missing.h

# The files that only this build compiles.
WASM_ONLY_SOURCES := $(wildcard midp/platform/wasm/*.c midp/host/web/*.c tools/web/*.c)
WASM_SOURCES = $(WASM_ONLY_SOURCES) tools/midp/run/play.c tools/midp/common/game_file.c \
    tools/midp/common/jar_writer.c $(WORLD_FONT_SOURCE) $(OEM_SOURCES) $(VM_SOURCES) \
    $(filter-out midp/platform/% midp/host/window/%,$(CORE_SOURCES) $(HOST_SOURCES)) \
    $(ACTOR_SOURCES) $(BRAWLER_SOURCES) $(BUILD)/generated/brawler_resources.c \
    $(LAB_SOURCES) $(LAB_COPIES)
wasm_objects = $(patsubst $(BUILD)/objects/%,$(BUILD)/objects/wasm/%,$(call objects,$(1)))
WASM_LIBRARIES := $(WEB)/libraries/libraries.a

$(WEB)/sources/.unpacked: tools/web/sources.sh
	$(call say,FETCH)sh $< $(@D) && touch $@

$(WASM_LIBRARIES): tools/web/libraries.sh $(wildcard midp/platform/wasm/include/*) \
    $(filter $(WEB)/%,$(WEB_SOURCES)/.unpacked)
	$(call say,LIBRARIES)sh $< '$(WEB_SOURCES)' $(@D) $(JOBS) $(WASM_CC) $(WASM_FLAGS)

$(BUILD)/objects/wasm/%.o: private override CC = $(WASM_CC)
$(BUILD)/objects/wasm/%.o: private override CFLAGS = $(WASM_FLAGS) $(WASM_SPEED)
$(BUILD)/objects/wasm/%.o: private override CPPFLAGS = -isystem $(WEB)/libraries/include
$(BUILD)/objects/wasm/%.o: private INCLUDES += -Imidp -Igame -Itools
# The page has to stay small, so only the code that takes the time is built for speed.
$(call wasm_objects,$(wildcard midp/graphics/*.c midp/vm/machine/*.c)): private WASM_SPEED = -O2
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
	    -lwasi-emulated-signal -lwasi-emulated-getpid -Wl,--export-table,--strip-debug \
	    -Wl,--wrap=iconv_open,--wrap=iconv,--wrap=iconv_close

$(WEB)/midp.wasm: $(WEB)/linked.wasm
	$(call say,ASYNCIFY)wasm-opt $< -o $@ --asyncify --pass-arg=asyncify-ignore-imports -O2

# ---- The script, and the page ----

# Node looks for packages in the folders above a file. So the TypeScript is built from a copy under
# $(WEB), which keeps node_modules out of the source.
WEB_SCRIPTS := $(wildcard tools/web/*.ts tools/dev/web/*.ts tools/web/*.mjs tools/web/tsconfig.json tools/web/page/*.ts \
    tools/web/page/*.css tests/web/*.ts)
NODE_TOOLS := $(abspath $(WEB))/node_modules/.bin

$(WEB)/node_modules/.installed: tools/web/package.json tools/web/package-lock.json
	@mkdir -p $(WEB) && cp $^ $(WEB)
	$(call say,NPM)cd $(WEB) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null
	@touch $@

$(WEB)/.copied: $(WEB_SCRIPTS) $(WEB)/node_modules/.installed
	@rm -rf $(WEB)/tools $(WEB)/tests && tar cf - $(WEB_SCRIPTS) | tar xf - -C $(WEB) && touch $@

bundle = $(call say,BUNDLE)$(NODE_TOOLS)/esbuild --bundle --log-level=warning --outfile=$@
bundle_for_node = $(bundle) --platform=node --format=esm --packages=external --sourcemap=inline

$(WEB)/page/%.js: $(WEB)/.copied
	$(bundle) --minify --target=es2022 $(WEB)/tools/web/page/$*.ts

$(WEB)/page/style.css: $(WEB)/.copied
	$(bundle) --minify $(WEB)/tools/web/page/style.css

$(WEB)/node/%.mjs: $(WEB)/.copied
	$(bundle_for_node) $(WEB)/$*.ts

WEB_LICENCES = 'The fonts=tools/dev/package/copyright' 'zlib=$(WEB_SOURCES)/zlib/README' \
    'libpng=$(WEB_SOURCES)/libpng/LICENSE' 'libzip=$(WEB_SOURCES)/libzip/LICENSE' \
    'xxHash=$(WEB)/libraries/xxhash.txt' 'wasi-libc and musl=$(WASI_LICENCE)'
WASI_LICENCE ?= /usr/share/doc/wasi-libc/copyright
WEB_PARTS := $(WEB)/midp.wasm $(SHOOTER_JAR) $(addprefix $(WEB)/page/,main.js worker.js style.css)

$(WEB_PAGE): $(WEB)/node/tools/web/assemble.mjs $(WEB_PARTS) tools/web/page/page.html docs/collision.md \
    $(wildcard docs/pictures/*.png) tools/dev/package/midp.svg tools/dev/package/copyright
	$(call say,PAGE)node $< $@ $(WEB_PARTS) $(WEB_LICENCES)

.PHONY: web lint-web format-web

web: ## install what is missing, then build the games and the tutorial as one HTML file
	@$(call with_packages,java web) $(WEB_PAGE)
	@echo 'Open $(WEB_PAGE) in a browser.'

lint-web: $(WEB)/.copied
	@cd $(WEB) && $(NODE_TOOLS)/prettier --log-level warn --check $(filter %.ts %.mjs,$(WEB_SCRIPTS)) && \
	    $(NODE_TOOLS)/tsc -p tools/web && \
	    $(NODE_TOOLS)/eslint -c tools/web/eslint.config.mjs $(filter %.ts,$(WEB_SCRIPTS))

format-web: $(WEB)/node_modules/.installed ## rewrite the TypeScript with Prettier
	@$(NODE_TOOLS)/prettier --log-level warn --config tools/web/package.json --write $(filter %.ts %.mjs,$(WEB_SCRIPTS))
