$(call test_programs,$(wildcard tests/brawler/test_*.c)): $(BOT_OBJECT) $(BRAWLER_LIBRARIES)
$(BUILD)/tests/brawler/test_script: | $(BOT) $(BRAWLER)
$(BUILD)/tests/brawler/test_scene: | $(BUILD)/generated/brawler_shapes.c
