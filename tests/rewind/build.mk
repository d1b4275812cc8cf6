$(BUILD)/tests/rewind/test_states: | $(BRAWLER) $(MIDP_COMMAND) $(SHOOTER_JAR)
$(BUILD)/tests/window/test_time: | $(BUILD)/tests/window/probe/probe

# Without CFLAGS, since a preloaded library comes before a sanitizer's runtime.
$(BUILD)/tests/rewind/no_fork.so: tests/rewind/no_fork/no_fork.c
	@mkdir -p $(@D)
	$(call say,CC)$(CC) -std=c11 $(WARNINGS) $(DEFINES) -shared -fPIC $< -o $@

$(BUILD)/tests/rewind/test_processes: | $(BRAWLER) $(MIDP_COMMAND) $(SHOOTER_JAR) \
    $(BUILD)/tests/rewind/no_fork.so
