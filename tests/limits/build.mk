# suite.jar and the clinger are games that misbehave. Each JAD picks how the JAR's game ends.

LIMITS := $(BUILD)/tests/limits

$(LIMITS)/suite.jar: $(wildcard tests/limits/java/*) $(JAVA_STUBS)
	$(call java_jar,)

$(LIMITS)/%.jad: | $(LIMITS)/suite.jar
	@printf 'MIDlet-Jar-URL: suite.jar\nEnding: $*\n' >$@

$(LIMITS)/clinger: private PACKAGES += $(MIDP_PACKAGES)
$(LIMITS)/clinger: $(call objects,tests/limits/clinger/main.c) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

$(LIMITS)/test_endings: private PACKAGES += x11
$(LIMITS)/test_endings: $(call objects,tests/window/desktop.c) | $(MIDP_COMMAND) $(LIMITS)/clinger \
    $(patsubst %,$(LIMITS)/%.jad,sleeps spins throws)
$(LIMITS)/test_memory: | $(MIDP_COMMAND) $(BRAWLER) $(LIMITS)/suite.jar
