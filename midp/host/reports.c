#include "host/reports.h"

#include "host/util/files.h"

#include <string.h>

/* A paint that always fails would otherwise fill the terminal. */
enum { MAX_REPEATS = 3 };

enum { LONGEST_BLANK_MILLISECONDS = 5000 };

typedef struct {
    char text[3072];
} Clues;

static void print(const MidpReports *reports, const char *message, const char *remark)
{
    size_t first_line = strcspn(message, "\n");
    const char *rest = message + first_line;
    fflush(stdout);
    midp_complain(reports->program, "%.*s%s", (int)first_line, message, remark);
    if (rest[0]) {
        midp_file_write_harmless(stderr, rest + 1, strlen(rest + 1));
        fputc('\n', stderr);
    }
}

static void keep(MidpReports *reports, const MidpPhone *phone, const char *message)
{
    snprintf(reports->latest, sizeof reports->latest, "%s", message);
    reports->latest_time = midp_phone_time(phone);
    reports->latest_is_of_blank = false;
    reports->count++;
}

void midp_reports_add(MidpReports *reports, const MidpPhone *phone, const char *message)
{
    reports->repeats = strcmp(message, reports->latest) == 0 ? reports->repeats + 1 : 1;
    keep(reports, phone, message);
    if (!reports->first[0])
        memcpy(reports->first, reports->latest, sizeof reports->first);
    if (reports->repeats <= MAX_REPEATS)
        print(reports, message,
              reports->repeats == MAX_REPEATS ? " (further repeats are not shown)" : "");
}

/* A failure says more than this does, so it keeps its place in the window. */
static void tell_of_blank(MidpReports *reports, const MidpPhone *phone, const char *what,
                          const Clues *clues)
{
    bool has_failed = midp_phone_has_failed(phone);
    reports->has_told_of_blank = true;
    if (has_failed && !clues->text[0])
        return;
    char message[sizeof reports->latest];
    snprintf(message, sizeof message, "%s%s", what, clues->text);
    print(reports, message, "");
    if (!has_failed) {
        keep(reports, phone, message);
        reports->latest_is_of_blank = true;
    }
}

void midp_reports_watch_screen(MidpReports *reports, const MidpPhone *phone)
{
    Clues clues;
    int64_t now = midp_phone_time(phone);
    if (!midp_inspect_is_blank(phone, clues.text, sizeof clues.text)) {
        reports->blank_since = MIDP_NEVER;
        if (reports->latest_is_of_blank)
            reports->latest[0] = '\0';
    } else if (reports->blank_since == MIDP_NEVER) {
        reports->blank_since = now; /* a MIDlet has been chosen from a suite's list */
    } else if (now - reports->blank_since >= LONGEST_BLANK_MILLISECONDS &&
               !reports->has_told_of_blank &&
               midp_inspect_midlet_state(phone) != MIDP_MIDLET_DESTROYED) {
        tell_of_blank(reports, phone, "the MIDlet has shown no screen in five seconds", &clues);
    }
}

void midp_reports_finish(MidpReports *reports, const MidpPhone *phone)
{
    Clues clues;
    if (reports->has_told_of_blank || !midp_inspect_is_blank(phone, clues.text, sizeof clues.text))
        return;
    /* One that only prints, and then quits, has done nothing wrong. */
    if (midp_inspect_midlet_state(phone) != MIDP_MIDLET_DESTROYED)
        tell_of_blank(reports, phone, "the run ended before the MIDlet showed a screen", &clues);
    else if (clues.text[0])
        tell_of_blank(reports, phone, "the MIDlet ended without showing a screen", &clues);
}
