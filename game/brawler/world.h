/* The fight. It knows nothing of screens or clocks, so it is the same on every phone. */
#ifndef BRAWLER_WORLD_H
#define BRAWLER_WORLD_H

#include "fighter.h"

enum {
    LANE_DEPTH = 10, /* fighters whose y differs by less than this can hit each other */
    STRETCH = 320,   /* the length of street that one wave defends */
    WAVE_COUNT = 9,
    WAVES_PER_DISTRICT = 3,
    MAX_MONSTERS = 8,
    MAX_ITEMS = 8,
};

/* What the player asks for in one tick. */
typedef struct {
    int32_t x, y; /* -1, 0 or 1 */
    bool attack_pressed, attack_held;
} Controls;

typedef struct {
    Fighter fighter;
    int32_t chain;         /* attacks in a row that have landed */
    int32_t attack_buffer; /* the time left in which a press still starts an attack */
    int32_t safety;        /* the time left in which he cannot be hit again */
} Hero;

typedef struct {
    bool present;
    Fighter fighter;
    ItemKind loot;
    bool chasing;
    int32_t post;     /* the x about which it patrols */
    int32_t patience; /* the time left before it goes to look for the hero */
    int32_t side;     /* of the hero, from which it means to attack */
    bool circling;    /* it is on its way round him, to that side */
    int32_t rest;     /* the time left before it may attack */
} Monster;

/* The tests that can judge the hero's blows, in the order in which the star key goes through
 * them. */
typedef enum {
    TEST_CENTRE,
    TEST_EDGE,
    TEST_CORNER,
    TEST_OVERLAP,
    TEST_FRAMES, /* the edge test on whole frames, transparent margins and all */
    TEST_BOXES,  /* the edge test on several boxes; the monsters' blows always use it */
    TEST_COUNT
} BlowTest;

/* The boxes that a test sees of one fighter. */
typedef struct {
    ActorBox boxes[MAX_SHAPE_BOXES];
    int32_t count;
} Zone;

/* What became of a blow. The failures are in the order in which they are tested. */
typedef enum {
    BLOW_NOT_ATTACKING,
    BLOW_NO_MONSTER,
    BLOW_MONSTER_DEAD,
    BLOW_OTHER_LANE,
    BLOW_BOXES_APART,
    BLOW_ALREADY_HURT,
    BLOW_LANDED,
} Verdict;

typedef struct {
    Verdict verdict;
    int32_t lane_gap;
    BlowTest test;
    Zone reach, body; /* the hero's, and the monster's */
} Blow;

/* It changes the damage that the hero takes, and nothing else. */
typedef enum { NORMAL, EASY, HARD, DIFFICULTY_COUNT } Difficulty;

typedef enum { FIGHTING, WON, LOST } Result;

typedef struct {
    MidpPhone *phone;
    MidpRandom *random;
    int64_t time;
    Hero hero;
    Monster monsters[MAX_MONSTERS];
    Actor items[MAX_ITEMS]; /* a free one has no animation */
    int32_t wave, entered;  /* the wave, and how many of its monsters have come */
    int32_t score;
    int32_t shake;      /* the time left in which the screen trembles */
    BlowTest blow_test; /* decides the hero's blows */
    Difficulty difficulty;
    Blow last_blow;
    Result result;
    int64_t ended_at;
} World;

/* ---- world.c ---- */

/* Starts a new game. It seeds `random`, so the same keys always give the same game. */
MidpStatus world_begin(World *world, MidpPhone *phone, MidpRandom *random);
MidpStatus world_tick(World *world, Controls controls);

/* From 0 to limit - 1. */
int32_t world_roll(World *world, int32_t limit);

/* The x that the hero cannot pass until this wave is beaten. */
int32_t world_gate(const World *world);

/* The boss, from when he joins the fight until he is removed; otherwise NULL. */
const Monster *world_boss(const World *world);

/* x, y is the middle of the item's bottom edge. */
void item_add(World *world, ItemKind kind, int32_t x, int32_t y);
bool item_can_be_picked_up(const Actor *item);

/* ---- hero.c ---- */

const char *difficulty_name(Difficulty difficulty);
void hero_tick(World *world, Controls controls);
void hero_take_blow(World *world, const Fighter *attacker);

/* ---- monster.c ---- */

/* Puts a monster in a free place. It does nothing, and gives NULL, if there is none. */
MidpStatus monster_add(World *world, Role role, int32_t x, int32_t y, Monster **monster);
void monster_tick(World *world, Monster *monster);
void monster_take_blow(World *world, Monster *monster);
void monster_die(World *world, Monster *monster);
bool monster_is_alive(const Monster *monster);
/* False in the dark half of a dead monster's blink. */
bool monster_is_visible(const Monster *monster);

/* ---- combat.c ---- */

const char *blow_test_name(BlowTest test);

/* Where a fighter's blow counts, and where one counts against it. */
Zone reach_of(const Fighter *fighter, BlowTest test);
Zone body_of(const Fighter *fighter, BlowTest test);

bool zones_meet(Zone reach, Zone body, BlowTest test);

Blow combat_judge_blow(const Fighter *hero, const Fighter *monster, BlowTest test);
/* What the present test says of the nearest monster, at this moment. It changes nothing. */
Blow combat_judge_nearest(const World *world);
bool combat_monster_hits(const Fighter *monster, const Fighter *hero);
/* The ground that the hero's feet cover. */
ActorBox combat_pick_up_box(const Fighter *hero);
bool combat_picks_up(const Fighter *hero, const Actor *item);
void combat_tick(World *world);

#endif
