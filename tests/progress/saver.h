/* Builds of the game in java/Saver.java, played by the real command in a scratch folder. */
#ifndef TESTS_PROGRESS_SAVER_H
#define TESTS_PROGRESS_SAVER_H

#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"

#define PROGRESS BUILD_FOLDER "/tests/progress/"
#define MIDP_RUN "'" BUILD_FOLDER "/bin/midp' run "
#define BRIEFLY " --headless --time 300 --saves saves "
#define PORT "'" PROGRESS "port'" BRIEFLY
/* Precedes the variables of disk/disk.c. */
#define SPOILED_DISK "env LD_PRELOAD='" PROGRESS "disk.so' "

/* Packs a JAR whose saves are marked with that letter. What it is made of stays in the folder of
 * that letter. `version` may be followed by more lines of the manifest, which then come first. */
void make_build(const char *jar, char letter, const char *version);

/* Enters a scratch folder that has game.jar, build A, with its first save. */
void begin_with_a_save(void);

/* Writes game.jad, with those properties. */
void set_properties(const char *lines);

/* Starts the JAR with those options, and lets it save as it quits. It has to find the save of that
 * build and number, such as "A1", whole; or for NULL no save. */
Outcome expect_save(const char *jar_and_options, const char *save);

/* Restores the file that follows "--restore-saves " in a message. */
void restore_as_told(const char *message);

#endif
