/* What the hero and the monsters have in common: an Actor that stands on the street. */
#ifndef BRAWLER_FIGHTER_H
#define BRAWLER_FIGHTER_H

#include "cast.h"

/* The game moves in ticks, which divide every animation's steps. A position is kept in hundredths
 * of a pixel, so a speed in pixels a second is also the distance for one tick. */
enum { TICK = 10, FINE = 1000 / TICK };

/* x runs along the street, and y from the pavement, at 0, toward the player. */
enum { STREET_DEPTH = 48 };

enum { LEFTWARD = -1, RIGHTWARD = 1 };

typedef struct {
    Role role;
    Actor actor;
    int32_t fine_x, fine_y; /* of the point between its feet */
    int32_t health;
    int32_t recoil; /* its speed along the street as a blow throws it back */
} Fighter;

static inline int32_t clamp(int32_t value, int32_t min, int32_t max)
{
    return value < min ? min : value > max ? max : value;
}

MidpStatus fighter_init(Fighter *fighter, MidpPhone *phone, Role role, int32_t x, int32_t y);

int32_t fighter_x(const Fighter *fighter);
int32_t fighter_y(const Fighter *fighter);

/* Moves for one tick at these speeds, without leaving the street's depth. */
void fighter_move(Fighter *fighter, int32_t speed_x, int32_t speed_y);
void fighter_keep_between(Fighter *fighter, int32_t left, int32_t right);

/* Moves as above, walking or standing to match. */
void fighter_walk(Fighter *fighter, int32_t speed_x, int32_t speed_y);

/* LEFTWARD or RIGHTWARD. Only the sign of `direction` counts, and 0 changes nothing. */
int32_t fighter_direction(const Fighter *fighter);
void fighter_face(Fighter *fighter, int32_t direction);

Pose fighter_pose(const Fighter *fighter);
void fighter_start(Fighter *fighter, Pose pose);

/* Drops whatever it was doing, and reels back at that speed. */
void fighter_hurt(Fighter *fighter, int32_t recoil);

/* Lets one tick pass for the animation and the recoil. */
void fighter_advance(Fighter *fighter);

typedef enum { NOT_ATTACKING, WINDING_UP, STRIKING, RECOVERING } AttackPhase;

AttackPhase fighter_attack_phase(const Fighter *fighter);

#endif
