/* What the host is told when a MIDlet fails, or shows nothing. */
#include "lang/format.h"
#include "phone/state.h"
#include "phone/trace.h"

#include <stdio.h>
#include <string.h>

void midp_report(MidpPhone *phone, const char *message)
{
    phone->failure.reported = true;
    if (phone->host.report)
        phone->host.report(phone->host.context, message);
}

void midp_report_uncaught(MidpPhone *phone, MidpStatus status, const char *place)
{
    if (status == MIDP_OK)
        return;
    /* A status that was simply returned has no message, and must not borrow an older one. */
    const char *reason = phone->failure.status == status ? midp_status_message(phone) : "";
    const MidpExplainer *explainer = &phone->failure.explainer;
    char message[MIDP_REPORT_SIZE] = "uncaught ", *rest = message + strlen(message);
    size_t room = sizeof message - strlen(message);
    if (!explainer->uncaught || !explainer->uncaught(explainer->context, place, rest, room))
        snprintf(rest, room, "%s in %s%s%s", midp_status_name(status), place, reason[0] ? ": " : "",
                 reason);
    midp_mark_if_full(message, sizeof message);
    phone->failure.status = MIDP_OK;
    MIDP_TRACE(phone, "uncaught %s", midp_status_name(status));
    midp_report(phone, message);
}

bool midp_inspect_is_blank(const MidpPhone *phone, char *clues, size_t size)
{
    const MidpExplainer *explainer = &phone->failure.explainer;
    clues[0] = '\0';
    bool is_blank = !phone->display.current && !phone->display.requested;
    if (is_blank && explainer->blank)
        explainer->blank(explainer->context, clues, size);
    return is_blank;
}

bool midp_inspect_java_place(const MidpPhone *phone, char *place, size_t size)
{
    const MidpExplainer *explainer = &phone->failure.explainer;
    place[0] = '\0';
    if (explainer->place)
        explainer->place(explainer->context, place, size);
    return explainer->place != NULL;
}
