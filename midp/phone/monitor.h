/* What the rest of the core needs of monitors. */
#ifndef MIDP_PHONE_MONITOR_H
#define MIDP_PHONE_MONITOR_H

#include <midp/inspect.h>
#include <midp/monitor.h>

/* Java leaves a `synchronized` block however it ends, but a C callback that fails just returns.
 * So the core takes a mark before it calls one, and after a failure gives up the monitors that the
 * running thread has taken since. The mark 0 means all of them. */
uint64_t midp_monitors_mark(const MidpPhone *phone);
void midp_monitors_give_up(MidpPhone *phone, uint64_t mark);

/* The monitors that a thread owns or waits for. */
void midp_monitors_visit(const MidpThread *thread, const MidpVisitor *visitor);

#endif
