/* What the user is told when a MIDlet fails, or shows nothing. */
#ifndef MIDP_HOST_REPORTS_H
#define MIDP_HOST_REPORTS_H

#include "base/failure.h"

#include <midp/phone.h>

/* All zero but the program is a fresh one. */
typedef struct {
    const char *program;
    char latest[MIDP_REPORT_SIZE]; /* for the window; it may have several lines, or be empty */
    char first[MIDP_REPORT_SIZE];  /* the failure that may have led to it, until it is dismissed */
    int64_t count, latest_time, repeats;

    int64_t blank_since; /* MIDP_NEVER while there is a screen */
    bool has_told_of_blank, latest_is_of_blank;
} MidpReports;

/* Prints an uncaught exception or a deadlock. */
void midp_reports_add(MidpReports *reports, const MidpPhone *phone, const char *message);

/* To be called between runs of the phone. Reports, once, a MIDlet that is long without a screen. */
void midp_reports_watch_screen(MidpReports *reports, const MidpPhone *phone);

/* To be called when the run is over. Reports a MIDlet that never had a screen. */
void midp_reports_finish(MidpReports *reports, const MidpPhone *phone);

#endif
