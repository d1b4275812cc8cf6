/* A MIDlet in C++ that uses each macro of the public headers. test_install.c builds and runs it. */
#include <actor/actor.h>
#include <actor/grid.h>
#include <midp/midp.h>
#include <midp/watch.h>

static const ActorAnimation animations[] = {{ACTOR_STEPS({0, 100}, {3, 100}), .loops = true}};
static const ActorShape shapes[4] = {{}, {ACTOR_BOXES({0, 0, 4, 4}, {4, 4, 2, 2})}};
static const ActorSheet sheet = {.frame_width = 8,
                                 .frame_height = 8,
                                 .frame_count = 4,
                                 .shapes = shapes,
                                 .animations = animations,
                                 .animation_count = 1};

struct Game {
    bool is_over;
    int8_t lives;
    int16_t level;
    uint16_t initial;
    int32_t frame;
    const int64_t seed;
    int32_t *boxes;
    Actor *hero;
    int32_t grid[ACTOR_GRID_WORDS(2)];
};

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *)
{
    Game *game = static_cast<Game *>(context);
    static_assert(MIDP_WATCH_TYPE(game->is_over) == 'Z' && MIDP_WATCH_TYPE(game->lives) == 'B' &&
                  MIDP_WATCH_TYPE(game->level) == 'S' && MIDP_WATCH_TYPE(game->initial) == 'C' &&
                  MIDP_WATCH_TYPE(game->frame) == 'I' && MIDP_WATCH_TYPE(game->seed) == 'J');
    MIDP_TRY(MIDP_NEW(phone, &game->hero));
    MIDP_TRY(MIDP_NEW_ARRAY(phone, 2, &game->boxes));
    MIDP_WATCH(phone, "Game.frame", game->frame);
    MIDP_WATCH_ARRAY(phone, "Game.boxes", game->boxes, 2);

    MIDP_TRY(actor_init(phone, &sheet, game->hero));
    MIDP_TRY(actor_play(game->hero, 0));
    actor_advance(game->hero, 350);
    game->frame = actor_get_frame(game->hero);
    game->boxes[1] = shapes[1].box_count;
    return midp_thread_sleep(phone, 1);
}

int main(int argc, char **argv)
{
    MidpMidletDescriptor midlet{};
    midlet.name = "C++";
    midlet.context_size = sizeof(Game);
    midlet.create = create;
    return midp_main(argc, argv, &midlet);
}
