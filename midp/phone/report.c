/* What the host is told when a MIDlet fails, or shows nothing. */
#include "base/format.h"
#include "base/trace.h"
#include "base/units.h"
#include "phone/state.h"

#include <stdio.h>
#include <string.h>

enum { MAX_REPORTS_OF_A_FAULT = 5, LINES_OF_A_FAULT = 2 };

void midp_report(MidpPhone *phone, const char *message)
{
    phone->failure.reported = true;
    if (phone->host.report)
        phone->host.report(phone->host.context, message);
}

static int32_t hash_of(const char *text)
{
    return midp_units_hash(midp_text_from_string(text));
}

/* A fault is known by its status, its callback and the innermost lines of its stack trace. The
 * exception's message is left out, since it may hold an index that differs every time. */
static int32_t hash_of_fault(MidpStatus status, const char *place, const char *report)
{
    const char *trace = report + strcspn(report, "\n"), *end = trace;
    for (int32_t line = 0; line < LINES_OF_A_FAULT && *end; line++)
        end += 1 + strcspn(end + 1, "\n");
    char text[MIDP_MESSAGE_SIZE];
    snprintf(text, sizeof text, "%d %s%.*s", (int)status, place, (int)(end - trace), trace);
    return hash_of(text);
}

static MidpFault *find_fault(MidpFailure *failure, int32_t hash)
{
    for (size_t index = 0; index < MIDP_RECENT_FAULTS; index++)
        if (failure->faults[index].hash == hash)
            return &failure->faults[index];
    MidpFault *fault = &failure->faults[failure->fault_count++ % MIDP_RECENT_FAULTS];
    *fault = (MidpFault){.hash = hash};
    return fault;
}

/* A paint may fail in every frame. A host can see that a report repeats the one before, but not
 * that two different reports have one cause, so those are limited here. */
static void report_within_limit(MidpPhone *phone, int32_t fault_hash, const char *message)
{
    MidpFailure *failure = &phone->failure;
    MidpFault *fault = find_fault(failure, fault_hash);
    if (fault->reports == MAX_REPORTS_OF_A_FAULT)
        return;
    fault->reports += hash_of(message) != failure->latest_report_hash;
    failure->latest_report_hash = hash_of(message);

    char report[MIDP_REPORT_SIZE];
    int first_line = (int)strcspn(message, "\n");
    snprintf(report, sizeof report, "%.*s%s%s", first_line, message,
             fault->reports == MAX_REPORTS_OF_A_FAULT ? " (further ones like it are not shown)"
                                                      : "",
             message + first_line);
    midp_mark_if_full(report, sizeof report);
    midp_report(phone, report);
}

void midp_report_uncaught(MidpPhone *phone, MidpStatus status, const char *place)
{
    if (status == MIDP_OK)
        return;
    /* A status that was simply returned has no message, and must not borrow an older one. */
    bool was_thrown = phone->failure.status == status;
    const char *reason = was_thrown ? midp_status_message(phone) : "";
    const char *note =
        was_thrown && phone->failure.is_of_relaxed_rule ? MIDP_RELAXED_RULE_NOTE : "";
    const MidpExplainer *explainer = &phone->failure.explainer;
    char message[MIDP_REPORT_SIZE] = "uncaught ", *rest = message + strlen(message);
    size_t room = sizeof message - strlen(message);
    if (!explainer->uncaught || !explainer->uncaught(explainer->context, place, rest, room))
        snprintf(rest, room, "%s in %s%s%s%s", midp_status_name(status), place,
                 reason[0] ? ": " : "", reason, note);
    phone->failure.status = MIDP_OK;
    MIDP_TRACE(phone, "uncaught %s", midp_status_name(status));
    report_within_limit(phone, hash_of_fault(status, place, message), message);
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
