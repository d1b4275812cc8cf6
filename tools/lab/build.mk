# The collision lab. All but main.c is a library, which the tests link too.

include tools/lab/exercises/build.mk

LAB := $(BUILD)/bin/lab
LAB_LIBRARIES := $(BUILD)/lib/liblab.a $(BUILD)/lib/libmidp-actor.a
LAB_SOURCES := $(filter-out %/main.c,$(wildcard tools/lab/*.c tools/lab/lessons/*.c))
INSTRUMENT := $(BUILD)/tools/instrument
PROGRAMS += $(LAB)

LAB_LISTINGS := $(filter-out %/Types.java,$(sort $(wildcard tools/lab/listings/*.java)))
LAB_COPIES := $(BUILD)/generated/lab/listings.c

$(INSTRUMENT): $(call objects,$(wildcard tools/lab/instrument/*.c))
	$(call link,)

$(LAB_COPIES): $(LAB_LISTINGS) $(INSTRUMENT)
	@mkdir -p $(@D)
	$(call say,TRACE)$(INSTRUMENT) $(LAB_LISTINGS) >$@

# The listings are Java, in which an int that overflows wraps round.
$(call objects,$(LAB_COPIES)): private DEFINES += -fwrapv
$(call objects,$(LAB_COPIES)): private INCLUDES += -Itools/lab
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
