/* Which frame an Actor shows. It follows from the time alone, so a slow phone skips frames but
 * never plays an animation more slowly. */
#include <actor/actor.h>

static int64_t length_of(const ActorAnimation *animation)
{
    int64_t length = 0;
    for (int32_t step = 0; step < animation->step_count; step++)
        length += animation->steps[step].duration;
    return length;
}

static int32_t step_at(const ActorAnimation *animation, int64_t time)
{
    int64_t length = length_of(animation);
    if (animation->loops && length > 0)
        time %= length;
    int32_t step = 0;
    while (step < animation->step_count - 1 && time >= animation->steps[step].duration)
        time -= animation->steps[step++].duration;
    return step;
}

static void start(Actor *actor, int32_t animation, int32_t frame)
{
    actor->animation = animation;
    actor->frame = frame;
    actor->step = 0;
    actor->time = 0;
}

MidpStatus actor_play(Actor *actor, int32_t animation)
{
    const ActorSheet *sheet = actor->sheet;
    if (animation < 0 || animation >= sheet->animation_count ||
        sheet->animations[animation].step_count == 0)
        return midp_throw(actor->phone, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                          "the sheet has no animation %d", animation);
    start(actor, animation, sheet->animations[animation].steps[0].frame);
    return MIDP_OK;
}

MidpStatus actor_set_frame(Actor *actor, int32_t frame)
{
    if (frame < 0 || frame >= actor->sheet->frame_count)
        return midp_throw(actor->phone, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                          "the sheet has no frame %d", frame);
    start(actor, ACTOR_NO_ANIMATION, frame);
    return MIDP_OK;
}

void actor_advance(Actor *actor, int32_t milliseconds)
{
    if (actor->animation == ACTOR_NO_ANIMATION || milliseconds <= 0)
        return;
    const ActorAnimation *animation = &actor->sheet->animations[actor->animation];
    actor->time += milliseconds;
    actor->step = step_at(animation, actor->time);
    actor->frame = animation->steps[actor->step].frame;
}

int32_t actor_get_frame(const Actor *actor)
{
    return actor->frame;
}

int32_t actor_get_animation(const Actor *actor)
{
    return actor->animation;
}

int32_t actor_get_step(const Actor *actor)
{
    return actor->step;
}

int64_t actor_get_time(const Actor *actor)
{
    return actor->time;
}

bool actor_is_finished(const Actor *actor)
{
    if (actor->animation == ACTOR_NO_ANIMATION)
        return false;
    const ActorAnimation *animation = &actor->sheet->animations[actor->animation];
    return !animation->loops && actor->time >= length_of(animation);
}
