# The Java programs that test_programs runs, and what the host's Java makes of those in same/.

JAVA_TESTS := $(BUILD)/tests/java
SAME_SOURCES := $(wildcard tests/java/same/*.java)
JAVA_TEST_RESOURCES := $(wildcard tests/java/resources)
JAVA_TEST_COMMON := $(wildcard tests/java/*.java) tests/java/manifest.mf $(JAVA_STUBS) \
    $(if $(JAVA_TEST_RESOURCES),$(shell find $(JAVA_TEST_RESOURCES)))

$(JAVA_TESTS)/same-cldc.jar: private JAVA_TARGET = cldc1.1
# It also keeps the names of local variables, which the translator then uses.
$(JAVA_TESTS)/same-cldc.jar: private override ECJ += -g
$(JAVA_TESTS)/same.jar $(JAVA_TESTS)/same-cldc.jar: $(SAME_SOURCES) $(JAVA_TEST_COMMON)
	$(call java_jar,$(JAVA_TEST_RESOURCES))

$(JAVA_TESTS)/phone.jar: $(wildcard tests/java/phone/*.java) $(JAVA_TEST_COMMON)
	$(call java_jar,$(JAVA_TEST_RESOURCES))

# The host is given the phone's encodings, language and time zone.
$(JAVA_TESTS)/same.txt: $(JAVA_TESTS)/same.jar
	$(call say,JAVA)$(JAVA) -Dfile.encoding=ISO-8859-1 -Dsun.stdout.encoding=UTF-8 \
	    -Dstdout.encoding=UTF-8 -Duser.language=en -Duser.country=US -Duser.timezone=GMT \
	    -cp $< Program $(basename $(notdir $(SAME_SOURCES))) >$@

$(JAVA_TESTS)/test_programs: private PACKAGES += $(VM_PACKAGES)
$(JAVA_TESTS)/test_programs: $(VM_LIBRARY) | $(addprefix $(JAVA_TESTS)/,same.txt same-cldc.jar phone.jar)

$(JAVA_TESTS)/test_port: private PACKAGES += $(VM_PACKAGES)
$(JAVA_TESTS)/test_port: $(VM_LIBRARY) | $(JAVA_TESTS)/phone.jar

$(JAVA_TESTS)/test_trace: | $(JAVA_TESTS)/phone.jar $(BUILD)/bin/midp
