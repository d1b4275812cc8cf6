/* Writes the trace's lines, each with the place in the game that it came from. */
#ifndef MIDP_HOST_TRACER_H
#define MIDP_HOST_TRACER_H

#include <midp/phone.h>
#include <stdio.h>

typedef struct {
    FILE *file;
    bool has_places, has_named_program;
    uintptr_t start, end; /* of the program's code in memory */
    uintptr_t shift;      /* from the addresses in its file */
} MidpTracer;

/* Writes the header. */
void midp_tracer_begin(MidpTracer *tracer, FILE *file, bool has_places);

/* To be called on the stack of the thread that the line comes from. */
void midp_tracer_write(MidpTracer *tracer, const MidpPhone *phone, const char *line);

#endif
