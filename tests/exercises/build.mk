$(call test_programs,$(wildcard tests/exercises/test_*.c)): | $(LAB)
