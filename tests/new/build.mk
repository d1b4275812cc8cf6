# The tests build projects the way the libraries were built, against the build folder.

NEW_SAMPLES := $(BUILD)/tests/new/classes

$(NEW_SAMPLES)/Sample.class: tests/new/Sample.java $(JAVA_STUBS)
	$(call java_classes,$(NEW_SAMPLES))

$(BUILD)/tests/new/test_new: | $(NEW_SAMPLES)/Sample.class
$(BUILD)/tests/new/test_new $(BUILD)/tests/new/test_game: | $(MIDP_COMMAND) \
    $(BUILD)/lib/pkgconfig/midp.pc $(BUILD)/lib/pkgconfig/midp-actor.pc

$(BUILD)/tests/new/test_new: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/objects/tests/new/%.o: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/objects/tests/new/%.o: private DEFINES += $(COMPILER_DEFINES)
