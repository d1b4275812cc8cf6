#include "files/shell.h"

#include <stdio.h>
#include <stdlib.h>

void enter_folder_with_game(void)
{
    char path[8192];
    snprintf(path, sizeof path, BUILD_FOLDER "/bin:%s", getenv("PATH"));
    setenv("PATH", path, 1);
    setenv("TESTS", SOURCE_FOLDER "/tests", 1);
    setenv("BUILT", BUILD_FOLDER "/tests", 1);
    enter_scratch_folder();
    expect_status(0, "cp \"$BUILT/files/reader.jar\" game.jar");
}
