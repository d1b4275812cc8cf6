# `midp collisions` and the overlay, on Java of our own and on the games in C.

COLLISION_TESTS := $(BUILD)/tests/collisions
COLLISION_JARS := $(COLLISION_TESTS)/trials.jar $(COLLISION_TESTS)/scroller.jar

$(COLLISION_TESTS)/trials.jar: $(wildcard tests/collisions/*.java) tests/collisions/manifest.mf $(JAVA_STUBS)
	$(call java_jar,)

$(COLLISION_TESTS)/scroller.jar: $(wildcard tests/collisions/game/*) $(JAVA_STUBS)
	$(call java_jar,)

$(COLLISION_TESTS)/test_%: private PACKAGES += $(VM_PACKAGES)
$(COLLISION_TESTS)/test_report: | $(MIDP_COMMAND) $(LAB) $(COLLISION_JARS) $(BUILD)/tests/reachable/calls.jar
$(COLLISION_TESTS)/test_search: $(call objects,tests/vm/assembler.c tests/vm/class_writer.c) $(VM_LIBRARY) \
    | $(COLLISION_JARS)
$(COLLISION_TESTS)/test_overlay: $(VM_LIBRARY) $(ACTOR_LIBRARY) | $(COLLISION_JARS)
$(COLLISION_TESTS)/test_keys: private PACKAGES += x11
$(COLLISION_TESTS)/test_keys: $(call objects,tests/window/desktop.c) \
    | $(MIDP_COMMAND) $(COLLISION_JARS) $(SHOOTER) $(BUILD)/tests/jar/suite.jar
