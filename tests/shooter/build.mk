# The shooter's port against its JAR. test_mistakes compiles faulty copies of the port's files.

SHOOTER_TESTS := $(filter $(BUILD)/tests/shooter/%,$(TESTS))

$(SHOOTER_TESTS): | $(MIDP_COMMAND) $(SHOOTER) $(SHOOTER_JAR)

$(BUILD)/objects/tests/shooter/%.o: private DEFINES += $(COMPILER_DEFINES)
