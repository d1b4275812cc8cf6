# The tests build translated projects the way the libraries were built, against the build folder.

TRANSLATE_PETS := $(BUILD)/tests/translate/pets

$(TRANSLATE_PETS)/Pets.class: private JAVA_STUBS = $(BUILD)/tests/oem/stubs.jar
$(TRANSLATE_PETS)/Pets.class: tests/translate/Pets.java $(BUILD)/tests/oem/stubs.jar
	$(call java_classes,$(TRANSLATE_PETS))

$(BUILD)/tests/translate/test_command: | $(MIDP_COMMAND) $(SHOOTER_JAR) $(TRANSLATE_PETS)/Pets.class \
    $(patsubst %,$(BUILD)/lib/pkgconfig/%.pc,midp midp-actor midp-java)

$(BUILD)/tests/translate/test_command: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/objects/tests/translate/%.o: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/objects/tests/translate/%.o: private DEFINES += $(COMPILER_DEFINES)
