/* A MIDlet with one of each screen, which prints whatever its listeners hear. */
#ifndef TESTS_SCREENS_SAMPLER_SAMPLER_H
#define TESTS_SCREENS_SAMPLER_SAMPLER_H

#include <midp/midp.h>

extern const MidpMidletDescriptor sampler_midlet;

#endif
