# The games in these tests are packed from the classes here and from those of tests/check.

SHELF_SAMPLES := $(BUILD)/tests/shelf/classes

$(SHELF_SAMPLES)/Teller.class: tests/shelf/Teller.java $(JAVA_STUBS)
	$(call java_classes,$(SHELF_SAMPLES))

$(BUILD)/tests/shelf/test_list $(BUILD)/tests/shelf/test_checksum: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/tests/shelf/test_list $(BUILD)/tests/shelf/test_checksum: $(MIDP_COMMAND_LIBRARIES)
$(call test_programs,$(wildcard tests/shelf/test_*.c)): | $(MIDP_COMMAND) \
    $(SHELF_SAMPLES)/Teller.class $(CHECK_SAMPLES)/Game.class
