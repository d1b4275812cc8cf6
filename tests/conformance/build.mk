# The API walk runs the compiler, and the PngSuite checksums are zlib's.

$(BUILD)/objects/tests/conformance/%.o: private DEFINES += $(COMPILER_DEFINES)
$(BUILD)/objects/tests/conformance/%.o $(BUILD)/tests/conformance/%: private PACKAGES += zlib
$(BUILD)/tests/conformance/test_java_api: $(VM_LIBRARY)
$(BUILD)/tests/conformance/test_counterparts: $(MIDP_COMMAND_LIBRARIES)
