/* What hosts, tools and tests may see, and a MIDP 1.0 game could not. */
#ifndef MIDP_INSPECT_H
#define MIDP_INSPECT_H

#include <midp/phone.h>

MIDP_BEGIN_DECLARATIONS

/* A pixel is 0xFFRRGGBB, or 0 where it is transparent. Pixel x, y is pixels[y * stride + x]. */
typedef struct {
    const uint32_t *pixels;
    int32_t width, height, stride;
} MidpPixels;

/* The screen as of the last frame. The pixels are valid until the phone next runs. */
MidpPixels midp_inspect_screen(const MidpPhone *phone);

MidpPixels midp_inspect_image(const MidpImage *image);

/* A frame is one completed paint, by the game or by the phone (new labels on the soft keys, say).
 * The hash chains the pixels of every frame so far. */
int64_t midp_inspect_frame_count(const MidpPhone *phone);
uint64_t midp_inspect_hash(const MidpPhone *phone);

/* The label of MIDP_KEY_SOFT1 or MIDP_KEY_SOFT2, or NULL. Valid until the phone next runs. */
const char *midp_inspect_soft_label(const MidpPhone *phone, MidpKey key);

/* Whether the phone has taken the key's press and not yet its release. */
bool midp_inspect_key_is_down(const MidpPhone *phone, MidpKey key);

/* Whether a field that takes MIDP_INPUT_TEXT has the focus, so that a host's letter keys should
 * type. */
bool midp_inspect_takes_text(const MidpPhone *phone);

/* What the speaker makes of the last two sounds, as `count` samples from number
 * `first`. Samples are counted from the opening of the phone, at `rate` a second. False if all lie
 * outside those sounds. */
bool midp_inspect_sound(const MidpPhone *phone, int64_t first, int32_t rate, int16_t *samples,
                        size_t count);

/* The backlight is off until a game turns it on. */
bool midp_inspect_is_lit(const MidpPhone *phone);
bool midp_inspect_is_vibrating(const MidpPhone *phone);
/* Whether a sound, the light or the vibration goes on changing while the game is idle. */
bool midp_inspect_has_effect(const MidpPhone *phone);

typedef enum { MIDP_MIDLET_PAUSED, MIDP_MIDLET_ACTIVE, MIDP_MIDLET_DESTROYED } MidpMidletState;

MidpMidletState midp_inspect_midlet_state(const MidpPhone *phone);
void *midp_inspect_midlet_context(const MidpPhone *phone);

/* Whether the MIDlet has yet to ask for a screen. `clues` gets what is known of the cause, as lines
 * that each begin with a line break. */
bool midp_inspect_is_blank(const MidpPhone *phone, char *clues, size_t size);

/* For a `trace` callback: the Java method and line that the running thread has come to, or an empty
 * text outside any. False if the MIDlet is in C. */
bool midp_inspect_java_place(const MidpPhone *phone, char *place, size_t size);

/* The objects that have not been freed. */
int64_t midp_inspect_object_count(const MidpPhone *phone);

/* Lists what the core holds, for a garbage collector: counted objects, and the contexts of
 * callbacks that it may still call. Neither function is given NULL, and either may be NULL. */
typedef struct {
    void *data;
    void (*object)(void *data, void *object);
    void (*context)(void *data, void *context);
} MidpVisitor;

void midp_inspect_roots(const MidpPhone *phone, const MidpVisitor *visitor);
void midp_inspect_references(const void *object, const MidpVisitor *visitor);

MIDP_END_DECLARATIONS

#endif
