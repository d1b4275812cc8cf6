/* What a session tells the user: notices, alerts about the saves, and reports about the MIDlet. */
#include "host/session/state.h"

#include <stdarg.h>
#include <string.h>
#include <unistd.h>

/* ---- Notices ---- */

__attribute__((format(printf, 2, 0))) static void set_notice(MidpSession *session,
                                                             const char *format, va_list arguments)
{
    vsnprintf(session->notice, sizeof session->notice, format, arguments);
    session->notice_is_new = true;
}

void midp_session_show(MidpSession *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_notice(session, format, arguments);
    va_end(arguments);
}

void midp_session_tell(MidpSession *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_notice(session, format, arguments);
    va_end(arguments);
    midp_complain(session->options.program, "%s", session->notice);
}

const char *midp_session_take_notice(MidpSession *session)
{
    const MidpProgram *own = session->options.own;
    if (!session->notice_is_new)
        return own->take_notice ? own->take_notice(own->context) : NULL;
    session->notice_is_new = false;
    return session->notice;
}

void midp_session_set_undo_key(MidpSession *session, const char *name)
{
    snprintf(session->undo_key, sizeof session->undo_key, "%s", name);
}

/* ---- Alerts ---- */

/* The first cause matters most, so a line that does not fit is left out. */
static void add_line(char *lines, size_t capacity, const char *line)
{
    size_t used = strlen(lines);
    if (!strstr(lines, line) && (used == 0 || used + strlen(line) + 1 < capacity))
        snprintf(lines + used, capacity - used, "%s\n", line);
}

static void add_alert(void *context, const char *message)
{
    MidpSession *session = context;
    session->alert_count++;
    add_line(session->alerts, sizeof session->alerts, message);
    if (session->is_ending)
        add_line(session->final_alerts, sizeof session->final_alerts, message);
}

void midp_session_begin_messages(MidpSession *session)
{
    session->reports.program = session->options.program;
    midp_session_set_undo_key(session, "Undo");
    session->messenger = (MidpMessenger){session->options.program, add_alert, session};
}

const char *midp_session_alerts(const MidpSession *session)
{
    return session->alerts;
}

int64_t midp_session_alert_count(const MidpSession *session)
{
    return session->alert_count;
}

void midp_session_dismiss(MidpSession *session)
{
    session->alerts[0] = session->reports.first[0] = '\0';
}

/* ---- Alerts that wait for the next start ---- */

static const char unread_file[] = "unread.txt", last_time[] = "Last time: ";

/* Gives each line of unread.txt to `take`. */
static void read_unread(MidpSession *session, void (*take)(MidpSession *, const char *line))
{
    enum { LARGEST_FILE = 1 << 16 };
    MidpSavesPath path = midp_saves_path_of(session->stores.saves, unread_file);
    MidpLines lines;
    if (access(path.text, F_OK) != 0 ||
        !midp_lines_open(&lines, session->options.program, path.text, LARGEST_FILE))
        return;
    for (const char *line; (line = midp_lines_next(&lines));)
        take(session, line);
    midp_lines_close(&lines);
}

static void tell_again(MidpSession *session, const char *line)
{
    midp_tell(&session->messenger, "%s%s", last_time, line);
}

void midp_session_show_old_alerts(MidpSession *session)
{
    const MidpSaves *saves = session->stores.saves;
    if (session->options.headless || !saves || midp_saves_access(saves) != MIDP_SAVES_WRITABLE)
        return;
    read_unread(session, tell_again);
    unlink(midp_saves_path_of(saves, unread_file).text);
}

void midp_session_dismiss_old_alerts(MidpSession *session)
{
    for (char *line; (line = strstr(session->alerts, last_time));) {
        const char *rest = line + strcspn(line, "\n");
        rest += *rest != '\0';
        memmove(line, rest, strlen(rest) + 1);
    }
}

static void add_final_alert(MidpSession *session, const char *line)
{
    add_line(session->final_alerts, sizeof session->final_alerts, line);
}

void midp_session_write_final_alerts(MidpSession *session)
{
    if (session->options.headless || !session->stores.saves || !session->final_alerts[0])
        return;
    read_unread(session, add_final_alert); /* another copy of the game may have left some */
    midp_saves_put(session->stores.saves, unread_file, session->final_alerts,
                   strlen(session->final_alerts));
}

/* ---- Reports ---- */

/* A paint that always fails would otherwise fill the terminal. */
enum { MAX_REPEATS = 3 };

enum { LONGEST_BLANK_MILLISECONDS = 5000 };

typedef struct {
    char text[3072];
} Clues;

static void print_report(const MidpReports *reports, const char *message, const char *remark)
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

static void set_latest(MidpReports *reports, const MidpPhone *phone, const char *message)
{
    snprintf(reports->latest, sizeof reports->latest, "%s", message);
    reports->latest_time = midp_phone_time(phone);
    reports->latest_is_of_blank = false;
    reports->count++;
}

void midp_reports_add(MidpReports *reports, const MidpPhone *phone, const char *message)
{
    reports->repeats = strcmp(message, reports->latest) == 0 ? reports->repeats + 1 : 1;
    set_latest(reports, phone, message);
    if (!reports->first[0])
        memcpy(reports->first, reports->latest, sizeof reports->first);
    if (reports->repeats <= MAX_REPEATS)
        print_report(reports, message,
                     reports->repeats == MAX_REPEATS ? " (further repeats are not shown)" : "");
}

/* The report of a failure says more than that of a blank screen, so the window keeps the failure.
 *  */
static void tell_of_blank(MidpReports *reports, const MidpPhone *phone, const char *what,
                          const Clues *clues)
{
    bool has_failed = midp_phone_has_failed(phone);
    reports->has_told_of_blank = true;
    if (has_failed && !clues->text[0])
        return;
    char message[sizeof reports->latest];
    snprintf(message, sizeof message, "%s%s", what, clues->text);
    print_report(reports, message, "");
    if (!has_failed) {
        set_latest(reports, phone, message);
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
    /* A MIDlet that only prints, and then quits, has done nothing wrong. */
    if (midp_inspect_midlet_state(phone) != MIDP_MIDLET_DESTROYED)
        tell_of_blank(reports, phone, "the run ended before the MIDlet showed a screen", &clues);
    else if (clues.text[0])
        tell_of_blank(reports, phone, "the MIDlet ended without showing a screen", &clues);
}

const MidpReports *midp_session_reports(const MidpSession *session)
{
    return &session->reports;
}
