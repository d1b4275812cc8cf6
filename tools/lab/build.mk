# The collision lab. All but main.c is a library, which the tests link too.

include tools/lab/exercises/build.mk

LAB := $(BUILD)/bin/lab
LAB_LIBRARIES := $(BUILD)/lib/liblab.a $(BUILD)/lib/libmidp-actor.a
LAB_SOURCES := $(filter-out %/main.c,$(wildcard tools/lab/*.c tools/lab/lessons/*.c))
INSTRUMENT := $(BUILD)/tools/instrument
PROGRAMS += $(LAB)

# The functions that the lab shows, by the name of their file.
shown_box := has_point actor_box_has_point actor_box_hits_corners actor_box_hits_edges \
    actor_box_hits_centres actor_box_overlaps
shown_circle := is_within actor_circle_overlaps actor_circle_overlaps_box
shown_compound := edges_overlap actor_compound_overlaps
shown_grid := overlap test_run test_row test_small_boxes actor_grid_pairs
shown_mask := actor_mask_overlaps
shown_response := actor_box_push_out actor_box_overlaps
shown_sweep := actor_time_is_before span_of actor_sweep_edges actor_box_sweep
shown_tiles := actor_tiles_sweep actor_tiles_slide
shown_examples := naive_corners_both_ways naive_halved_centres hits_in_lane \
    naive_circles_as_squares naive_grown_box naive_tile_by_tile actor_box_push_out actor_box_overlaps \
    naive_end_of_move naive_push_from_centre naive_overlaps_in_32_bits every_pair in_one_cell \
    naive_one_cell_each naive_margins naive_ends
LAB_COPIES := $(patsubst %,$(BUILD)/generated/lab/%.c,box circle compound grid mask response \
    sweep tiles examples)

define instrument
@mkdir -p $(@D)
$(call say,TRACE)$(INSTRUMENT) $< '$(shown_$(basename $(@F)))' >$@
endef

$(INSTRUMENT): $(call objects,$(wildcard tools/lab/instrument/*.c))
	$(call link,)

$(BUILD)/generated/lab/%.c: game/actor/%.c $(INSTRUMENT) tools/lab/build.mk
	$(instrument)

$(BUILD)/generated/lab/examples.c: tools/lab/examples.c $(INSTRUMENT) tools/lab/build.mk
	$(instrument)

$(call objects,$(LAB_COPIES)): private INCLUDES += -Itools/lab -Igame/actor
$(call objects,tools/lab/panel.c): private INCLUDES += -Imidp

$(BUILD)/lib/liblab.a: $(call objects,$(LAB_SOURCES) $(LAB_COPIES))
	$(archive)

$(LAB): private PACKAGES += $(MIDP_PACKAGES)
$(LAB): $(call objects,tools/lab/main.c) $(EXERCISE_OBJECTS) $(LAB_LIBRARIES) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

.PHONY: lab lab-pictures

lab: ## install what is missing, then open the collision lab with the options in ARGS
	@$(call with_packages,) $(LAB)
	@$(LAB) $(ARGS)

lab-pictures: $(LAB) ## redraw the tutorial's pictures in docs/pictures
	@sh tools/lab/pictures.sh $(LAB) docs/pictures
