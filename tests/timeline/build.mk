$(BUILD)/tests/timeline/test_states: | $(BRAWLER) $(MIDP_COMMAND) $(SHOOTER_JAR)
