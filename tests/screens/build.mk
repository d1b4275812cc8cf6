# The sampler is a MIDlet with one of each screen. Key scripts drive it, and the gallery draws it.

SAMPLER := $(BUILD)/tests/screens/sampler/sampler
GALLERY := $(BUILD)/tests/screens/sampler/gallery

$(SAMPLER): $(call objects,tests/screens/sampler/main.c)
$(GALLERY): $(call objects,tests/screens/sampler/gallery.c)
$(SAMPLER) $(GALLERY): $(call objects,tests/screens/sampler/sampler.c) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

$(BUILD)/tests/screens/test_scripts: | $(SAMPLER) $(GALLERY)

.PHONY: screens-picture

screens-picture: ## redraw docs/pictures/screens.png
	@$(call with_packages,test) $(GALLERY)
	@$(GALLERY) docs/pictures/screens.png generic nokia-7210 nokia-3410 >/dev/null
