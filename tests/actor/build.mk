$(call test_programs,$(wildcard tests/actor/test_*.c)): $(ACTOR_LIBRARY)
