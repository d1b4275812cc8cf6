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

.PHONY: run

run: ## install what is missing, then play the brawler with the options in ARGS
	@$(call with_packages,) $(BRAWLER)
	@$(BRAWLER) $(ARGS)
