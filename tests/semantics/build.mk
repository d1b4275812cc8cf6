# What the host's Java prints, given the phone's encoding, language and time zone.

$(BUILD)/tests/semantics/java.txt: tests/semantics/Semantics.java
	@mkdir -p $(@D)
	$(call say,JAVA)$(JAVA) -Dfile.encoding=ISO-8859-1 -Duser.language=en -Duser.country=US \
	    -Duser.timezone=GMT $< >$@

$(BUILD)/tests/semantics/test_same_as_java: | $(BUILD)/tests/semantics/java.txt
