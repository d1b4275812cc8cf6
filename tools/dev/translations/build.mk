# The survey of how a folder of JARs translates. It is a tool for this project, and is not installed.

TRANSLATIONS := $(BUILD)/bin/translations
SCRIPT_FOLDER ?= $(BUILD)/compat/scripts
COMPILERS ?= gcc clang
PORT_CFLAGS ?= -O1

$(BUILD)/objects/tools/dev/translations/%.o: private INCLUDES += -Imidp -Itools

$(TRANSLATIONS): private PACKAGES += $(MIDP_PACKAGES) $(VM_PACKAGES)
$(TRANSLATIONS): $(call objects,$(wildcard tools/dev/translations/*.c)) $(BATCH_PARTS)
	$(call link,$(MIDP_LIBRARY))

.PHONY: translations

# The name is in a variable, so that `make -n` does not run the line.
PORT_MAKE := $(MAKE)

translations: ## translate, compile and verify each JAR in JARS=folder
	@$(call with_packages,) $(MIDP_COMMAND) $(TRANSLATIONS) \
	    $(patsubst %,$(BUILD)/lib/pkgconfig/%.pc,midp midp-actor midp-java)
	@$(TRANSLATIONS) -- $(MIDP_COMMAND) '$(PORT_MAKE)' $(call quoted_path,JARS) $(BUILD)/translations \
	    '$(SCRIPT_FOLDER)' '$(COMPILERS)' '$(PORT_CFLAGS)' '$(JOBS)' '$(EFFORT)'
