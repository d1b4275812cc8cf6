# The exercises. The lab carries the files of handout/, and `lab --exercises` writes them out.

HANDOUT := tools/lab/exercises/handout
HANDOUT_FILES := $(sort $(wildcard $(HANDOUT)/*.[ch] $(HANDOUT)/*.md $(HANDOUT)/*.sh \
    $(HANDOUT)/checker/*.[ch] $(HANDOUT)/checker/edition $(HANDOUT)/checker/exercises/*.c))
EXERCISE_OBJECTS := $(call objects,tools/lab/exercises/handout.c $(BUILD)/generated/handout_files.c)

$(BUILD)/generated/handout_files.c: $(HANDOUT_FILES)
	$(call embed,handout_files,$(HANDOUT))
