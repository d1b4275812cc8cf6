# The benchmark, and the bare window that it starts beside the game. Plain `make` builds neither.

BENCH_SOURCES := $(filter-out %/bare_window.c,$(wildcard tools/dev/bench/*.c tools/dev/bench/*/*.c)) \
    tools/midp/common/game_file.c tools/midp/common/random_keys.c

$(BUILD)/objects/tools/dev/bench/%.o: private INCLUDES += -Itools -Imidp -Igame
$(BUILD)/objects/tools/dev/bench/%.o: private PACKAGES += $(MIDP_PACKAGES) pixman-1
$(BUILD)/objects/tools/dev/bench/%.o: private DEFINES += -DBUILD_FOLDER='"$(abspath $(BUILD))"' -DSOURCE_FOLDER='"$(CURDIR)"'

$(BUILD)/bench/bench: private PACKAGES += $(MIDP_PACKAGES) $(VM_PACKAGES) pixman-1
# Chipmunk has no pkg-config file.
$(BUILD)/bench/bench: $(call objects,$(BENCH_SOURCES)) $(BRAWLER_LIBRARIES) $(VM_LIBRARY) \
    $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY)) -lchipmunk -lm

$(BUILD)/bench/kernels.jar: $(wildcard tools/dev/bench/java/*) $(JAVA_STUBS)
	$(call java_jar,)

$(eval $(call translation,$(BUILD)/bench/kernels,$(BUILD)/bench/kernels.jar,))

$(BUILD)/bench/poller.jar: $(wildcard tools/dev/bench/polling/*) $(JAVA_STUBS)
	$(call java_jar,)

$(BUILD)/bench/growth/Growth.class: tools/dev/bench/growth/Growth.java $(JAVA_STUBS)
	$(call java_classes,$(@D))

$(BUILD)/bench/bare-window: private PACKAGES += sdl2
$(BUILD)/bench/bare-window: $(call objects,tools/dev/bench/bare_window.c)
	$(link)

.PHONY: bench long-run run-bench

bench: ## measure speed beside SDL2, pixman, Chipmunk and Java; TOPICS="drawing start" picks
	@$(call with_packages,bench) run-bench

long-run: ## play two games for ten virtual hours each, and check that memory stays flat
	@$(call with_packages,bench) run-bench TOPICS=long-run

run-bench: $(BUILD)/bench/bench $(BUILD)/bench/bare-window $(BUILD)/bin/brawler $(BUILD)/bench/kernels.jar \
    $(BUILD)/bench/poller.jar $(MIDP_COMMAND) $(SHOOTER_JAR) $(BUILD)/bench/growth/Growth.class \
    $(BUILD)/bench/kernels/game $(BUILD)/tests/java/same.jar
	@ECJ='$(ECJ)' $< $(TOPICS)
