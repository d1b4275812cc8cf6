# The tests pack Saver's classes into builds of a game, and play them on a spoiled disk.

PROGRESS := $(BUILD)/tests/progress

$(PROGRESS)/classes/Saver.class: tests/progress/java/Saver.java $(JAVA_STUBS)
	$(call java_classes,$(@D))

# Without CFLAGS, since a preloaded library comes before a sanitizer's runtime.
$(PROGRESS)/disk.so: tests/progress/disk/disk.c
	@mkdir -p $(@D)
	$(call say,CC)$(CC) -std=c11 $(WARNINGS) $(DEFINES) -shared -fPIC $< -o $@

$(PROGRESS)/port: private PACKAGES += $(MIDP_PACKAGES)
$(PROGRESS)/port: $(call objects,tests/progress/port/main.c) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

$(call test_programs,$(wildcard tests/progress/test_*.c)): | $(MIDP_COMMAND) $(PROGRESS)/port \
    $(PROGRESS)/classes/Saver.class $(PROGRESS)/disk.so
$(PROGRESS)/test_builds: | $(BRAWLER)
$(PROGRESS)/test_in_a_window: private PACKAGES += x11
$(PROGRESS)/test_in_a_window: $(call objects,tests/window/desktop.c)
