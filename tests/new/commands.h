/* The starts of shell commands: midp from the build folder, and make with the build's compiler. */
#ifndef TESTS_NEW_COMMANDS_H
#define TESTS_NEW_COMMANDS_H

#define MIDP "'" BUILD_FOLDER "/bin/midp' "
#define MAKE                                                                                       \
    "MAKEFLAGS= $(command -v gmake || command -v make) -s CC='" BUILD_CC "' "                      \
    "CFLAGS='" BUILD_CFLAGS " -O0 -Werror' "

#endif
