# The measurement behind `make mutants`, on a game with one comparison for each possible result.

MUTANTS_TESTS := $(BUILD)/tests/mutants

$(MUTANTS_TESTS)/game.jar: tests/mutants/Game.java tests/mutants/manifest.mf $(JAVA_STUBS)
	$(call java_jar,)

$(MUTANTS_TESTS)/test_mutants: | $(MIDP_COMMAND) $(MUTANTS_COMMAND) $(MUTANTS_TESTS)/game.jar
