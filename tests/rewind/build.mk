$(BUILD)/tests/rewind/test_states: | $(BRAWLER) $(MIDP_COMMAND) $(SHOOTER_JAR)
$(BUILD)/tests/window/test_time: | $(BUILD)/tests/window/probe/probe
