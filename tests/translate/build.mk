# The tests build translated projects the way the libraries were built, against the build folder.

TRANSLATE_PETS := $(BUILD)/tests/translate/pets
TRANSLATE_LACKS := $(BUILD)/tests/translate/lacks

$(TRANSLATE_PETS)/Pets.class: private JAVA_STUBS = $(BUILD)/tests/oem/stubs.jar
$(TRANSLATE_PETS)/Pets.class: tests/translate/Pets.java $(BUILD)/tests/oem/stubs.jar
	$(call java_classes,$(TRANSLATE_PETS))

$(TRANSLATE_LACKS)/Lacks.class: private JAVA_STUBS = $(BUILD)/tests/oem/stubs.jar
$(TRANSLATE_LACKS)/Lacks.class: tests/translate/Lacks.java $(BUILD)/tests/oem/stubs.jar
	$(call java_classes,$(TRANSLATE_LACKS))

$(BUILD)/tests/translate/test_command: | $(MIDP_COMMAND) $(SHOOTER_JAR) $(TRANSLATE_PETS)/Pets.class \
    $(TRANSLATE_LACKS)/Lacks.class \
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
$(TRANSLATED)/alone.jar: $(patsubst %,tests/java/same/%.java,Accessors EvaluationOrder NeededChecks UnseenPaths) \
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

# The MIDlets of java/, each for a handset with the classes that it uses.

$(TRANSLATED)/midlets.jar: private JAVA_STUBS = $(BUILD)/tests/oem/stubs.jar
$(TRANSLATED)/midlets.jar: $(wildcard tests/translate/java/*) tests/java/Probe.java $(SHOOTER_ART) \
    $(BUILD)/tests/oem/stubs.jar
	$(call java_jar,game/shooter/art)

$(eval $(call translation,$(TRANSLATED)/nokia,$(TRANSLATED)/midlets.jar,--midlet 1 --device nokia-7210))
$(eval $(call translation,$(TRANSLATED)/samsung,$(TRANSLATED)/midlets.jar,--midlet 2 --device samsung-x100))
$(eval $(call translation,$(TRANSLATED)/litter,$(TRANSLATED)/midlets.jar,--midlet 3 --device generic))

$(TRANSLATED)/test_library: private PACKAGES += $(VM_PACKAGES)
$(TRANSLATED)/test_library: $(MIDP_COMMAND_LIBRARIES) | $(patsubst %,$(TRANSLATED)/%/game,nokia samsung litter)

# The shooter, as a program and as a part of test_rewind.

$(eval $(call translation,$(TRANSLATED)/shooter,$(SHOOTER_JAR),))
$(eval $(call translation,$(TRANSLATED)/linked,$(SHOOTER_JAR),))

$(TRANSLATED)/test_shooter: | $(TRANSLATED)/shooter/game $(TRANSLATED)/nokia/whole.c

$(TRANSLATED)/linked/whole.o: private TRANSLATED_CFLAGS += -Dmain=shooter_main
$(call objects,tests/translate/java_main.c): private DEFINES += -Dmidp_main_program=run_trial
$(call objects,tests/translate/java_main.c): midp/java/main.c | $(BUILD)/packages-found
	$(compile)

$(TRANSLATED)/test_rewind: $(TRANSLATED)/linked/whole.o $(call objects,tests/translate/java_main.c) \
    $(JAVA_LIBRARY)

$(BUILD)/tests/project/test_dependencies: | $(TRANSLATED)/shooter/whole.o $(TRANSLATED)/same/whole.o

# It assembles a JAR, and builds the project with its own Makefile.
$(TRANSLATED)/test_bytecode: $(call objects,tests/vm/assembler.c tests/vm/class_writer.c) $(VM_LIBRARY) | \
    $(MIDP_COMMAND) $(patsubst %,$(BUILD)/lib/pkgconfig/%.pc,midp midp-actor midp-java)

$(TRANSLATED)/test_survey: | $(BUILD)/bin/translations $(MIDP_COMMAND) $(SHOOTER_JAR) $(JAVA_TESTS)/phone.jar \
    $(patsubst %,$(BUILD)/lib/pkgconfig/%.pc,midp midp-actor midp-java)
