HOST_FUZZ_TARGETS := script trace store config sound tones drawing

$(call fuzz_programs,$(HOST_FUZZ_TARGETS)): $(call objects,$(wildcard tests/fuzz/host/*.c))

$(FUZZ)/script.seeds: $(wildcard tests/java/phone/*.keys) tests/saves/fixtures/format-1.keys
$(FUZZ)/trace.seeds: tests/verify/fixtures/format-1.trace
$(FUZZ)/store.seeds: private SEED_FOLDERS = tests/saves/fixtures/format-1
$(FUZZ)/config.seeds: $(wildcard tests/window/*.config)
$(FUZZ)/drawing.seeds: $(wildcard game/shooter/art/*.png tests/java/resources/images/*.png) \
    $(addprefix game/brawler/art/,mono/ground.png small/items.png)

# Most inputs are refused, and the messages would fill the log.
FUZZ_OPTIONS_script = -close_fd_mask=3 -max_len=2048
FUZZ_OPTIONS_store = -close_fd_mask=3 -max_len=1024
FUZZ_OPTIONS_config = -close_fd_mask=3 -max_len=6000 -len_control=10
FUZZ_OPTIONS_trace = -max_len=20000 -len_control=10
FUZZ_OPTIONS_sound = -max_len=1024
FUZZ_OPTIONS_tones = -max_len=1100
FUZZ_OPTIONS_drawing = -max_len=1024

FUZZ_RUNS_store = 500
