/* Valid programs that between them run every instruction, many in ways that no compiler writes. */
#ifndef TESTS_VM_SAMPLES_H
#define TESTS_VM_SAMPLES_H

typedef struct {
    const char *source, *outcome;
} Sample;

enum { SAMPLE_COUNT = 42 };

extern const Sample samples[SAMPLE_COUNT];

#endif
