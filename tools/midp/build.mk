# The midp command. All but main.c is a library, which the tests link too.

MIDP_COMMAND := $(BUILD)/bin/midp
MIDP_COMMAND_SOURCES := $(filter-out %/main.c,$(wildcard tools/midp/*.c tools/midp/*/*.c tools/midp/*/*/*.c))
MIDP_COMMAND_LIBRARIES := $(BUILD)/lib/libmidp-command.a $(VM_LIBRARY)
PROGRAMS += $(MIDP_COMMAND)

$(BUILD)/objects/tools/midp/%.o: private INCLUDES += -Imidp
$(BUILD)/objects/tools/midp/%.o: private PACKAGES += $(VM_PACKAGES) libxxhash
# The launcher calls nothing of SDL's, but the window's painter takes its rectangles.
$(BUILD)/objects/tools/midp/launcher/%.o $(BUILD)/objects/tools/midp/run/run.o: private PACKAGES += sdl2

PROJECT_TEMPLATES := $(BUILD)/generated/project_templates.c

$(PROJECT_TEMPLATES): $(sort $(shell find tools/midp/project/templates -type f))
	$(call embed,project_templates,tools/midp/project/templates)

$(BUILD)/lib/libmidp-command.a: $(call objects,$(MIDP_COMMAND_SOURCES) $(PROJECT_TEMPLATES))
	$(archive)

$(MIDP_COMMAND): private PACKAGES += $(MIDP_PACKAGES) $(VM_PACKAGES)
$(MIDP_COMMAND): $(call objects,tools/midp/main.c) $(MIDP_COMMAND_LIBRARIES) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))
