# What `make compat`, `make mutants` and `make translations` share.

SEED ?= 1
EFFORT ?= 100

BATCH_PARTS := $(call objects,tools/dev/common/batch.c) $(MIDP_COMMAND_LIBRARIES) $(MIDP_LIBRARY)

$(BUILD)/objects/tools/dev/common/%.o: private INCLUDES += -Imidp -Itools
