/* The figures of the game. A sheet says how a picture in res/ is cut into frames. */
#ifndef SHEETS_H
#define SHEETS_H

#include <actor/actor.h>

enum { HERO_STAND, HERO_RUN, HERO_JUMP }; /* the animations of hero_sheet */
enum { STAR_SPIN };                       /* and of star_sheet */

extern const ActorSheet hero_sheet, star_sheet;

#endif
