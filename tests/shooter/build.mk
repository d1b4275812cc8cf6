# The shooter's port against its JAR. Two of the tests compile faulty copies of the port's files.

SHOOTER_TESTS := $(filter $(BUILD)/tests/shooter/%,$(TESTS))

$(SHOOTER_TESTS): | $(MIDP_COMMAND) $(SHOOTER) $(SHOOTER_JAR)
$(BUILD)/tests/shooter/test_collision: $(call objects,tools/dev/mutants/verdict.c)

$(BUILD)/objects/tests/shooter/%.o: private DEFINES += $(COMPILER_DEFINES)
