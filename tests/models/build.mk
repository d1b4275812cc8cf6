# The game whose recordings and states are kept as a fixture of each timing model.

$(BUILD)/tests/models/witness.jar: $(wildcard tests/models/java/*) $(JAVA_STUBS)
	$(call java_jar,)

$(BUILD)/tests/models/test_models: | $(MIDP_COMMAND) $(BUILD)/tests/models/witness.jar
