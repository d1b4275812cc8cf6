/* Puts a port's own state into the trace, so that `midp verify --watch` can compare it with the
 * original's fields. A wrong value is then caught in the step that sets it, long before it shows.
 *
 *     MIDP_WATCH(phone, "Game.score", game->score);            a static field
 *     MIDP_WATCH(phone, "Actor.x", actor->x);                  in the constructor, for each object
 *     MIDP_WATCH_ARRAY(phone, "Game.map", game->map, 64);
 *
 * It is a tool's header, so <midp/midp.h> leaves it out. A call does nothing unless --watch names
 * that field. Values start from 0, and are looked at whenever a thread blocks and before each
 * paint. Objects are known by the order in which they were watched. */
#ifndef MIDP_WATCH_H
#define MIDP_WATCH_H

#include <midp/types.h>

MIDP_BEGIN_DECLARATIONS

/* For bool, int8_t, int16_t, uint16_t, int32_t and int64_t. Watching a place again, for an object
 * that takes the place of an old one, ends the old watch. */
#define MIDP_WATCH(phone, name, variable)                                                          \
    midp_watch(phone, name, &(variable), MIDP_WATCH_TYPE(variable), -1)
#define MIDP_WATCH_ARRAY(phone, name, array, length)                                               \
    midp_watch(phone, name, array, MIDP_WATCH_TYPE((array)[0]), length)

/* Java's letter for the type. */
#ifdef __cplusplus
extern "C++" {
template <typename Type> struct MidpWatchType;
/* clang-format off */
template <> struct MidpWatchType<bool *> { static const char letter = 'Z'; };
template <> struct MidpWatchType<int8_t *> { static const char letter = 'B'; };
template <> struct MidpWatchType<int16_t *> { static const char letter = 'S'; };
template <> struct MidpWatchType<uint16_t *> { static const char letter = 'C'; };
template <> struct MidpWatchType<int32_t *> { static const char letter = 'I'; };
template <> struct MidpWatchType<int64_t *> { static const char letter = 'J'; };
/* clang-format on */
template <typename Type> struct MidpWatchType<const Type *> : MidpWatchType<Type *> {
};
}
#define MIDP_WATCH_TYPE(variable) MidpWatchType<decltype(&(variable))>::letter
#else
#define MIDP_WATCH_TYPE(variable)                                                                  \
    _Generic((variable), bool                                                                      \
             : 'Z', int8_t                                                                         \
             : 'B', int16_t                                                                        \
             : 'S', uint16_t                                                                       \
             : 'C', int32_t                                                                        \
             : 'I', int64_t                                                                        \
             : 'J')
#endif

/* `length` is -1 for a single value. */
void midp_watch(MidpPhone *phone, const char *name, const void *place, char type, int32_t length);

/* Ends the watches on an object, before its memory is freed or used for something else. Their last
 * changes are still traced. */
void midp_unwatch(MidpPhone *phone, const void *object, size_t size);

MIDP_END_DECLARATIONS

#endif
