# suite.jar holds a MIDlet for each way that a run can go. The window's tests use it too.

SUITE_JAR := $(BUILD)/tests/jar/suite.jar

$(SUITE_JAR): $(wildcard tests/jar/java/*) $(JAVA_STUBS)
	$(call java_jar,)

$(BUILD)/objects/tests/jar/%.o: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/tests/jar/test_%: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/tests/jar/test_loading $(BUILD)/tests/jar/test_handset $(BUILD)/tests/jar/test_zip: $(VM_LIBRARY)
$(BUILD)/tests/jar/test_zip: | $(MIDP_COMMAND)
$(BUILD)/tests/jar/test_handset: | $(MIDP_COMMAND) $(SUITE_JAR)
$(BUILD)/tests/jar/test_run $(BUILD)/tests/window/test_jars: | $(MIDP_COMMAND) $(SUITE_JAR)
$(BUILD)/tests/jar/test_compat: | $(MIDP_COMMAND) $(SUITE_JAR) $(COMPAT)

DRAWING_CLASS := $(BUILD)/tests/jar/screens/Drawing.class

$(DRAWING_CLASS): tests/jar/screens/Drawing.java $(JAVA_STUBS)
	$(call java_classes,$(@D))

$(BUILD)/tests/jar/test_handset: | $(DRAWING_CLASS)

UNRULY_CLASS := $(BUILD)/tests/jar/unruly/OddOddOdd.class

$(UNRULY_CLASS): tests/jar/unruly/OddOddOdd.java $(JAVA_STUBS)
	$(call java_classes,$(@D))

$(BUILD)/tests/jar/test_unruly: | $(MIDP_COMMAND) $(UNRULY_CLASS)
