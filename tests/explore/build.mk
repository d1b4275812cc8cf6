# The vault is a game whose doors open to the explorer's styles of play. Its JAR also has two MIDlets
# that paint nothing, which a JAD can name.

VAULT := $(BUILD)/tests/explore/vault.jar

$(VAULT): $(wildcard tests/explore/vault/*) $(JAVA_STUBS)
	$(call java_jar,)

$(BUILD)/tests/explore/test_explore: | $(MIDP_COMMAND) $(VAULT)
