/* Seeded choices and printing, as in java/Twin.java, so that a test can print what Java did. */
#ifndef TESTS_STREAMS_TWIN_H
#define TESTS_STREAMS_TWIN_H

#include "support/process.h"
#include "support/rig.h"

#define TWIN_FOLDER BUILD_FOLDER "/tests/streams"
#define RUN_TWIN "'" BUILD_FOLDER "/bin/midp' run '" TWIN_FOLDER "/twin.jar' --headless"

/* ASSERT_OK for calls that are made thousands of times: Check records every assertion. */
#define MUST(call) must_succeed(call, __LINE__)
void must_succeed(MidpStatus status, int line);

enum { WORD_COUNT = 10 };
const char *word(int32_t index);

int32_t pick(int32_t count);
int32_t number(void);

/* Enters a scratch folder, starts the choices anew, and opens a phone. */
MidpPhone *twin_begin(void);
/* The same, for comparing with a JAR: an exception is said with its own class and message. */
MidpPhone *twin_begin_exact(void);

void say(int64_t value);
void say_string(const char *string);
void say_thrown(MidpStatus status);
/* The exception if there is one, or else the value. */
void say_outcome(MidpStatus status, int64_t value);

/* Compares all that has been said with the output of a shell command. */
void assert_said(const char *command);
/* Compares it with what that MIDlet of twin.jar prints, and the exceptions in their traces too. */
void assert_same_as_jar(int midlet);

#endif
