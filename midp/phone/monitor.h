/* What the rest of the core needs of monitors. */
#ifndef MIDP_PHONE_MONITOR_H
#define MIDP_PHONE_MONITOR_H

#include <midp/inspect.h>
#include <midp/monitor.h>

/* Java leaves a `synchronized` block however it ends, but a C callback that fails just returns.
 * So the core gives up the running thread's monitors for it: all of them, or, for a callback
 * inside other code, the entries made since a mark. */
void midp_monitors_give_up_all(MidpPhone *phone);
void midp_monitors_mark(MidpPhone *phone);
void midp_monitors_give_up_since_mark(MidpPhone *phone);

/* Whether midp_monitor_enter would block. */
bool midp_monitor_is_contended(const MidpMonitor *monitor);

/* The monitors that a thread owns or waits for. */
void midp_monitors_visit(const MidpThread *thread, const MidpVisitor *visitor);

#endif
