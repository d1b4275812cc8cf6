# The walker is a tiny game in Java, and its port, which makes mistakes when it is asked to.

WALKER := $(BUILD)/tests/verify/walker/walker

$(WALKER).jar: tests/verify/walker/Walker.java tests/verify/walker/manifest.mf $(JAVA_STUBS)
	$(call java_jar,)

$(WALKER): $(call objects,tests/verify/walker/walker.c) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

$(BUILD)/objects/tests/verify/test_verify.o: private DEFINES += $(COMPILER_DEFINES)

$(BUILD)/tests/verify/test_random_keys: $(call objects,tools/midp/common/random_keys.c)
$(BUILD)/tests/verify/test_diff: | $(MIDP_COMMAND)
$(BUILD)/tests/verify/test_verify: | $(MIDP_COMMAND) $(WALKER) $(WALKER).jar \
    $(BUILD)/lib/pkgconfig/midp.pc

# The clues are games that throw and that draw from fields, and a port that crashes.

CLUES := $(BUILD)/tests/verify/clues

$(CLUES)/clues.jar: $(wildcard tests/verify/clues/*.java) tests/verify/clues/manifest.mf \
    $(JAVA_STUBS)
	$(call java_jar,)

$(CLUES)/crasher: $(call objects,tests/verify/clues/crasher.c) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

$(BUILD)/tests/verify/test_report: | $(MIDP_COMMAND) $(CLUES)/clues.jar $(CLUES)/crasher \
    $(WALKER) $(WALKER).jar
