# The tests build translated projects the way the libraries were built, against the build folder.

TRANSLATE_PETS := $(BUILD)/tests/translate/pets

$(TRANSLATE_PETS)/Pets.class: private JAVA_STUBS = $(BUILD)/tests/oem/stubs.jar
$(TRANSLATE_PETS)/Pets.class: tests/translate/Pets.java $(BUILD)/tests/oem/stubs.jar
	$(call java_classes,$(TRANSLATE_PETS))

$(BUILD)/tests/translate/test_command: | $(MIDP_COMMAND) $(SHOOTER_JAR) $(TRANSLATE_PETS)/Pets.class \
    $(patsubst %,$(BUILD)/lib/pkgconfig/%.pc,midp midp-actor midp-java)

$(BUILD)/tests/translate/test_command: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/objects/tests/translate/%.o: private PACKAGES += $(VM_PACKAGES)
$(BUILD)/objects/tests/translate/%.o: private DEFINES += $(COMPILER_DEFINES)

# ---- Translated JARs, each as one translation unit ----

TRANSLATED := $(BUILD)/tests/translate

# The programs of tests/java. `make test` and `make sanitize` so cover two compilers at two levels.
TRANSLATED_PROGRAMS := same same-cldc alone phone

# The translator refuses one of the MIDlets, as test_programs shows.
$(TRANSLATED)/phone.jar: $(filter-out %/AbusedCollections.java,$(wildcard tests/java/phone/*.java)) \
    $(JAVA_TEST_COMMON)
	$(call java_jar,$(JAVA_TEST_RESOURCES))

# What one class may do, the translator assumes of the whole game. Among all the other programs,
# these would keep checks and temporaries that they must keep for reasons of their own.
$(TRANSLATED)/alone.jar: $(patsubst %,tests/java/same/%.java,EvaluationOrder NeededChecks) \
    $(JAVA_TEST_COMMON)
	$(call java_jar,)

$(eval $(call translation,$(TRANSLATED)/alone,$(TRANSLATED)/alone.jar,))
$(eval $(call translation,$(TRANSLATED)/same,$(JAVA_TESTS)/same.jar,))
$(eval $(call translation,$(TRANSLATED)/same-cldc,$(JAVA_TESTS)/same-cldc.jar,))
$(eval $(call translation,$(TRANSLATED)/phone,$(TRANSLATED)/phone.jar,))

$(TRANSLATED)/same/whole.o: private TRANSLATED_CFLAGS += -O2
$(TRANSLATED)/same-cldc/whole.o $(TRANSLATED)/phone/whole.o: private TRANSLATED_CFLAGS += -O0
$(TRANSLATED_PROGRAMS:%=$(TRANSLATED)/%/whole.o): private TRANSLATED_CFLAGS += -Djava_main=choose_program
$(TRANSLATED_PROGRAMS:%=$(TRANSLATED)/%/game): $(call objects,tests/translate/harness/choose_program.c)

$(TRANSLATED)/test_programs: $(call objects,tests/java/programs.c) | $(JAVA_TESTS)/same.txt \
    $(JAVA_TESTS)/phone.jar $(TRANSLATED_PROGRAMS:%=$(TRANSLATED)/%/game)
