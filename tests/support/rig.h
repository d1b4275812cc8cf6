/* A phone on the bench: a MIDlet put together from a few steps, and a log of what it did and when.
 *
 *     static MidpStatus nap(Rig *rig)
 *     {
 *         MIDP_TRY(midp_thread_sleep(rig->phone, 30));
 *         return rig_note(rig, "awake");
 *     }
 *
 *     Rig *rig = rig_open((Scenario){.threads = {nap}});
 *     ASSERT_LOG(rig, 1000, "30 awake");
 *
 * A rig that is still open when the test ends is closed then. */
#ifndef TESTS_SUPPORT_RIG_H
#define TESTS_SUPPORT_RIG_H

#include "support/suite.h"

#include <midp/inspect.h>
#include <midp/midp.h>

typedef struct Rig Rig;
typedef MidpStatus (*RigStep)(Rig *rig);

/* The callbacks that the rig notes in the log by itself, each as it begins. */
enum {
    NOTE_LIFE = 1,  /* create, start, pause, destroy true, destroy false */
    NOTE_SHOW = 2,  /* show, hide */
    NOTE_PAINT = 4, /* paint */
    NOTE_INPUT = 8, /* press CODE, repeat CODE, release CODE, down X Y, drag X Y, up X Y */
    NOTE_EVENTS = NOTE_SHOW | NOTE_PAINT | NOTE_INPUT,
};

enum { RIG_THREADS = 4, RIG_TASKS = 64, RIG_INPUTS = 512 };

/* Whatever is left out does nothing. */
typedef struct {
    const char *device;
    int32_t timing_model;
    MidpPhoneSettings settings; /* the rig fills in the MIDlet and the host */
    const MidpResource *resources;
    const MidpProperty *properties;
    int notes;
    bool untraced;

    /* The first start_app shows the Canvas if `shown` is set, and starts the threads. */
    bool shown;
    RigStep threads[RIG_THREADS];
    RigStep create, start, pause, destroy;
    RigStep paint, press, release, show, hide, command;
} Scenario;

typedef struct {
    char *text;
    size_t length, capacity;
} RigText;

/* A step as the context of a runnable. */
typedef struct {
    Rig *rig;
    RigStep step;
} RigTask;

struct Rig {
    MidpPhone *phone;
    /* These exist once the phone has run. */
    MidpMidlet *midlet;
    MidpDisplay *display;
    MidpCanvas *canvas;
    MidpDisplayable *screen; /* the Canvas again */
    MidpMonitor *lock, *other_lock;
    MidpThread *threads[RIG_THREADS];
    MidpGraphics *g; /* of the latest paint */

    int row, count; /* for the steps' own use */
    void *kept;

    RigText log;            /* "TIME note, TIME note" */
    RigText trace, reports; /* lines */
    MidpInput taken[RIG_INPUTS];
    int taken_count;

    Scenario scenario;
    MidpMidletDescriptor descriptor;
    RigTask tasks[RIG_TASKS];
    int task_count;
    Rig *next_open;
};

Rig *rig_open(Scenario scenario);
void rig_close(Rig *rig);

/* Runs all that happens before `time`. */
MidpRunResult rig_run(Rig *rig, int64_t time);

/* Adds to the log, and returns MIDP_OK so that a step can end with it. */
MidpStatus rig_note(Rig *rig, const char *format, ...) __attribute__((format(printf, 2, 3)));

void rig_send(Rig *rig, int64_t time, MidpInputKind kind, MidpKey key);
/* A press, and its release 10 ms later. */
void rig_tap(Rig *rig, int64_t time, MidpKey key);
void rig_point(Rig *rig, int64_t time, MidpInputKind kind, int32_t x, int32_t y);

MidpThread *rig_start_thread(Rig *rig, RigStep step);
MidpStatus rig_call_serially(Rig *rig, RigStep step);

/* Adds a command to the Canvas. Choosing it is always noted, as "command LABEL". */
MidpCommand *rig_add_command(Rig *rig, const char *label, int32_t type, int32_t priority);

/* 0xRRGGBB of a pixel on the screen. */
uint32_t rig_screen_color(const Rig *rig, int32_t x, int32_t y);

int count_occurrences(const char *text, const char *part);

#define ASSERT_OK(call) ck_assert_str_eq(midp_status_name(call), midp_status_name(MIDP_OK))
#define ASSERT_THROWS(call, name)                                                                  \
    ck_assert_str_eq(midp_status_name(call), midp_status_name(MIDP_##name##_EXCEPTION))

#define ASSERT_HAS(text, part)                                                                     \
    ck_assert_msg(count_occurrences(text, part) > 0, "no \"%s\" in: %.900s", part, text)
#define ASSERT_LACKS(text, part)                                                                   \
    ck_assert_msg(count_occurrences(text, part) == 0, "\"%s\" in: %.900s", part, text)

/* Runs up to `time`, then compares the whole log. */
#define ASSERT_LOG(rig, time, expected)                                                            \
    do {                                                                                           \
        rig_run(rig, time);                                                                        \
        ck_assert_msg(strcmp((rig)->log.text, expected) == 0, "log \"%.900s\", expected \"%s\"",   \
                      (rig)->log.text, expected);                                                  \
    } while (0)

#endif
