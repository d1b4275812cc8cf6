$(call test_programs,$(wildcard tests/hitbox/test_*.c)): $(MIDP_COMMAND_LIBRARIES) | $(MIDP_COMMAND)
$(BUILD)/objects/tests/hitbox/%.o: private DEFINES += $(COMPILER_DEFINES)
