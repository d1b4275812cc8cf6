/* The phone from outside: how a window, a headless run or a test drives a MIDlet.
 *
 *     MidpPhone *phone;
 *     midp_phone_open(&(MidpPhoneSettings){.midlet = &game}, &phone);
 *     MidpInput five = {.time = 500, .kind = MIDP_INPUT_PRESS, .key = MIDP_KEY_5};
 *     midp_phone_send(phone, five);
 *     midp_phone_run(phone, (MidpRunLimits){.time = 1000, .frames = MIDP_NEVER});
 *     MidpPixels screen = midp_inspect_screen(phone);
 *     midp_phone_close(phone);
 *
 * The phone never looks at the real clock, a file or a global, so a run is a pure function of the
 * settings and the input, and any number of phones can share a process. Times here are virtual
 * milliseconds since the phone was opened. */
#ifndef MIDP_PHONE_H
#define MIDP_PHONE_H

#include <midp/device.h>
#include <midp/midlet.h>
#include <midp/storage.h>

MIDP_BEGIN_DECLARATIONS

#define MIDP_NEVER INT64_MAX

/* Numbers the rules of docs/behaviour.md together with the fonts and the device table. A recording
 * names its model, and replays under it. */
#define MIDP_TIMING_MODEL 2

/* The start date of a headless run: noon UTC on 1 January 2003. */
#define MIDP_DEFAULT_START_DATE INT64_C(1041422400000)

typedef enum {
    MIDP_INPUT_PRESS,
    MIDP_INPUT_RELEASE,
    MIDP_INPUT_POINTER_PRESS,
    MIDP_INPUT_POINTER_DRAG,
    MIDP_INPUT_POINTER_RELEASE,
    MIDP_INPUT_PAUSE,  /* a call comes in: the screen is hidden and the MIDlet paused */
    MIDP_INPUT_RESUME, /* the call ends, or the user wakes a MIDlet that paused itself */
    MIDP_INPUT_TEXT,   /* a character from a keyboard, for the field that has the focus */
    /* A key that the device's table lacks, given by its code. Only a Canvas gets it. */
    MIDP_INPUT_CODE_PRESS,
    MIDP_INPUT_CODE_RELEASE,
} MidpInputKind;

/* How many keys given by their codes can be down at once. A further one is ignored. */
#define MIDP_MAX_CODES_DOWN 16

typedef struct {
    int64_t time;
    MidpInputKind kind;
    MidpKey key;
    int32_t x, y;       /* on the screen, of which the Canvas is a part */
    uint16_t character; /* a UTF-16 unit; '\b' deletes the character before the caret */
    int32_t code;       /* what keyPressed gets; any number but 0 */
} MidpInput;

/* How the phone speaks to its host. Any callback may be NULL. Text has no line ending. */
typedef struct {
    void *context;
    /* An uncaught exception or a deadlock. With a Java stack trace it has several lines. */
    void (*report)(void *context, const char *message);
    /* One line of the trace. With NULL here, tracing costs nothing. */
    void (*trace)(void *context, const char *line);
    /* The phone is about to act on this input: the moment to record it. */
    void (*input_taken)(void *context, const MidpInput *input);
    /* A record store is about to change. If this fails, so does the game's call (storage.h). */
    MidpStoreChangeTaker store_changed;
    /* Something that the user should know, and that is no failure. */
    void (*notice)(void *context, const char *message);
} MidpHost;

typedef struct {
    const MidpMidletDescriptor *midlet;
    const MidpDevice *device; /* copied, but not its strings; NULL for `generic` */
    const char *locale;       /* copied; NULL for "en-US" */
    int64_t start_date;       /* what the clock reads at time 0; 0 for the default */
    MidpHost host;
    const char *watch; /* copied; the fields to trace (watch.h), with commas between, or NULL */
} MidpPhoneSettings;

/* The MIDlet is created and started by the first run. OutOfMemoryError, or
 * IllegalArgumentException for a device whose Canvas is empty, too large or off its screen, or
 * whose timing model is unknown. */
MidpStatus midp_phone_open(const MidpPhoneSettings *settings, MidpPhone **phone);

/* Frees everything, suspended threads included, without calling destroy_app. Ignores NULL. */
void midp_phone_close(MidpPhone *phone);

/* Queues input; that for one time keeps its order. Input for a time that has passed or begun is
 * moved to the next one, so that a recording of it replays exactly. */
MidpStatus midp_phone_send(MidpPhone *phone, MidpInput input);

/* Fills `codes` with those that MIDP_INPUT_CODE_PRESS has left down, and returns how many. */
int32_t midp_phone_codes_down(const MidpPhone *phone, int32_t codes[MIDP_MAX_CODES_DOWN]);

/* Give both limits, since 0 is one too. */
typedef struct {
    int64_t time;        /* run all that happens before this time, or MIDP_NEVER */
    int64_t frames;      /* stop when this many have been painted in all, or MIDP_NEVER */
    bool stop_when_idle; /* if nothing more can happen, leave the clock where it is */
} MidpRunLimits;

typedef enum {
    MIDP_RUN_TIME_REACHED,
    MIDP_RUN_FRAMES_REACHED,
    MIDP_RUN_IDLE,
    MIDP_RUN_MIDLET_ENDED,
} MidpRunResult;

/* Runs the MIDlet up to the first limit. How a run is cut into calls makes no difference to it. */
MidpRunResult midp_phone_run(MidpPhone *phone, MidpRunLimits limits);

/* Asks for destroy_app, which the following runs call. After an unconditional request the
 * MIDlet gets no more input. */
void midp_phone_request_destroy(MidpPhone *phone, bool unconditional);

int64_t midp_phone_time(const MidpPhone *phone);

/* When something next happens, unless input comes first; MIDP_NEVER if nothing will. */
int64_t midp_phone_next_activity(const MidpPhone *phone);

/* Whether there has been an uncaught exception or a deadlock. */
bool midp_phone_has_failed(const MidpPhone *phone);

const MidpDevice *midp_phone_device(const MidpPhone *phone);

MIDP_END_DECLARATIONS

#endif
