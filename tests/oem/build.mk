# The MIDlets that test_midlets runs, compiled against the stubs that have the makers' classes.

OEM_TESTS := $(BUILD)/tests/oem

$(OEM_TESTS)/stubs.jar: $(BUILD)/bin/midp
	@mkdir -p $(@D) && $< stubs --makers $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(OEM_TESTS)/midlets.jar: private JAVA_STUBS = $(OEM_TESTS)/stubs.jar
$(OEM_TESTS)/midlets.jar: $(wildcard tests/oem/java/*.java) tests/java/Probe.java \
    tests/oem/java/manifest.mf $(OEM_TESTS)/stubs.jar
	$(call java_jar,)

$(OEM_TESTS)/test_midlets: private PACKAGES += $(VM_PACKAGES)
$(OEM_TESTS)/test_midlets: $(VM_LIBRARY) | $(OEM_TESTS)/midlets.jar
$(OEM_TESTS)/test_saved_files: | $(OEM_TESTS)/midlets.jar $(BUILD)/bin/midp
