# Measures how many planted mistakes `midp verify` catches. It is not installed.

MUTANTS_COMMAND := $(BUILD)/bin/mutants
MUTANTS ?= 15
CHANGE ?= negate

$(BUILD)/objects/tools/dev/mutants/%.o: private INCLUDES += -Imidp -Itools
$(BUILD)/objects/tools/dev/mutants/%.o: private PACKAGES += $(VM_PACKAGES) libxxhash

$(MUTANTS_COMMAND): private PACKAGES += $(MIDP_PACKAGES) $(VM_PACKAGES)
$(MUTANTS_COMMAND): $(call objects,$(wildcard tools/dev/mutants/*.c)) $(BATCH_PARTS)
	$(call link,$(MIDP_LIBRARY))

.PHONY: mutants

mutants: ## change one comparison at a time in each JAR in JARS=folder, and count what midp verify catches
	@$(call with_packages,) $(MIDP_COMMAND) $(MUTANTS_COMMAND)
	@$(MUTANTS_COMMAND) --count '$(MUTANTS)' --change '$(CHANGE)' --seed '$(SEED)' --effort '$(EFFORT)' \
	    -- $(MIDP_COMMAND) $(call quoted_path,JARS) $(BUILD)/mutants
