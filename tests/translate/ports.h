/* The translated games that build.mk makes, as words for the shell. */
#ifndef TESTS_TRANSLATE_PORTS_H
#define TESTS_TRANSLATE_PORTS_H

#define TRANSLATED BUILD_FOLDER "/tests/translate/"

#define MIDP "'" BUILD_FOLDER "/bin/midp'"
#define PORT(name) "'" TRANSLATED name "/game'"

#endif
