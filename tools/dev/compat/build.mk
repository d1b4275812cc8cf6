# The survey of a folder of JARs. It is a tool for this project, and is not installed.

COMPAT := $(BUILD)/bin/compat
PLAY_TIME ?= 60000

$(BUILD)/objects/tools/dev/compat/%.o: private INCLUDES += -Imidp -Itools

$(COMPAT): private PACKAGES += $(MIDP_PACKAGES) $(VM_PACKAGES)
$(COMPAT): $(call objects,$(wildcard tools/dev/compat/*.c)) $(BATCH_PARTS)
	$(call link,$(MIDP_LIBRARY))

.PHONY: compat

compat: ## explore each JAR in JARS=folder, and write a table and contact sheets
	@$(call with_packages,) $(MIDP_COMMAND) $(COMPAT)
	@$(COMPAT) -- $(MIDP_COMMAND) $(call quoted_path,JARS) $(BUILD)/compat '$(PLAY_TIME)' '$(SEED)' \
	    '$(JOBS)' '$(EFFORT)'
