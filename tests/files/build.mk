# reader.jar reads one of its entries in the way that its JAD asks for.

READER_JAR := $(BUILD)/tests/files/reader.jar

$(READER_JAR): $(wildcard tests/files/java/*) $(MIDP_COMMAND)
	@mkdir -p $(@D) && $(MIDP_COMMAND) stubs --makers $@.stubs
	@rm -rf $@.classes && mkdir $@.classes
	$(call say,ECJ)$(ECJ) -nowarn -source 1.3 -target 1.1 -bootclasspath $@.stubs \
	    -classpath $@.stubs -d $@.classes $(filter %.java,$^)
	@cp docs/pictures/point.png $@.classes/picture.png
	@cp docs/pictures/edges.png $@.classes/Thumbs.db
	@$(MIDP_COMMAND) pack $@ $(filter %.mf,$^) $@.classes && rm -r $@.classes $@.stubs

$(call test_programs,$(wildcard tests/files/test_*.c)): | $(MIDP_COMMAND) $(READER_JAR)
$(BUILD)/tests/files/test_overwriting: | $(COMPAT) $(BRAWLER)
$(BUILD)/tests/files/test_overwriting $(BUILD)/tests/files/test_stale_trace: | \
    $(BUILD)/tests/verify/walker/walker $(BUILD)/tests/verify/walker/walker.jar
