# How Java sources become a JAR, against our own stubs:
#
#     $(BUILD)/game.jar: $(wildcard game/*.java game/art/*) game/manifest.mf $(JAVA_STUBS)
#     	$(call java_jar,game/art)

ECJ ?= ecj
JAVA ?= java
JAVA_STUBS := $(BUILD)/java/midp-1.0.jar

# Class files as the compilers of the time wrote them, with jsr and ret for `finally`.
JAVA_TARGET = 1.1

# It keeps its date unless the API has changed, so that a change to the C compiles no Java.
$(JAVA_STUBS): $(BUILD)/bin/midp
	@mkdir -p $(@D) && $< stubs $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

# $(call java_classes,FOLDER): compiles the prerequisites' .java files into an empty folder. The
# options for ecj's own Java suit so short a run.
define java_classes
@rm -rf $(1) && mkdir -p $(1)
$(call say,ECJ)JAVA_ARGS='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' $(ECJ) -nowarn -encoding UTF-8 \
    -source 1.3 -target $(JAVA_TARGET) -bootclasspath $(JAVA_STUBS) -classpath $(JAVA_STUBS) \
    -d $(1) $(filter %.java,$^)
endef

# $(call java_jar,FOLDERS): the same, packed with the .mf prerequisite as the manifest, and with the
# resources in those folders.
define java_jar
$(call java_classes,$@.classes)
@$(BUILD)/bin/midp pack $@ $(filter %.mf,$^) $@.classes $(1) && rm -r $@.classes
endef
