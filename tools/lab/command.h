/* The lab as a program, on the desktop and in the web page. */
#ifndef LAB_COMMAND_H
#define LAB_COMMAND_H

int lab_main(int argc, char **argv);

#endif
