# The targets for what a JAR holds. Their seeds are the JARs and classes that other tests build.

FUZZ_JARS := $(JAVA_TESTS)/same.jar $(JAVA_TESTS)/phone.jar $(OEM_TESTS)/midlets.jar $(SUITE_JAR) \
    $(SHOOTER_JAR)
fuzz_vm_objects = $(call objects,$(1:%=tests/fuzz/vm/%.c))

$(FUZZ)/unpack: private PACKAGES += $(VM_PACKAGES)
$(FUZZ)/unpack: $(call fuzz_vm_objects,unpack) $(FUZZ_SUPPORT) $(VM_LIBRARY) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

$(FUZZ)/classes: $(FUZZ)/unpack $(FUZZ_JARS)
	@rm -rf $@ && mkdir $@ && $< $@ $(FUZZ_JARS)

$(FUZZ)/collision_classes: $(FUZZ)/unpack $(COLLISION_JARS) $(SHOOTER_JAR)
	@rm -rf $@ && mkdir $@ && $< $@ $(filter %.jar,$^)

$(FUZZ)/class.seeds $(FUZZ)/translate.seeds: $(FUZZ)/classes | $(COLLISION_JARS)
$(FUZZ)/collisions.seeds: $(FUZZ)/collision_classes | $(FUZZ_JARS)
$(call fuzz_programs,class collisions translate): $(call fuzz_vm_objects,play own_jars)
$(FUZZ)/fuzz_class $(FUZZ)/fuzz_collisions $(FUZZ)/fuzz_translate: $(call fuzz_vm_objects,class_mutator)
FUZZ_RUNS_collisions = 40
FUZZ_RUNS_class = 600
FUZZ_RUNS_translate = 600

# Any bytes are a program to it, and packed ones are as good as random.
$(FUZZ)/pieces: $(JAVA_TESTS)/phone.jar
	@rm -rf $@ && mkdir -p $@ && split -b 512 $< $@/

$(FUZZ)/library.seeds: $(FUZZ)/pieces
$(call fuzz_programs,library): $(call fuzz_vm_objects,play catalog driver) \
    $(call objects,tests/vm/assembler.c tests/vm/class_writer.c) | $(JAVA_TESTS)/phone.jar
FUZZ_OPTIONS_library = -max_len=1024 -len_control=0
FUZZ_RUNS_library = 400

$(FUZZ)/jad.seeds: $(wildcard game/*/java/manifest.mf tests/*/java/manifest.mf)
$(call fuzz_programs,jad jar): $(call fuzz_vm_objects,open_jar)
FUZZ_OPTIONS_jad = -max_len=4096
FUZZ_RUNS_jad = 1000

# The samples of `midp check` use what the phone lacks.
$(FUZZ)/later.jar: $(CHECK_SAMPLES)/Game.class tests/java/manifest.mf $(MIDP_COMMAND)
	@mkdir -p $(@D) && $(MIDP_COMMAND) pack $@ tests/java/manifest.mf $(CHECK_SAMPLES)

$(FUZZ)/jar.seeds: $(OEM_TESTS)/midlets.jar $(SUITE_JAR) $(SHOOTER_JAR) $(FUZZ)/later.jar
$(FUZZ)/fuzz_jar: $(call fuzz_vm_objects,jar_mutator)
FUZZ_OPTIONS_jar = -max_len=65536
FUZZ_RUNS_jar = 500
