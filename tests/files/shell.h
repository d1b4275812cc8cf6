/* Shell commands in a scratch folder, with the built programs on the PATH. */
#ifndef TESTS_FILES_SHELL_H
#define TESTS_FILES_SHELL_H

#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"

/* The folder holds game.jar, a copy of reader.jar. */
void enter_folder_with_game(void);

#endif
