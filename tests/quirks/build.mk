# The MIDlets that test_midlets runs. One of them uses Nokia's classes.

QUIRK_TESTS := $(BUILD)/tests/quirks

$(QUIRK_TESTS)/midlets.jar: private JAVA_STUBS = $(BUILD)/tests/oem/stubs.jar
$(QUIRK_TESTS)/midlets.jar: $(wildcard tests/quirks/java/*.java) tests/java/Probe.java \
    tests/quirks/java/manifest.mf $(BUILD)/tests/oem/stubs.jar
	$(call java_jar,)

$(QUIRK_TESTS)/test_midlets: private PACKAGES += $(VM_PACKAGES)
$(QUIRK_TESTS)/test_midlets: $(VM_LIBRARY) | $(QUIRK_TESTS)/midlets.jar
