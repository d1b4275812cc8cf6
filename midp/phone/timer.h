/* A Timer has a thread, and is held by the phone, only while it has tasks. Games make one Timer
 * after another and never cancel them, and so the old ones cost nothing. */
#ifndef MIDP_PHONE_TIMER_H
#define MIDP_PHONE_TIMER_H

#include <midp/inspect.h>
#include <midp/timer.h>

void midp_timers_visit(const MidpPhone *phone, const MidpVisitor *visitor);

#endif
