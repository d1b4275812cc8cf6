/* libFuzzer's hooks, for the targets whose inputs random changes would nearly always spoil. */
#ifndef TESTS_FUZZ_VM_MUTATOR_H
#define TESTS_FUZZ_VM_MUTATOR_H

#include <stddef.h>
#include <stdint.h>

/* Each changes the data in place, and returns its new size. The first is libFuzzer's own. */
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

#endif
