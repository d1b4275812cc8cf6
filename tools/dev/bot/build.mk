# The bot that plays the brawler. It is a tool for the tests, and is not installed.

BOT := $(BUILD)/bin/bot
BOT_OBJECT := $(call objects,tools/dev/bot/bot.c)

$(BUILD)/objects/tools/dev/bot/%.o: private INCLUDES += -Imidp -Igame -Itools

$(BOT): private PACKAGES += $(MIDP_PACKAGES)
$(BOT): $(call objects,tools/dev/bot/main.c) $(BOT_OBJECT) $(BRAWLER_LIBRARIES) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

.PHONY: win-script

# Both files are made aside, so that a bot that loses leaves the old pair as it was.
win-script: $(BOT) $(BRAWLER) ## write the brawler's winning key script, and its hash, again
	$(BOT) >$(BUILD)/win.keys
	$(BRAWLER) --headless --keys $(BUILD)/win.keys 2>$(BUILD)/win.log || { cat $(BUILD)/win.log; exit 1; }
	cp $(BUILD)/win.keys tests/brawler/win.keys
	tail -n 1 $(BUILD)/win.log >tests/brawler/win.expected

.PHONY: film

film: $(BRAWLER) ## film the brawler for the README again; needs ImageMagick
	sh tools/dev/bot/film.sh $(BRAWLER) tests/brawler/win.keys docs/pictures/brawler.gif
