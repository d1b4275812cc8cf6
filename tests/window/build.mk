# The window's tests run the probe, a MIDlet that prints what reaches it, and look at it through X.

WINDOW_PROBE := $(BUILD)/tests/window/probe/probe

$(BUILD)/objects/tests/window/%.o: private PACKAGES += x11
$(BUILD)/tests/window/test_%: private PACKAGES += x11

$(WINDOW_PROBE): $(call objects,tests/window/probe/probe.c) $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

$(addprefix $(BUILD)/tests/window/test_,codes config live restart typing x_errors): | $(WINDOW_PROBE)
$(BUILD)/tests/window/test_restart: | $(MIDP_COMMAND) $(BUILD)/tests/jar/suite.jar
