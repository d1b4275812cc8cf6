$(call test_programs,$(wildcard tests/stubs/test_*.c)): private PACKAGES += $(VM_PACKAGES)
$(call test_programs,$(wildcard tests/stubs/test_*.c)): $(VM_LIBRARY) | $(MIDP_COMMAND)
