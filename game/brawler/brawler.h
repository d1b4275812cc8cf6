/* Goblin Street, a brawler for MIDP 1.0. docs/brawler.md has the rules and a guide to the files. */
#ifndef BRAWLER_BRAWLER_H
#define BRAWLER_BRAWLER_H

#include <midp/midp.h>

extern const MidpMidletDescriptor brawler_midlet;

#endif
