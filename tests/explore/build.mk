# The vault is a game whose doors open to the explorer's styles of play. Its JAR also has two MIDlets
# that paint nothing, which a JAD can name. The other game does more on a Nokia.

EXPLORE_TESTS := $(BUILD)/tests/explore

$(EXPLORE_TESTS)/vault.jar: $(wildcard tests/explore/vault/*) $(JAVA_STUBS)
	$(call java_jar,)

$(EXPLORE_TESTS)/makers.jar: private JAVA_STUBS = $(BUILD)/tests/oem/stubs.jar
$(EXPLORE_TESTS)/makers.jar: $(wildcard tests/explore/makers/*) $(BUILD)/tests/oem/stubs.jar
	$(call java_jar,)

$(EXPLORE_TESTS)/test_explore: private PACKAGES += $(VM_PACKAGES)
$(EXPLORE_TESTS)/test_explore: $(call objects,tests/vm/assembler.c tests/vm/class_writer.c) $(VM_LIBRARY) \
    | $(MIDP_COMMAND) $(EXPLORE_TESTS)/vault.jar $(EXPLORE_TESTS)/makers.jar
