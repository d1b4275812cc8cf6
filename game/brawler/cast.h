/* Who and what is in the game: sheets, animations, boxes and strengths.
 *
 * Lengths are pixels of the large art, whichever art is shown, and times are milliseconds. */
#ifndef BRAWLER_CAST_H
#define BRAWLER_CAST_H

#include <actor/actor.h>

/* What a fighter is doing, which is also the number of its animation. */
typedef enum {
    POSE_STAND,
    POSE_WALK,
    POSE_ATTACK,
    POSE_SPECIAL, /* the hero's kick and the boss's charge */
    POSE_HURT,
    POSE_DIE,
    POSE_LIE,
    POSE_CHEER,
    POSE_COUNT
} Pose;

typedef enum { HERO, GOBLIN, HOUND, SKELETON, BOSS, ROLE_COUNT } Role;

typedef struct {
    const char *name; /* of its picture */
    ActorSheet sheet;
    int32_t height;
    int32_t health;
    int32_t speed;       /* of its walk, in pixels a second */
    int32_t lunge_speed; /* while it strikes */
    int32_t range;       /* from how far it starts an attack */
    int32_t damage;
    int32_t points;
} Kind;

extern const Kind kinds[ROLE_COUNT];

/* From the large art, by `make shapes`. */
enum { MAX_SHAPE_BOXES = 4 };
extern const ActorShape hero_shapes[17], goblin_shapes[13], hound_shapes[13], skeleton_shapes[13],
    boss_shapes[16];

/* The animations of items.png. */
typedef enum { ITEM_NONE, ITEM_COIN, ITEM_APPLE, ITEM_CHICKEN, ITEM_SPARK, ITEM_COUNT } ItemKind;

/* Its frames that are not animated. */
enum { ICON_GO = 9, ICON_HERO = 10, ICON_BOSS = 11, ICON_SIZE = 16 };

extern const ActorSheet item_sheet;

#endif
