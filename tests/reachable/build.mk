# The analysis of which methods can be called, on Java and on assembled class files.

REACHABLE_TESTS := $(BUILD)/tests/reachable

$(REACHABLE_TESTS)/calls.jar: $(wildcard tests/reachable/*.java) tests/reachable/manifest.mf $(JAVA_STUBS)
	$(call java_jar,)

$(REACHABLE_TESTS)/test_reachable: private PACKAGES += $(VM_PACKAGES)
$(REACHABLE_TESTS)/test_reachable: $(call objects,tools/midp/common/reachable.c tests/vm/assembler.c \
    tests/vm/class_writer.c) $(VM_LIBRARY) | $(MIDP_COMMAND) $(REACHABLE_TESTS)/calls.jar
