/* What the phone tells its session, and what the session tells the user. */
#include "host/util/files.h"
#include "host/session_state.h"
#include "phone/state.h"

#include <stdarg.h>
#include <string.h>
#include <unistd.h>

/* ---- From the phone ---- */

static void on_report(void *context, const char *message)
{
    MidpSession *session = context;
    midp_reports_add(&session->reports, session->phone, message);
}

static void on_notice(void *context, const char *message)
{
    const MidpSession *session = context;
    midp_complain(session->options.program, "%s", message);
}

static void on_trace(void *context, const char *line)
{
    MidpSession *session = context;
    midp_watchdog_lock(session->watchdog);
    midp_tracer_write(&session->tracer, session->phone, line);
    midp_watchdog_unlock(session->watchdog);
}

static void on_input_taken(void *context, const MidpInput *input)
{
    MidpSession *session = context;
    midp_watchdog_lock(session->watchdog);
    midp_history_add_input(&session->history, input);
    midp_watchdog_unlock(session->watchdog);
}

/* What destroyApp saves is written when it has returned, all or nothing. A game that is being
 * stopped is not kept waiting for the disk either. */
static bool defers_changes(const MidpSession *session)
{
    return session->is_ending || midp_session_was_signalled(session) ||
           midp_midlet_is_in_destroy_app(&session->phone->midlet);
}

static MidpStatus on_store_changed(void *context, const MidpStoreChange *change)
{
    MidpSession *session = context;
    bool is_deferred = defers_changes(session);
    midp_watchdog_lock(session->watchdog);
    midp_watchdog_set_on_disk(session->watchdog, session->saves.saves && !is_deferred);
    MidpRefusal outcome = midp_source_change(&session->saves, session->phone, change, is_deferred);
    midp_watchdog_set_on_disk(session->watchdog, false);
    if (outcome.status != MIDP_OK)
        midp_history_add_refusal(&session->history, outcome);
    midp_watchdog_unlock(session->watchdog);
    return outcome.status;
}

static void on_frame(void *context, const MidpPhone *phone)
{
    MidpSession *session = context;
    midp_watchdog_lock(session->watchdog);
    midp_history_add_frame(&session->history, midp_check_of(phone));
    midp_watchdog_unlock(session->watchdog);
    midp_checker_see_frame(&session->checker, midp_check_of(phone));
    if (session->observer.frame_painted)
        session->observer.frame_painted(session->observer.context, phone);
}

MidpStatus midp_session_connect(MidpSession *session, MidpPhone *phone)
{
    const MidpScript *script = session->options.script;
    int64_t now = midp_phone_time(phone);
    session->phone = phone;
    phone->host =
        (MidpHost){session,        on_report,        session->options.trace ? on_trace : NULL,
                   on_input_taken, on_store_changed, on_notice};
    phone->observer = (MidpObserver){.context = session, .frame_painted = on_frame};
    if (!script)
        return MIDP_OK;
    session->checker = midp_checker_begin(script->checks, script->check_count, now);
    return midp_script_send(script, phone, now, MIDP_NEVER);
}

/* ---- To the user ---- */

__attribute__((format(printf, 2, 0))) static void keep_notice(MidpSession *session,
                                                              const char *format, va_list arguments)
{
    vsnprintf(session->notice, sizeof session->notice, format, arguments);
    session->notice_is_new = true;
}

void midp_session_show(MidpSession *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    keep_notice(session, format, arguments);
    va_end(arguments);
}

void midp_session_tell(MidpSession *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    keep_notice(session, format, arguments);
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

/* A player who has lost the window reads this file's lines at the next start. */
static const char unread_file[] = "unread.txt", last_time[] = "Last time: ";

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
        add_line(session->last_words, sizeof session->last_words, message);
}

void midp_session_begin_alerts(MidpSession *session)
{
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

/* Gives each line of that file to `take`. */
static void read_unread(MidpSession *session, void (*take)(MidpSession *, const char *line))
{
    enum { LARGEST_FILE = 1 << 16 };
    MidpSavesPath path = midp_saves_path_of(session->saves.saves, unread_file);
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

void midp_session_read_last_words(MidpSession *session)
{
    const MidpSaves *saves = session->saves.saves;
    if (session->options.headless || !saves || midp_saves_access(saves) != MIDP_SAVES_WRITABLE)
        return;
    read_unread(session, tell_again);
    unlink(midp_saves_path_of(saves, unread_file).text);
}

void midp_session_forget_last_words(MidpSession *session)
{
    for (char *line; (line = strstr(session->alerts, last_time));) {
        const char *rest = line + strcspn(line, "\n");
        rest += *rest != '\0';
        memmove(line, rest, strlen(rest) + 1);
    }
}

static void keep_unread(MidpSession *session, const char *line)
{
    add_line(session->last_words, sizeof session->last_words, line);
}

void midp_session_leave_last_words(MidpSession *session)
{
    if (session->options.headless || !session->saves.saves || !session->last_words[0])
        return;
    read_unread(session, keep_unread); /* another copy of the game may have left some */
    midp_saves_put(session->saves.saves, unread_file, session->last_words,
                   strlen(session->last_words));
}
