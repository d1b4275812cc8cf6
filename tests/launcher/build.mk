# The games in these tests are packed from the classes here and from those of tests/check.

LAUNCHER_SAMPLES := $(BUILD)/tests/launcher/classes

$(LAUNCHER_SAMPLES)/Teller.class: tests/launcher/Teller.java $(JAVA_STUBS)
	$(call java_classes,$(LAUNCHER_SAMPLES))

LAUNCHER_UNITS := $(addprefix $(BUILD)/tests/launcher/test_,checksum library list)

$(LAUNCHER_UNITS): private PACKAGES += $(VM_PACKAGES)
$(LAUNCHER_UNITS): $(MIDP_COMMAND_LIBRARIES)
$(BUILD)/tests/window/test_launcher: | $(MIDP_COMMAND) $(LAUNCHER_SAMPLES)/Teller.class
$(call test_programs,$(wildcard tests/launcher/test_*.c)): | $(MIDP_COMMAND) \
    $(LAUNCHER_SAMPLES)/Teller.class $(CHECK_SAMPLES)/Game.class
