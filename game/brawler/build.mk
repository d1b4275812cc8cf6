# Goblin Street. All but main.c is a library, which the tests, the bot and the benchmark link too.

BRAWLER := $(BUILD)/bin/brawler
BRAWLER_SOURCES := $(filter-out %/main.c,$(wildcard game/brawler/*.c))
BRAWLER_LIBRARIES := $(BUILD)/lib/libbrawler.a $(BUILD)/lib/libmidp-actor.a
PROGRAMS += $(BRAWLER)

$(BUILD)/generated/brawler_resources.c: $(sort $(wildcard game/brawler/art/*/*.png))
	$(call embed,brawler_resources,game/brawler/art)

$(BUILD)/lib/libbrawler.a: $(call objects,$(BRAWLER_SOURCES) $(BUILD)/generated/brawler_resources.c)
	$(archive)

$(BRAWLER): private PACKAGES += $(MIDP_PACKAGES)
$(BRAWLER): $(call objects,game/brawler/main.c) $(BRAWLER_LIBRARIES) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

.PHONY: shapes

# $(call brawler_shapes,NAME,FRAME,COUNT). A sheet's second row mirrors its first, so it is left out.
brawler_shapes = echo && \
    $(MIDP_COMMAND) hitbox game/brawler/art/large/$(1).png --frame $(2) --count $(3) --boxes 4

$(BUILD)/generated/brawler_shapes.c: $(BUILD)/bin/midp game/brawler/build.mk \
    $(wildcard game/brawler/art/large/*.png)
	@mkdir -p $(@D)
	$(call say,HITBOX){ echo '/* Do not edit: `make shapes` writes this file. */' && \
	    echo '#include "cast.h"' && echo && echo '/* clang-format off */' && \
	    $(call brawler_shapes,hero,48x48,17) && $(call brawler_shapes,goblin,48x48,13) && \
	    $(call brawler_shapes,hound,48x48,13) && $(call brawler_shapes,skeleton,48x48,13) && \
	    $(call brawler_shapes,boss,80x64,16); } >$@

shapes: $(BUILD)/generated/brawler_shapes.c ## write the brawler's hit boxes again, from its art
	cp $< game/brawler/shapes.c
