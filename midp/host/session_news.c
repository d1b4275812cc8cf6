/* What the phone tells its session, and what the session tells the user. */
#include "host/files.h"
#include "host/session_state.h"
#include "phone/state.h"

#include <stdarg.h>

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

static MidpStatus on_store_changed(void *context, const MidpStoreChange *change)
{
    MidpSession *session = context;
    midp_watchdog_lock(session->watchdog);
    MidpRefusal outcome = midp_source_change(&session->saves, change);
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
