/* The fighters' margins and boxes are not here: `midp hitbox` writes them into shapes.c. */
#include "cast.h"

/* clang-format off */
#define STAND_AND_WALK(pace)                                                                       \
    [POSE_STAND] = {ACTOR_STEPS({0, 400}, {1, 400}), .loops = true},                               \
    [POSE_WALK] = {ACTOR_STEPS({2, pace}, {3, pace}, {4, pace}, {5, pace}), .loops = true}

#define HURT_AND_DIE                                                                               \
    [POSE_HURT] = {ACTOR_STEPS({9, 200}, {10, 200})},                                              \
    [POSE_DIE] = {ACTOR_STEPS({11, 200}, {12, 200})},                                              \
    [POSE_LIE] = {ACTOR_STEPS({12, 3000})}

/* The first step of an attack is its wind-up, the last its recovery, and those between strike.
 * The hero's are timed so that each strike of a chain is out when the last one's hurt ends. */
static const ActorAnimation hero_animations[POSE_COUNT] = {
    STAND_AND_WALK(120), HURT_AND_DIE,
    [POSE_ATTACK] = {ACTOR_STEPS({6, 80}, {7, 160}, {8, 120})},
    [POSE_SPECIAL] = {ACTOR_STEPS({13, 120}, {14, 180}, {15, 160})},
    [POSE_CHEER] = {ACTOR_STEPS({16, 600}, {1, 200}), .loops = true},
};
static const ActorAnimation goblin_animations[POSE_COUNT] = {
    STAND_AND_WALK(140), HURT_AND_DIE,
    [POSE_ATTACK] = {ACTOR_STEPS({6, 600}, {7, 160}, {8, 400})},
};
static const ActorAnimation hound_animations[POSE_COUNT] = {
    STAND_AND_WALK(90), HURT_AND_DIE,
    [POSE_ATTACK] = {ACTOR_STEPS({6, 640}, {7, 280}, {8, 700})},
};
static const ActorAnimation skeleton_animations[POSE_COUNT] = {
    STAND_AND_WALK(190), HURT_AND_DIE,
    [POSE_ATTACK] = {ACTOR_STEPS({6, 760}, {7, 160}, {8, 640})},
};
static const ActorAnimation boss_animations[POSE_COUNT] = {
    STAND_AND_WALK(180), HURT_AND_DIE,
    [POSE_ATTACK] = {ACTOR_STEPS({6, 720}, {7, 160}, {8, 800})},
    [POSE_SPECIAL] = {ACTOR_STEPS({13, 800}, {14, 100}, {15, 100}, {14, 100}, {15, 100}, {14, 100},
                                  {15, 100}, {14, 100}, {15, 100}, {10, 1300})},
};

#define SHEET(width, height, role)                                                                 \
    {.frame_width = (width), .frame_height = (height), .has_left_frames = true,                    \
     .frame_count = sizeof role##_shapes / sizeof(ActorShape), .shapes = role##_shapes,            \
     .animations = role##_animations, .animation_count = POSE_COUNT}

const Kind kinds[ROLE_COUNT] = {
    /*                                                 height health speed lunge range damage points */
    [HERO] =     {"hero",     SHEET(48, 48, hero),     40,    100,   72,   0,    0,    10,    0},
    [GOBLIN] =   {"goblin",   SHEET(48, 48, goblin),   32,    100,   38,   30,   28,   9,     100},
    [HOUND] =    {"hound",    SHEET(48, 48, hound),    24,    40,    62,   170,  56,   9,     150},
    [SKELETON] = {"skeleton", SHEET(48, 48, skeleton), 42,    120,   28,   110,  42,   15,    250},
    [BOSS] =     {"boss",     SHEET(80, 64, boss),     56,    300,   34,   20,   44,   20,    2000},
};

static const ActorAnimation item_animations[ITEM_COUNT] = {
    [ITEM_COIN] = {ACTOR_STEPS({2, 120}, {3, 120}, {4, 120}, {5, 120}), .loops = true},
    [ITEM_APPLE] = {ACTOR_STEPS({1, 1000}), .loops = true},
    [ITEM_CHICKEN] = {ACTOR_STEPS({0, 1000}), .loops = true},
    [ITEM_SPARK] = {ACTOR_STEPS({6, 40}, {7, 80}, {8, 80})},
};

/* What can be picked up has a box where it touches the ground. */
#define ON_THE_GROUND {.margins = {2, 10, 2, 0}}
static const ActorShape item_shapes[12] = {
    ON_THE_GROUND, ON_THE_GROUND, ON_THE_GROUND, ON_THE_GROUND, ON_THE_GROUND, ON_THE_GROUND,
};

const ActorSheet item_sheet = {
    .frame_width = ICON_SIZE, .frame_height = ICON_SIZE, .frame_count = 12, .shapes = item_shapes,
    .animations = item_animations, .animation_count = ITEM_COUNT,
};
/* clang-format on */
