# The linker hands each of the library's allocations to the test, which refuses one of them.

$(BUILD)/tests/allocation/test_refusals: private override LDFLAGS += \
    -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=aligned_alloc
$(BUILD)/tests/allocation/test_refusals: $(call objects,tests/screens/sampler/sampler.c)
