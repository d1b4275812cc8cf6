# These tests examine the build itself, so they need all of it, and to know how it was compiled.

PROJECT_TESTS := $(filter $(BUILD)/tests/project/%,$(TESTS))

$(PROJECT_TESTS): | $(call objects,$(filter-out $(WASM_ONLY_SOURCES),$(shell find midp game -name '*.c'))) $(LIBRARIES) $(PROGRAMS)
$(BUILD)/tests/project/test_install: | $(SHOOTER_JAR)

$(BUILD)/objects/tests/project/%.o: private DEFINES += $(COMPILER_DEFINES)
