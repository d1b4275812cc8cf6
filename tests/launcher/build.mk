# The games in these tests are packed from the classes here and from those of tests/check.

SHELF_SAMPLES := $(BUILD)/tests/launcher/classes

$(SHELF_SAMPLES)/Teller.class: tests/launcher/Teller.java $(JAVA_STUBS)
	$(call java_classes,$(SHELF_SAMPLES))

$(BUILD)/tests/launcher/test_list $(BUILD)/tests/launcher/test_checksum: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/tests/launcher/test_list $(BUILD)/tests/launcher/test_checksum: $(MIDP_COMMAND_LIBRARIES)
$(call test_programs,$(wildcard tests/launcher/test_*.c)): | $(MIDP_COMMAND) \
    $(SHELF_SAMPLES)/Teller.class $(CHECK_SAMPLES)/Game.class
