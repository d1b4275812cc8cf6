/* The shooter's classes as structs. Each C file is the port of the Java file of the same name, and
 * the Actor module stands in for Actor.java. */
#ifndef SHOOTER_H
#define SHOOTER_H

#include <actor/actor.h>
#include <midp/midp.h>
#include <midp/watch.h>

enum { SIZE = 16, ENEMIES = 6, SHOTS = 3 };

/* The frames in figures.png. Each is the first of two. */
enum { SAUCER = 2, ROCK = 4, BLAST = 6 };
enum { GONE = 0 };

extern const ActorSheet figure_sheet;

typedef struct {
    Actor actor; /* the superclass */
    int32_t kind, armour, drift, age;
} Enemy;

MidpStatus enemy_init(Enemy *enemy, MidpPhone *phone);
MidpStatus enemy_launch(Enemy *enemy, int32_t kind, int32_t x, int32_t drift);
MidpStatus enemy_move(Enemy *enemy, int32_t pace, int32_t sky_width);
MidpStatus enemy_damage(Enemy *enemy, int32_t amount);

typedef struct {
    int32_t width, height;
    Actor ship;
    Enemy enemies[ENEMIES];
    Actor shots[SHOTS];
    MidpRandom *random;
    int32_t score, lives, steps, reload;
    int32_t speed; /* in quarters of a pixel */
} World;

MidpStatus world_init(World *world, MidpPhone *phone, int32_t width, int32_t height);
void world_reset(World *world);
bool world_is_flying(const Actor *shot);
MidpStatus world_step(World *world, int32_t direction, bool firing);

typedef struct {
    int32_t best;
    int16_t games;
} Scores;

void scores_load(Scores *scores, MidpPhone *phone);
void scores_add(Scores *scores, MidpPhone *phone, int32_t score);

typedef struct {
    MidpPhone *phone;
    MidpCanvas *canvas; /* the superclass */
    MidpImage *figures, *shot;
    World world;
    Scores scores;
    MidpThread *runner;
    int32_t direction;
    bool firing;
} Sky;

MidpStatus sky_init(Sky *sky, MidpPhone *phone);

#endif
