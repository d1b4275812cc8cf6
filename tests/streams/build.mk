# The Java originals of these tests, and what the host's Java prints for two of them.

STREAM_TESTS := $(BUILD)/tests/streams

$(STREAM_TESTS)/twin.jar: $(wildcard tests/streams/java/*) $(JAVA_STUBS)
	$(call java_jar)

$(STREAM_TESTS)/%.txt: $(STREAM_TESTS)/twin.jar
	$(call say,JAVA)$(JAVA) -cp $< Twin $* >$@

$(STREAM_TESTS)/test_streams: | $(STREAM_TESTS)/streams.txt $(BUILD)/bin/midp
$(STREAM_TESTS)/test_collections: | $(STREAM_TESTS)/vectors.txt $(BUILD)/bin/midp
$(STREAM_TESTS)/test_saves $(STREAM_TESTS)/test_failures: | $(STREAM_TESTS)/twin.jar $(BUILD)/bin/midp
