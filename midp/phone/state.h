/* Everything that one phone is. The core has no state outside this. */
#ifndef MIDP_PHONE_STATE_H
#define MIDP_PHONE_STATE_H

#include "base/failure.h"
#include "base/identity.h"
#include "base/loading.h"
#include "base/model.h"
#include "base/object.h"
#include "graphics/font.h"
#include "phone/clock.h"
#include "phone/display.h"
#include "phone/effects.h"
#include "phone/events.h"
#include "phone/input.h"
#include "phone/midlet.h"
#include "phone/observer.h"
#include "phone/scheduler.h"
#include "phone/watch.h"
#include "rms/storage.h"

struct MidpPhone {
    MidpDevice device;
    const MidpModel *model;
    char *locale;
    int64_t start_date;
    MidpHost host;
    MidpObserver observer;

    MidpObject *objects;            /* all that are counted, so that closing can free them */
    struct MidpStringPool *strings; /* made when a game in C first needs it */
    MidpIdentities identities;
    MidpFailure failure;
    MidpScheduler scheduler;
    MidpClock clock;
    MidpLoading loading;
    MidpTimer *timers; /* a list of those that have a thread, each retained */
    MidpMidlet midlet;
    MidpInputQueue input;
    MidpEvents events;
    MidpEffects effects;
    MidpWatches watches;
    MidpDisplay display;
    MidpStorage storage;
    MidpFont fonts[MIDP_FONT_COUNT];
    int64_t mutable_images; /* made so far: the trace knows them by number */
};

/* Milliseconds since 1970, without counting as a read of the clock. */
int64_t midp_phone_date(const MidpPhone *phone);

#endif
