# libmidp-actor: boxes, collision and Actors.

ACTOR_LIBRARY := $(BUILD)/lib/libmidp-actor.a
LIBRARIES += $(ACTOR_LIBRARY)

$(ACTOR_LIBRARY): $(call objects,$(wildcard game/actor/*.c))
	$(archive)
