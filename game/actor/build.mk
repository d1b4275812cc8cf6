# libmidp-actor: boxes, collision and Actors.

ACTOR_LIBRARY := $(BUILD)/lib/libmidp-actor.a
LIBRARIES += $(ACTOR_LIBRARY)

ACTOR_SOURCES := $(wildcard game/actor/*.c game/actor/overlay/*.c)

$(ACTOR_LIBRARY): $(call objects,$(ACTOR_SOURCES))
	$(archive)

# The tests keep their plain sources, and overlay/ has the versions that also tell the overlay.
ACTOR_TEST_SOURCES := $(filter-out %/actor.c %/walk.c,$(wildcard game/actor/*.c))
$(call objects,$(ACTOR_TEST_SOURCES)): private INCLUDES += -include game/actor/overlay/plain_names.h
$(call objects,$(ACTOR_TEST_SOURCES)): game/actor/overlay/plain_names.h
