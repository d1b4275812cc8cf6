/* What the game remembers from one run to the next: the options and the high scores.
 *
 * Each has a record store of its own, with one record. Numbers are big-endian, and a name is a byte
 * for its length and then UTF-8.
 *
 *     "options"   version, difficulty, blow test, 1 if hit boxes are shown
 *     "scores"    version, the last name, a count, and for each: points (4), difficulty, name
 *
 * A record of another version is never changed, so that version finds its own again. */
#ifndef BRAWLER_SAVES_H
#define BRAWLER_SAVES_H

#include "world.h"

enum {
    SCORE_COUNT = 5,
    NAME_LENGTH = 10,                /* in UTF-16 units, */
    NAME_SIZE = 3 * NAME_LENGTH + 1, /* each of which takes up to three bytes */
};

typedef struct {
    Difficulty difficulty;
    BlowTest blow_test;
    bool shows_overlay;
} Options;

typedef struct {
    int32_t points;
    Difficulty difficulty;
    char name[NAME_SIZE];
} Score;

typedef struct {
    char last_name[NAME_SIZE];
    int32_t count;
    Score best[SCORE_COUNT]; /* the highest first */
} Scores;

/* Each gives the defaults if nothing was saved. It gives them too, and returns false, if what was
 * saved cannot be read. */
bool options_load(MidpPhone *phone, Options *options);
bool scores_load(MidpPhone *phone, Scores *scores);

MidpStatus options_save(MidpPhone *phone, const Options *options);
MidpStatus scores_save(MidpPhone *phone, const Scores *scores);

#endif
