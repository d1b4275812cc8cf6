/* The lock that every Java object has: `synchronized`, wait and notify.
 *
 *     synchronized (lock) {          midp_monitor_enter(lock);
 *         while (!ready)             while (!game->ready)
 *             lock.wait();               MIDP_TRY(midp_monitor_wait(lock));
 *     }                              MIDP_TRY(midp_monitor_exit(lock));
 *
 * Threads switch only where they block, so a C game needs a monitor only for wait and notify, or
 * where it blocks inside the `synchronized`. A thread that ends gives up its monitors, and so
 * does an event, start_app or pause_app when it returns, whether or not it failed. */
#ifndef MIDP_MONITOR_H
#define MIDP_MONITOR_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

MidpStatus midp_monitor_new(MidpPhone *phone, MidpMonitor **monitor);

/* Blocks while another thread owns the monitor. The owner may enter again. */
void midp_monitor_enter(MidpMonitor *monitor);

/* The functions below give IllegalMonitorStateException unless the caller owns the monitor. */

/* The last exit hands the monitor to the thread that has waited longest for it. */
MidpStatus midp_monitor_exit(MidpMonitor *monitor);

/* Gives up the monitor until a notify, then takes it back. */
MidpStatus midp_monitor_wait(MidpMonitor *monitor);

/* The same, for a limited time; 0 means no limit. IllegalArgumentException for a negative time,
 * or for nanoseconds outside 0..999999. Half a millisecond or more rounds up. */
MidpStatus midp_monitor_wait_millis(MidpMonitor *monitor, int64_t milliseconds);
MidpStatus midp_monitor_wait_nanos(MidpMonitor *monitor, int64_t milliseconds, int32_t nanoseconds);

/* Wakes the thread that has waited longest, or all of them. The caller keeps running. */
MidpStatus midp_monitor_notify(MidpMonitor *monitor);
MidpStatus midp_monitor_notify_all(MidpMonitor *monitor);

MIDP_END_DECLARATIONS

#endif
