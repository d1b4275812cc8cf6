/* How the host's own tools look over the phone's shoulder. Any callback may be NULL. */
#ifndef MIDP_PHONE_OBSERVER_H
#define MIDP_PHONE_OBSERVER_H

#include <midp/graphics.h>
#include <midp/image.h>

typedef struct {
    void *context;
    void (*frame_painted)(void *context, const MidpPhone *phone);
    /* These two come before the call draws, and only while the phone is tracing. `call` is its line
     * of the trace. For a drawImage, the second follows with the image's place on the target. */
    void (*drawing)(void *context, const MidpGraphics *g, const char *call);
    void (*image_placed)(void *context, const MidpImage *image, int64_t left, int64_t top);
} MidpObserver;

#endif
