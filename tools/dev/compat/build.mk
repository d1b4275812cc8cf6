# The survey of a folder of JARs. It is a tool for this project, and is not installed.

COMPAT := $(BUILD)/bin/compat
PLAY_TIME ?= 60000
SEED ?= 1

$(BUILD)/objects/tools/dev/compat/%.o: private INCLUDES += -Imidp -Itools
$(BUILD)/objects/tools/dev/compat/%.o: private PACKAGES += libxxhash

$(COMPAT): private PACKAGES += $(MIDP_PACKAGES)
$(COMPAT): $(call objects,$(wildcard tools/dev/compat/*.c) tools/midp/common/random_keys.c) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

.PHONY: compat

compat: ## play each JAR in JARS=folder, and write a table and contact sheets
	@$(call with_packages,) $(MIDP_COMMAND) $(COMPAT)
	@$(COMPAT) -- $(MIDP_COMMAND) $(call quoted_path,JARS) $(BUILD)/compat '$(PLAY_TIME)' '$(SEED)' '$(JOBS)'
