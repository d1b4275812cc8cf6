/* The handsets that the phone can be. This is for hosts and tools: a game asks its Canvas and
 * its Display. */
#ifndef MIDP_DEVICE_H
#define MIDP_DEVICE_H

#include <midp/types.h>

MIDP_BEGIN_DECLARATIONS

/* The keys on the handset, whatever codes it gives them. There will never be more: any other key is
 * sent by its code (phone.h). */
typedef enum {
    MIDP_KEY_0,
    MIDP_KEY_1,
    MIDP_KEY_2,
    MIDP_KEY_3,
    MIDP_KEY_4,
    MIDP_KEY_5,
    MIDP_KEY_6,
    MIDP_KEY_7,
    MIDP_KEY_8,
    MIDP_KEY_9,
    MIDP_KEY_STAR,
    MIDP_KEY_POUND,
    MIDP_KEY_UP,
    MIDP_KEY_DOWN,
    MIDP_KEY_LEFT,
    MIDP_KEY_RIGHT,
    MIDP_KEY_FIRE,
    MIDP_KEY_SOFT1,
    MIDP_KEY_SOFT2,
    MIDP_KEY_COUNT
} MidpKey;

typedef enum {
    MIDP_COLORS_24_BIT,
    MIDP_COLORS_65536,
    MIDP_COLORS_4096,
    MIDP_COLORS_256,
    MIDP_COLORS_256_GRAYS,
    MIDP_COLORS_BLACK_AND_WHITE,
} MidpColors;

typedef struct {
    int32_t x, y, width, height;
} MidpRectangle;

/* What the keys that have no character report. A key with 0 does not reach a Canvas. */
typedef struct {
    int32_t up, down, left, right, fire, soft1, soft2;
} MidpKeyCodes;

struct MidpDevice {
    const char *name;        /* for --device */
    const char *description; /* for people */
    const char *platform;    /* microedition.platform */
    int32_t screen_width, screen_height;
    /* The Canvas's place on the screen. The room below it shows the soft keys' labels, and the
     * room above it the MIDlet's name. */
    MidpRectangle canvas;
    MidpColors colors;
    MidpKeyCodes key_codes;
    int32_t font_heights[3]; /* small, medium, large */
    bool has_pointer;
    bool is_usual; /* the one to choose, if all that is known of a game is its handset's maker */
    /* In milliseconds: the shortest step of a game's loop, and when a held key repeats. */
    int32_t frame_interval, repeat_delay, repeat_interval;
    const char *unconfirmed; /* which values are our choice, for want of a source */
    /* For choosing a device. The maker decides which classes beyond MIDP a JAR finds. */
    const char *maker;  /* or NULL */
    const char *models; /* what files call it and its like, with spaces between; or NULL */
    /* Where makers differed. */
    bool paint_throws_to_caller; /* serviceRepaints lets an exception from paint through */
    bool has_short_locale;       /* microedition.locale is the language alone: "en" */
    bool has_media_api;          /* javax.microedition.media, the optional package */
    bool keeps_fonts;            /* when it is resized */
    int32_t timing_model;        /* the rules that it runs under (phone.h); 0 for the latest */
    /* The keys that begin and end a call. A host sends them by code; 0 if a Canvas gets neither. */
    int32_t send_key_code, end_key_code;
};

/* The rows of the table, `generic` first; NULL past the end. */
const MidpDevice *midp_device_at(size_t index);

/* By name, in any letter case; NULL if there is none. */
const MidpDevice *midp_device_find(const char *name);

enum { MIDP_DEVICE_MAX_CANVAS_SIZE = 1024 };

/* The device with a Canvas of another size, the screen grown or shrunk around it, and the font
 * heights that suit that screen. */
MidpDevice midp_device_resized(const MidpDevice *device, int32_t canvas_width,
                               int32_t canvas_height);

int32_t midp_device_key_code(const MidpDevice *device, MidpKey key);

/* The name in key scripts: "0" to "9", "STAR", "UP", "SOFT1" and so on. */
const char *midp_key_name(MidpKey key);

MIDP_END_DECLARATIONS

#endif
