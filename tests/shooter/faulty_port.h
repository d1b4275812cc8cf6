/* Builds the shooter's port, as ./port, with changed copies of some of its files. */
#ifndef TESTS_SHOOTER_FAULTY_PORT_H
#define TESTS_SHOOTER_FAULTY_PORT_H

#include <stdio.h>

/* `file` is a path in game/. The caller frees the text. */
char *read_game_source(const char *file);

/* Opens a file of the same name in the working directory, for the caller to write and close. */
FILE *create_copy(const char *file);

/* Each C file in the working directory takes the place of the libraries' object. */
void build_port_from_copies(void);

#endif
