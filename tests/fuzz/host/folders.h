/* Folders inside a target's own. */
#ifndef TESTS_FUZZ_HOST_FOLDERS_H
#define TESTS_FUZZ_HOST_FOLDERS_H

/* Makes it, or else removes the files in it. */
void make_empty_folder(const char *name);

#endif
