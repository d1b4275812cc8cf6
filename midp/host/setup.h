/* What the options and the key script settle between them before a run. */
#ifndef MIDP_HOST_SETUP_H
#define MIDP_HOST_SETUP_H

#include "host/options.h"
#include "host/script/script.h"

/* main.c: what midp_main_program does once it has read the options. The key script is read only if
 * `given->script` is NULL. */
int midp_main_run(const MidpOptions *given);

/* A C program drops from a script the options that only choose how a JAR is run. */
void midp_setup_drop_jar_options(const MidpOptions *options, MidpScript *script);

/* Does that, and gives the program's recorded options the script's values, which last as long as
 * the script. One that the program lacks, or that the command line contradicts, is printed as an
 * error. */
bool midp_setup_take_options(const MidpOptions *options, MidpScript *script);

/* Fills in the device and the Canvas size. A recording plays on the phone that it was made on, so
 * an option that says otherwise is printed as an error. */
bool midp_setup_take_header(MidpOptions *options, const MidpScript *script);

int64_t midp_setup_start_date(const MidpOptions *options, const MidpScript *script);
MidpRunLimits midp_setup_limits(const MidpOptions *options, const MidpScript *script);

#endif
