# The samples are compiled together with stand-ins for later APIs, which no test puts in a JAR.

CHECK_SAMPLES := $(BUILD)/tests/check/classes

$(CHECK_SAMPLES)/Game.class: $(wildcard tests/check/*.java tests/check/later/*.java) $(JAVA_STUBS)
	$(call java_classes,$(CHECK_SAMPLES))

$(BUILD)/tests/check/test_check: | $(MIDP_COMMAND) $(CHECK_SAMPLES)/Game.class
