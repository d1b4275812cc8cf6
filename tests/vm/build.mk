VM_TESTS := $(call test_programs,$(wildcard tests/vm/test_*.c))

$(VM_TESTS): private PACKAGES += $(VM_PACKAGES)
$(VM_TESTS): $(VM_LIBRARY)
