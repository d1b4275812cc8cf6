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

# $(call java_jar,FOLDERS): the prerequisites' .java files and .mf manifest, and the resources in
# those folders. The options for ecj's own Java halve the time of so short a run.
define java_jar
@rm -rf $@.classes && mkdir -p $@.classes
$(call say,ECJ)JAVA_ARGS='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' $(ECJ) -nowarn -encoding UTF-8 \
    -source 1.3 -target $(JAVA_TARGET) -bootclasspath $(JAVA_STUBS) -classpath $(JAVA_STUBS) \
    -d $@.classes $(filter %.java,$^)
@$(BUILD)/bin/midp pack $@ $(filter %.mf,$^) $@.classes $(1) && rm -r $@.classes
endef
