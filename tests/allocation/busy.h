/* A MIDlet that makes one of nearly everything that is not a screen, and shows what came of it. */
#ifndef TESTS_ALLOCATION_BUSY_H
#define TESTS_ALLOCATION_BUSY_H

#include <midp/midp.h>

extern const MidpMidletDescriptor busy_midlet;

#endif
