# Checks of the web page that take real games, or real time.

.PHONY: web-compare web-bench

web-compare: ## explore each JAR in JARS=folder, and compare its hashes natively and as WebAssembly
	@$(call with_packages,web) $(MIDP_COMMAND) $(WEB)/midp.wasm $(WEB)/node/tools/dev/web/compare.mjs
	@BUILD='$(BUILD)' node $(WEB)/node/tools/dev/web/compare.mjs $(call quoted_path,JARS) '$(or $(EFFORT),3)'

web-bench: ## measure the page's start and pace in a browser, also with the JARs in ARGS
	@$(call with_packages,java web browser) $(WEB_PAGE) $(WEB)/node/tools/dev/web/bench.mjs
	@BUILD='$(BUILD)' node $(WEB)/node/tools/dev/web/bench.mjs $(ARGS)
