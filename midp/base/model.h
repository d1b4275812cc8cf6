/* The timing model: every rule that moves the clock or a pixel of a game, and that has ever
 * changed.
 *
 * A recording holds only the player's input, so it replays only under the rules that it was made
 * under. Each version of the rules, called a model, is therefore a row in model.c, and a recording
 * names its row. A released row never changes. To change a rule, give it a field here and add a
 * row. */
#ifndef MIDP_BASE_MODEL_H
#define MIDP_BASE_MODEL_H

#include <midp/device.h>

typedef struct {
    const MidpDevice *devices; /* `generic` first; the last has no name */
    int32_t number;

    /* Time, in milliseconds. phone/pacing.c explains steps and rests. */
    int32_t least_interval, most_interval; /* the bounds of a device's frame interval */
    int32_t stretch_thirds;          /* a short step is given this many thirds of what it lacks */
    int32_t loading_step;            /* the length of a loading bar's step; 0 for usual pacing */
    int32_t longest_tap;             /* the longest that a key's release is held back */
    int32_t turns_per_millisecond;   /* after this many turns of threads, the clock moves on */
    int32_t serial_call_delay;       /* before a serial call that another one asked for */
    bool spares_step_after_long_one; /* the step after a long step is not stretched */
    bool painting_takes_time;        /* for a game that reads the clock before and after */
    bool time_slices_shrink;         /* for bytecode that never blocks */

    /* Screens */
    bool fonts_follow_screen; /* a resized device gets the font heights of its new size */

    /* Text */
    bool has_wide_letters;    /* m, w and their like get more room in a proportional font */
    bool has_world_font;      /* other scripts than Latin and Cyrillic; the two largest sizes */
    bool has_iconv_encodings; /* GB2312, Shift_JIS and the like */

    /* The library */
    bool newest_record_first;         /* in an enumeration with no comparator */
    bool timer_survives_exceptions;   /* an Exception cancels one task, and not its Timer */
    bool threads_wait_for_classes;    /* while another thread initialises the class */
    bool library_takes_locks;         /* in the methods that CLDC synchronises */
    bool getters_return_same_string;  /* the String that was set, and not a copy */
    bool forgives_png_faults;         /* too small a window; a tRNS chunk that is too long */
    bool paints_with_direct_graphics; /* what a Nokia's paint gets can be cast to one */

    /* Sound, and the makers' classes */
    bool plays_whole_tunes;           /* MIDI and SMAF, and the repeats in ringtones and melodies */
    bool has_siemens_sound_and_files; /* Siemens' Sound and File */
} MidpModel;

/* The latest model's handsets, in device.c. */
extern const MidpDevice midp_devices[];

/* From 1 to MIDP_TIMING_MODEL, or 0 for the latest. NULL for any other number. */
const MidpModel *midp_model(int32_t number);

/* The model's row of that name, in any letter case; NULL if it has none. */
const MidpDevice *midp_model_device(const MidpModel *model, const char *name);

/* The model's device of the same name; or else its device of the same maker that is nearest in
 * size; or else `generic`. */
const MidpDevice *midp_model_nearest_device(const MidpModel *model, const MidpDevice *device);

#endif
