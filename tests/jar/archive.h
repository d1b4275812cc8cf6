/* Makes JARs for the tests, in the working directory. */
#ifndef TESTS_JAR_ARCHIVE_H
#define TESTS_JAR_ARCHIVE_H

#include "support/process.h"
#include "support/rig.h"

#include <zip.h>

#define MIDP_RUN "'" BUILD_FOLDER "/bin/midp' run "
#define SUITE BUILD_FOLDER "/tests/jar/suite.jar"
#define MIDLET "javax/microedition/midlet/MIDlet"

/* `manifest` may be NULL. */
zip_t *begin_jar(const char *path, const char *manifest);
void add_bytes(zip_t *jar, const char *name, const void *bytes, size_t size);
void add_text(zip_t *jar, const char *name, const char *text);
/* A class with no members. */
void add_class(zip_t *jar, const char *name, const char *super_name, bool is_abstract);
void end_jar(zip_t *jar);

/* With the one MIDlet class game/Main. */
void write_game(const char *path, const char *manifest);

/* Changes a file wherever it holds the bytes of `from`, which it must. */
void patch(const char *path, const void *from, const void *to, size_t size);

#endif
