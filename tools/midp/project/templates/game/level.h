/* The level: a map of tiles, and the places where the figures begin. */
#ifndef LEVEL_H
#define LEVEL_H

#include <actor/actor.h>
#include <midp/midp.h>

enum { TILE_SIZE = 8 };
enum { HERO_LETTER = '@', STAR_LETTER = '*' };

typedef struct {
    ActorTileMap map;
    MidpImage *image;
} Level;

MidpStatus level_load(MidpPhone *phone, Level *level);
MidpStatus level_draw(const Level *level, MidpGraphics *g);

/* The letter at a place on the map. */
char level_letter_at(int32_t column, int32_t row);

#endif
