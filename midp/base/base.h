/* The bottom of the library: what a phone is made of, and the tools that every layer shares.
 *
 *     object.h      counted objects            text.h        reading UTF-8 and UTF-16
 *     failure.h     throwing, and reports      unicode.h     single characters
 *     trace.h       the trace                  text_file.h   a text file's bytes as UTF-8
 *     model.h       the timing model           containers.h  arrays, queues, heaps, hash tables
 *     resource.h    the files of a JAR         arena.h       memory that is freed all at once
 *     date.h        the Gregorian calendar
 *
 * Higher layers include only this header. */
#ifndef MIDP_BASE_BASE_H
#define MIDP_BASE_BASE_H

#include "base/containers.h"
#include "base/date.h"
#include "base/failure.h"
#include "base/model.h"
#include "base/object.h"
#include "base/resource.h"
#include "base/text.h"
#include "base/text_file.h"
#include "base/trace.h"
#include "base/unicode.h"

#include <midp/arithmetic.h>
#include <midp/overlay.h>

/* ---- The phone ---- */

/* Callbacks with which a host follows the painting, to rewind it or to study a frame. Any may be
 * NULL. */
typedef struct {
    void *context;
    void (*frame_painted)(void *context, const MidpPhone *phone);
    /* These two come before the call draws, and only while the phone is tracing. `call` is its line
     * of the trace. For a drawImage, the second follows with the image's place on the target. */
    void (*drawing)(void *context, const MidpGraphics *g, const char *call);
    void (*image_placed)(void *context, const MidpImage *image, int64_t left, int64_t top);
    MidpOverlayListener *overlay; /* NULL unless the collision overlay is on */
} MidpObserver;

/* Everything that one phone is. The library has no state outside this. */
struct MidpPhone {
    MidpDevice device;
    const MidpModel *model;
    char *locale;
    char *locale_property; /* microedition.locale: the same, or its language alone */
    int64_t start_date;
    int64_t now; /* the virtual clock, which only the scheduler moves */
    MidpHost host;
    MidpObserver observer;
    /* For a tool that never looks at the screen, to set before the phone first runs. Nothing is
     * drawn and no frame is hashed. Only Nokia's getPixels can tell a game so. */
    bool skips_pixels;

    MidpObject *objects; /* a list of all counted objects, so that closing can free them */
    MidpTable identity_hashes;
    uint32_t identity_hashes_given;
    MidpFailure failure;
    MidpTable resources;
    MidpLoading loading;

    /* The state of higher layers, which this layer knows only by name. */
    MidpFont *fonts;                    /* graphics/ */
    struct MidpImageCache *image_cache; /* NULL unless a tool lends one */
    int64_t mutable_images;             /* how many were made: the trace names each by its number */
    struct MidpStorage *storage;        /* rms/ */
    struct MidpScheduler *scheduler;    /* phone/, from here on */
    struct MidpEvents *events;
    struct MidpInputQueue *input;
    struct MidpEffects *effects;
    struct MidpWatches *watches;
    MidpMidlet *midlet;
    MidpDisplay *display;
    MidpTimer *timers;              /* a list of those that have a thread, each retained */
    struct MidpStringPool *strings; /* cldc/; NULL until a game in C needs it */
};

/* Milliseconds since 1970, without counting as the game's reading of the clock. */
static inline int64_t midp_phone_date(const MidpPhone *phone)
{
    return midp_long_add(phone->start_date, phone->now);
}

/* The time `milliseconds` from now; MIDP_NEVER if that would overflow. */
static inline int64_t midp_time_in(const MidpPhone *phone, int64_t milliseconds)
{
    return milliseconds < MIDP_NEVER - phone->now ? phone->now + milliseconds : MIDP_NEVER;
}

/* ---- Integers, beside Java's operators in <midp/arithmetic.h> ---- */

static inline int64_t midp_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t midp_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* The result fits because the bounds do. */
static inline int32_t midp_clamp(int64_t value, int32_t low, int32_t high)
{
    return (int32_t)midp_max(low, midp_min(value, high));
}

#endif
