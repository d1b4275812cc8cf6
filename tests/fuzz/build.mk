# Each fuzz_NAME.c is a libFuzzer target, linked with support/. A build.mk below this folder adds:
#
#     $(FUZZ)/NAME.seeds: FILES     seeds, beside those in seeds/NAME/ and kept/NAME/
#     $(FUZZ)/NAME.seeds: private SEED_FOLDERS = FOLDERS      and every file in these
#     $(call fuzz_programs,NAME): OBJECTS                     what else it is linked with
#     FUZZ_OPTIONS_NAME = -max_len=4096                       libFuzzer's options
#     FUZZ_RUNS_NAME = 500                                    how many inputs the short pass tries

FUZZ := $(BUILD)/tests/fuzz
FUZZ_TARGETS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_SUPPORT := $(BUILD)/lib/libfuzz-support.a
FUZZ_RUNS := 2000
fuzz_programs = $(1:%=$(FUZZ)/fuzz_%) $(1:%=$(FUZZ)/replay_%)

$(FUZZ_SUPPORT): $(call objects,$(wildcard tests/fuzz/support/*.c))
	$(archive)

$(BUILD)/objects/tests/fuzz/%.o $(FUZZ)/fuzz_% $(FUZZ)/replay_%: private PACKAGES += $(VM_PACKAGES)
$(FUZZ)/fuzz_%: private override LDFLAGS += -fsanitize=fuzzer

define fuzz_rules
$(call fuzz_programs,$(1)): $(call objects,tests/fuzz/fuzz_$(1).c) $(FUZZ_SUPPORT) \
    $(MIDP_COMMAND_LIBRARIES) $(MIDP_LIBRARY) | $(FUZZ)/$(1).seeds
	$$(call link,$(MIDP_LIBRARY))

$(FUZZ)/replay_$(1): $(call objects,tests/fuzz/replay_$(1).c tests/support/suite.c tests/support/process.c)

$(call objects,tests/fuzz/replay_$(1).c): private DEFINES += -DFUZZ_TARGET='"$(1)"'
$(call objects,tests/fuzz/replay_$(1).c): tests/fuzz/replay.c | $(BUILD)/packages-found
	$$(compile)

$(FUZZ)/$(1).seeds: $(wildcard tests/fuzz/seeds/$(1)/* tests/fuzz/kept/$(1)/*)
	$$(call say,SEEDS)sh tests/fuzz/gather.sh $$@ $$^ $$(SEED_FOLDERS)
endef
$(foreach target,$(FUZZ_TARGETS),$(eval $(call fuzz_rules,$(target))))

TESTS += $(FUZZ_TARGETS:%=$(FUZZ)/replay_%)
build-tests: $(FUZZ_TARGETS:%=$(FUZZ)/replay_%)

.PHONY: fuzz run-fuzz fuzz-briefly run-fuzz-briefly $(FUZZ_TARGETS:%=run-fuzz-briefly-%)

# Some shells keep a SECONDS of their own in the environment.
TARGETS = $(FUZZ_TARGETS)
SECONDS = 600

fuzz: ## fuzz each of TARGETS="names" for SECONDS=600, with libFuzzer and the sanitizers
	@$(call with_packages,test sanitize) run-fuzz CC=clang BUILD=$(BUILD)/fuzz \
	    CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link'

# $(call run_fuzzer,NAME,CORPUS,OPTIONS)
run_fuzzer = sh tests/fuzz/run.sh $(FUZZ) $(1) $(2) $(FUZZ_OPTIONS_$(1)) $(3)

# Quick inputs are preferred, which the short pass cannot do and stay repeatable.
FUZZ_AT_LENGTH = -max_total_time=$(SECONDS) -entropic_scale_per_exec_time=1

run-fuzz: $(TARGETS:%=$(FUZZ)/fuzz_%)
	@status=0; $(foreach name,$(TARGETS), \
	    $(call run_fuzzer,$(name),corpus,$(FUZZ_AT_LENGTH)) || status=1;) exit $$status

fuzz-briefly: ## try the same few inputs on each fuzz target
	@$(call with_packages,test sanitize) run-fuzz-briefly $(SANITIZED)

run-fuzz-briefly: $(TARGETS:%=run-fuzz-briefly-%)

$(FUZZ_TARGETS:%=run-fuzz-briefly-%): run-fuzz-briefly-%: $(FUZZ)/fuzz_%
	@rm -rf $(FUZZ)/$*.brief
	@$(call run_fuzzer,$*,brief,-seed=1 -reload=0 -runs=$(or $(FUZZ_RUNS_$*),$(FUZZ_RUNS)))
