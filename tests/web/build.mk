# The tests of the web page. Each test_NAME.ts is a program for Node's test runner.

WEB_TESTS := $(patsubst %.ts,$(WEB)/node/%.mjs,$(wildcard tests/web/test_*.ts))
WEB_TEST_JAR := $(BUILD)/tests/web/games.jar

$(WEB_TEST_JAR): $(wildcard tests/web/java/*) $(JAVA_STUBS)
	$(call java_jar,)

.PHONY: test-web run-web-tests

test-web: ## install what is missing, then test the page in Chromium, or in BROWSER_COMMAND=firefox
	@$(call with_packages,java web $(if $(BROWSER_COMMAND),,browser)) run-web-tests

run-web-tests: $(WEB_PAGE) $(WEB_TESTS) $(WEB_TEST_JAR) $(PROGRAMS) \
    $(BUILD)/tests/java/same.jar $(BUILD)/tests/java/phone.jar
	@BUILD='$(BUILD)' BROWSER_COMMAND='$(BROWSER_COMMAND)' node --enable-source-maps --test \
	    --test-concurrency=$(JOBS) --test-reporter=spec $(WEB_TESTS)
