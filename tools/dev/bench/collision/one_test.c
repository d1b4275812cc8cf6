/* One overlap test, on more pairs than a processor can learn the answers of. Both contenders are
 * called in their libraries, as a game would call them: neither is inlined. */
#include "dev/bench/bench.h"
#include "dev/bench/collision/crowd.h"

#include <SDL_rect.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In a world of this size, about half of the pairs overlap. */
enum { PAIRS = 1 << 16, WORLD_SIZE = 32, ROUNDS = 101 };

typedef struct {
    ActorBox boxes[PAIRS][2];
    SDL_Rect rects[PAIRS][2];
    bool our_answers[PAIRS], sdl_answers[PAIRS];
} Questions;

static bool ask_ours(void *data)
{
    Questions *questions = data;
    for (int i = 0; i < PAIRS; i++)
        questions->our_answers[i] =
            actor_box_overlaps(questions->boxes[i][0], questions->boxes[i][1]);
    return true;
}

static bool ask_sdl(void *data)
{
    Questions *questions = data;
    for (int i = 0; i < PAIRS; i++)
        questions->sdl_answers[i] =
            SDL_HasIntersection(&questions->rects[i][0], &questions->rects[i][1]);
    return true;
}

static void make_up(Questions *questions)
{
    uint64_t seed = 1;
    for (int i = 0; i < PAIRS; i++) {
        for (int side = 0; side < 2; side++) {
            ActorBox box = random_box(&seed, WORLD_SIZE);
            questions->boxes[i][side] = box;
            questions->rects[i][side] = (SDL_Rect){box.x, box.y, box.w, box.h};
        }
    }
}

bool bench_one_test(void)
{
    Questions *questions = calloc(1, sizeof *questions);
    if (!questions) {
        perror("bench");
        return false;
    }
    make_up(questions);
    Contender contenders[] = {{ask_ours, questions, 0}, {ask_sdl, questions, 0}};
    bool agree = race(contenders, COUNT(contenders), ROUNDS) &&
                 memcmp(questions->our_answers, questions->sdl_answers, sizeof(bool[PAIRS])) == 0;
    free(questions);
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
