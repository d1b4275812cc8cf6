# How a JAR becomes a program by way of `midp translate`, for the tests and the benchmark:
#
#     $(eval $(call translation,FOLDER,GAME.jar,OPTIONS))
#
# makes the project in FOLDER, compiles all of its C to FOLDER/whole.o, and links FOLDER/game.

# A user's warnings, and the flags of the package midp-java. A target may add to them.
TRANSLATED_CFLAGS = -std=c11 -Wall -Wextra $(STRICTNESS) -Imidp/include -fwrapv -fno-strict-aliasing \
    $(CPPFLAGS) $(CFLAGS)

# A build for another processor names the command of this machine.
TRANSLATOR := $(BUILD)/bin/midp

# The old program stays until it is linked again. Every target here is secondary, so make would not
# miss one that a test only runs.
define translation
$(1)/whole.c: $(2) $(TRANSLATOR) tools/dev/scripts/whole.sh
	@mkdir -p $(1) && find $(1) -mindepth 1 -maxdepth 1 ! -name game -exec rm -rf {} +
	$$(call say,TRANSLATE)$(TRANSLATOR) translate $(2) $(1) $(3) >/dev/null
	@sh tools/dev/scripts/whole.sh $(1)

$(1)/whole.o: $(1)/whole.c $(wildcard midp/include/midp/*.h)
	$$(call say,CC)$$(CC) $$(TRANSLATED_CFLAGS) -I$(1)/build -c $$< -o $$@

$(1)/game: private PACKAGES += $(MIDP_PACKAGES)
$(1)/game: $(1)/whole.o $(JAVA_LIBRARY) $(ACTOR_LIBRARY) $(MIDP_LIBRARY)
	$$(call link,$(MIDP_LIBRARY))
endef
