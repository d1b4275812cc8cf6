/* Collision tests beside SDL2 and Chipmunk. */
#include "dev/bench/bench.h"

#include <SDL_rect.h>
#include <actor/box.h>
#include <actor/grid.h>
#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- A crowd of boxes that bounce around a square world ---- */

typedef struct {
    int32_t dx, dy;
} Velocity;

/* Every contender has its own copy of the same crowd. */
typedef struct {
    int32_t count, world_size;
    ActorBox *boxes;
    Velocity *velocities;
    uint64_t pairs, checksum; /* of all the pairs so far, in whatever order they came */
} Crowd;

enum { PIXELS_PER_BOX = 40 * 40, TOP_SPEED = 2 };

static int32_t random_in(uint64_t *seed, int32_t low, int32_t high)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int32_t)(*seed >> 33) % (high - low + 1);
}

/* A box of 8 to 24 pixels, with its corner in a square of `world_size`. */
static ActorBox random_box(uint64_t *seed, int32_t world_size)
{
    ActorBox box;
    box.x = random_in(seed, 0, world_size - 1);
    box.y = random_in(seed, 0, world_size - 1);
    box.w = random_in(seed, 8, 24);
    box.h = random_in(seed, 8, 24);
    return box;
}

/* False if memory runs out. Free the crowd either way. */
static bool crowd_create(Crowd *crowd, int32_t count)
{
    *crowd = (Crowd){.count = count,
                     .world_size = 1,
                     .boxes = calloc((size_t)count, sizeof *crowd->boxes),
                     .velocities = calloc((size_t)count, sizeof *crowd->velocities)};
    if (!crowd->boxes || !crowd->velocities)
        return false;
    while (crowd->world_size * crowd->world_size < count * PIXELS_PER_BOX)
        crowd->world_size++;
    uint64_t seed = 1;
    for (int32_t i = 0; i < count; i++) {
        crowd->boxes[i] = random_box(&seed, crowd->world_size);
        crowd->velocities[i].dx = random_in(&seed, -TOP_SPEED, TOP_SPEED);
        crowd->velocities[i].dy = random_in(&seed, -TOP_SPEED, TOP_SPEED);
    }
    return true;
}

static void crowd_free(Crowd *crowd)
{
    free(crowd->boxes);
    free(crowd->velocities);
}

static void bounce(int32_t *position, int32_t *speed, int32_t world_size)
{
    if (*position + *speed < 0 || *position + *speed >= world_size)
        *speed = -*speed;
    *position += *speed;
}

static void crowd_move(Crowd *crowd)
{
    for (int32_t i = 0; i < crowd->count; i++) {
        bounce(&crowd->boxes[i].x, &crowd->velocities[i].dx, crowd->world_size);
        bounce(&crowd->boxes[i].y, &crowd->velocities[i].dy, crowd->world_size);
    }
}

/* The pair is scrambled before it is added, so that two mistakes do not cancel out. The grid has to
 * call this through a pointer, so it is not inlined in Chipmunk's callback either. */
__attribute__((noinline)) static void crowd_note_pair(void *data, int32_t first, int32_t second)
{
    Crowd *crowd = data;
    uint64_t mixed = ((uint64_t)first << 32 | (uint64_t)second) * UINT64_C(0x9e3779b97f4a7c15);
    crowd->checksum += (mixed ^ mixed >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
    crowd->pairs++;
}

/* ---- One overlap test ----
 *
 * There are more pairs than a processor can learn the answers of. Both contenders are called in
 * their libraries, as a game would call them: neither is inlined. */

/* In a world of this size, about half of the pairs overlap. */
enum { PAIRS = 1 << 16, WORLD_SIZE = 32, ROUNDS = 101 };

typedef struct {
    ActorBox boxes[PAIRS][2];
    SDL_Rect rects[PAIRS][2];
    bool our_answers[PAIRS], sdl_answers[PAIRS];
} BoxPairs;

static bool test_with_ours(void *data)
{
    BoxPairs *pairs = data;
    for (int i = 0; i < PAIRS; i++)
        pairs->our_answers[i] = actor_box_overlaps(pairs->boxes[i][0], pairs->boxes[i][1]);
    return true;
}

static bool test_with_sdl(void *data)
{
    BoxPairs *pairs = data;
    for (int i = 0; i < PAIRS; i++)
        pairs->sdl_answers[i] = SDL_HasIntersection(&pairs->rects[i][0], &pairs->rects[i][1]);
    return true;
}

static void make_pairs(BoxPairs *pairs)
{
    uint64_t seed = 1;
    for (int i = 0; i < PAIRS; i++) {
        for (int side = 0; side < 2; side++) {
            ActorBox box = random_box(&seed, WORLD_SIZE);
            pairs->boxes[i][side] = box;
            pairs->rects[i][side] = (SDL_Rect){box.x, box.y, box.w, box.h};
        }
    }
}

static bool bench_one_test(void)
{
    BoxPairs *pairs = calloc(1, sizeof *pairs);
    if (!pairs) {
        perror("bench");
        return false;
    }
    make_pairs(pairs);
    Contender contenders[] = {{test_with_ours, pairs, 0}, {test_with_sdl, pairs, 0}};
    bool agree = race(contenders, COUNT(contenders), ROUNDS) &&
                 memcmp(pairs->our_answers, pairs->sdl_answers, sizeof(bool[PAIRS])) == 0;
    free(pairs);
    if (!agree) {
        fputs("bench: actor_box_overlaps and SDL_HasIntersection disagree\n", stderr);
        return false;
    }

    double ours = contenders[0].seconds * 1e9 / PAIRS, sdl = contenders[1].seconds * 1e9 / PAIRS;
    printf("%-36s %9s %9s\n", "Collision", "midp", "SDL2");
    printf("%-36s %9.1f %9.1f %18.1fx", "One overlap test, ns", ours, sdl, sdl / ours);
    print_at_least(sdl / ours, 2, "x");
    return true;
}

/* ---- Chipmunk's two broad phases on their own, without bodies, shapes or a space ---- */

/* With a cell size, Chipmunk's spatial hash; without, its tree. */
typedef struct {
    int cell_size, slots_per_box;
    int frames_ahead; /* how far the tree stretches a box along its path, to refile it less often */
} Tuning;

typedef struct Chipmunk Chipmunk;

typedef struct {
    const ActorBox *box;
    const Chipmunk *owner;
} Object;

struct Chipmunk {
    Crowd *crowd;
    Tuning tuning;
    cpSpatialIndex *index;
    Object objects[];
};

/* For Chipmunk, boxes that touch collide, so it is given the last pixel inside each edge. */
static cpBB bounds_of(void *object)
{
    ActorBox box = *((Object *)object)->box;
    return cpBBNew(box.x, box.y, box.x + box.w - 1, box.y + box.h - 1);
}

/* The tree looks a tenth of a unit of time ahead. */
static cpVect velocity_of(void *data)
{
    const Object *object = data;
    const Chipmunk *owner = object->owner;
    Velocity velocity = owner->crowd->velocities[object - owner->objects];
    return cpvmult(cpv(velocity.dx, velocity.dy), 10.0 * owner->tuning.frames_ahead);
}

/* Chipmunk offers candidates. They get the same final test as the grid's. */
static cpCollisionID test_pair(void *a, void *b, cpCollisionID id, void *data)
{
    Crowd *crowd = data;
    const ActorBox *one = ((Object *)a)->box, *other = ((Object *)b)->box;
    if (actor_box_overlaps(*one, *other)) {
        int32_t i = (int32_t)(one - crowd->boxes), j = (int32_t)(other - crowd->boxes);
        crowd_note_pair(crowd, i < j ? i : j, i < j ? j : i);
    }
    return id;
}

static Chipmunk *chipmunk_create(Crowd *crowd, Tuning tuning)
{
    Chipmunk *chipmunk = malloc(sizeof *chipmunk + (size_t)crowd->count * sizeof(Object));
    if (!chipmunk)
        return NULL;
    chipmunk->crowd = crowd;
    chipmunk->tuning = tuning;
    int slots = tuning.slots_per_box * crowd->count;
    chipmunk->index = tuning.cell_size ? cpSpaceHashNew(tuning.cell_size, slots, bounds_of, NULL)
                                       : cpBBTreeNew(bounds_of, NULL);
    if (tuning.frames_ahead)
        cpBBTreeSetVelocityFunc(chipmunk->index, velocity_of);
    for (int32_t i = 0; i < crowd->count; i++) {
        chipmunk->objects[i] = (Object){&crowd->boxes[i], chipmunk};
        cpSpatialIndexInsert(chipmunk->index, &chipmunk->objects[i], (cpHashValue)i);
    }
    if (!tuning.cell_size)
        cpBBTreeOptimize(chipmunk->index);
    return chipmunk;
}

static void chipmunk_free(Chipmunk *chipmunk)
{
    if (chipmunk)
        cpSpatialIndexFree(chipmunk->index);
    free(chipmunk);
}

static void chipmunk_find_pairs(Chipmunk *chipmunk)
{
    cpSpatialIndexReindexQuery(chipmunk->index, test_pair, chipmunk->crowd);
}

/* ---- All the pairs in a crowd: the grid, beside Chipmunk in each of several tunings ---- */

/* The tree's work comes in bursts, so a round is many frames. */
enum { FRAMES = 16, TARGET_COUNT = 10000 };

static const Tuning tunings[] = {
    {32, 4, 0}, {48, 2, 0}, {48, 4, 0}, {64, 4, 0}, {0, 0, 8}, {0, 0, 12}, {0, 0, 16}, {0, 0, 24},
};

/* The runners are one for each tuning, and then the grid. */
enum { GRID = COUNT(tunings), RUNNERS };

typedef struct {
    Crowd crowd;
    Chipmunk *chipmunk;
    int32_t *grid_memory;
} Runner;

static bool run_frames(void *data)
{
    Runner *runner = data;
    Crowd *crowd = &runner->crowd;
    for (int frame = 0; frame < FRAMES; frame++) {
        crowd_move(crowd);
        if (runner->chipmunk)
            chipmunk_find_pairs(runner->chipmunk);
        else
            actor_grid_pairs(crowd->boxes, crowd->count, runner->grid_memory,
                             ACTOR_GRID_WORDS(crowd->count), crowd_note_pair, crowd);
    }
    return true;
}

static bool create_runners(Runner *runners, int32_t count)
{
    bool is_ready = true;
    for (int i = 0; i < RUNNERS && is_ready; i++)
        is_ready = crowd_create(&runners[i].crowd, count);
    for (int i = 0; i < GRID && is_ready; i++) {
        runners[i].chipmunk = chipmunk_create(&runners[i].crowd, tunings[i]);
        is_ready = runners[i].chipmunk != NULL;
    }
    runners[GRID].grid_memory = calloc(ACTOR_GRID_WORDS(count), sizeof(int32_t));
    if (is_ready && runners[GRID].grid_memory)
        return true;
    fprintf(stderr, "bench: no memory for %d boxes\n", count);
    return false;
}

static void free_runners(Runner *runners)
{
    for (int i = 0; i < RUNNERS; i++) {
        chipmunk_free(runners[i].chipmunk);
        free(runners[i].grid_memory);
        crowd_free(&runners[i].crowd);
    }
}

static bool found_the_same_pairs(const Runner *runners)
{
    const Crowd *ours = &runners[GRID].crowd;
    for (int i = 0; i < GRID; i++) {
        const Crowd *theirs = &runners[i].crowd;
        if (theirs->pairs != ours->pairs || theirs->checksum != ours->checksum) {
            fprintf(stderr, "bench: of %d boxes, the grid's %llu pairs are not Chipmunk's %llu\n",
                    ours->count, (unsigned long long)ours->pairs,
                    (unsigned long long)theirs->pairs);
            return false;
        }
    }
    return true;
}

static double microseconds_a_frame(const Contender *contender)
{
    return contender->seconds * 1e6 / FRAMES;
}

static double best_tuning(const Contender *contenders, bool of_hash)
{
    double best = 0;
    for (int i = 0; i < GRID; i++) {
        double time = microseconds_a_frame(&contenders[i]);
        if ((tunings[i].cell_size != 0) == of_hash && (best == 0 || time < best))
            best = time;
    }
    return best;
}

static void print_row(const Contender *contenders, int32_t count)
{
    double grid = microseconds_a_frame(&contenders[GRID]);
    double hash = best_tuning(contenders, true), tree = best_tuning(contenders, false);
    double ratio = (hash < tree ? hash : tree) / grid;
    printf("%-36d %9.1f %9.1f %9.1f %8.1fx", count, grid, hash, tree, ratio);
    if (count == TARGET_COUNT)
        print_at_least(ratio, 2, "x");
    else
        putchar('\n');
}

/* Prints a row, and gives the grid's time for each box. */
static bool race_crowd(int32_t count, int rounds, double *nanoseconds)
{
    Runner runners[RUNNERS] = {0};
    Contender contenders[RUNNERS];
    for (int i = 0; i < RUNNERS; i++)
        contenders[i] = (Contender){run_frames, &runners[i], 0};
    bool is_right = create_runners(runners, count) && race(contenders, RUNNERS, rounds) &&
                    found_the_same_pairs(runners);
    free_runners(runners);
    if (is_right)
        print_row(contenders, count);
    *nanoseconds = microseconds_a_frame(&contenders[GRID]) * 1e3 / count;
    return is_right;
}

static bool bench_all_pairs(void)
{
    static const struct {
        int32_t count;
        int rounds;
    } crowds[] = {{100, 101}, {1000, 41}, {TARGET_COUNT, 15}, {100000, 2}};
    double nanoseconds[COUNT(crowds)];

    printf("%-36s %9s %9s %9s\n", "All pairs of N boxes, us a frame", "grid", "cp hash", "cp tree");
    for (int i = 0; i < COUNT(crowds); i++)
        if (!race_crowd(crowds[i].count, crowds[i].rounds, &nanoseconds[i]))
            return false;
    printf("%-36s", "The grid at each N, ns a box");
    for (int i = 0; i < COUNT(crowds); i++)
        printf(" %9.1f", nanoseconds[i]);
    double growth = nanoseconds[COUNT(crowds) - 1] / nanoseconds[0];
    printf("\n%-66s %8.1fx", "Growth of that, from first to last", growth);
    print_at_most(growth, 2, "x");
    return true;
}

bool bench_collision(void)
{
    return bench_one_test() && bench_all_pairs();
}
