/* The Java programs in same/ and phone/, and what they must print. PROGRAM=Name, or a pattern,
 * picks some of them. */
#ifndef TESTS_JAVA_PROGRAMS_H
#define TESTS_JAVA_PROGRAMS_H

typedef struct {
    char name[256];
    char keys[1024]; /* the path of its key script; empty if it has none */
    char *expected;  /* for the caller to free */
} TestProgram;

/* `folder` is "same" or "phone". */
int count_programs(const char *folder);

/* A Program in same/ must print what it prints on the host's Java. */
TestProgram same_program(int index);
TestProgram same_program_named(const char *name);

/* A MIDlet in phone/ must print NAME.expected, and is given NAME.keys if there is one. */
TestProgram phone_program(int index);

/* Judges a run that left what the program printed in output.txt, and the rest in errors.txt. */
void assert_printed(const TestProgram *program, const char *way, int status);

#endif
