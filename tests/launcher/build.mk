# The games in these tests are packed from the classes here and from those of tests/check.

LAUNCHER_SAMPLES := $(BUILD)/tests/launcher/classes

$(LAUNCHER_SAMPLES)/Teller.class: tests/launcher/Teller.java $(JAVA_STUBS)
	$(call java_classes,$(LAUNCHER_SAMPLES))

$(BUILD)/tests/launcher/test_list $(BUILD)/tests/launcher/test_checksum: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/tests/launcher/test_list $(BUILD)/tests/launcher/test_checksum: $(MIDP_COMMAND_LIBRARIES)
$(call test_programs,$(wildcard tests/launcher/test_*.c)): | $(MIDP_COMMAND) \
    $(LAUNCHER_SAMPLES)/Teller.class $(CHECK_SAMPLES)/Game.class
