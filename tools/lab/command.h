/* The lab as a program, on the desktop and in the web page. */
#ifndef LAB_COMMAND_H
#define LAB_COMMAND_H

/* Carries out --exercises, and returns the exit status. */
typedef int LabExerciseWriter(const char *program, const char *folder);

/* With no writer there is no --exercises, and the program need not carry their files. */
int lab_main(int argc, char **argv, LabExerciseWriter *write_exercises);

#endif
