$(call test_programs,$(wildcard tests/lab/test_*.c)): $(LAB_LIBRARIES)
$(BUILD)/tests/lab/test_options: | $(LAB)
$(BUILD)/tests/lab/test_instrument: | $(INSTRUMENT)
$(call objects,tests/lab/test_listings.c): private DEFINES += $(COMPILER_DEFINES)
