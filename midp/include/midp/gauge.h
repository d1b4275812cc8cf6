/* javax.microedition.lcdui.Gauge: a number from 0 to a maximum, as a bar. It is a slider if it is
 * interactive, and otherwise shows progress.
 *
 * A value outside the range becomes the nearest one inside it. IllegalArgumentException for a
 * maximum of 0 or less. */
#ifndef MIDP_GAUGE_H
#define MIDP_GAUGE_H

#include <midp/item.h>

MIDP_BEGIN_DECLARATIONS

MidpStatus midp_gauge_new(MidpPhone *phone, const char *label, bool interactive, int32_t max_value,
                          int32_t initial_value, MidpGauge **gauge);

MidpItem *midp_gauge_as_item(MidpGauge *gauge);
MidpGauge *midp_item_as_gauge(MidpItem *item);

void midp_gauge_set_value(MidpGauge *gauge, int32_t value);
int32_t midp_gauge_get_value(const MidpGauge *gauge);
MidpStatus midp_gauge_set_max_value(MidpGauge *gauge, int32_t max_value);
int32_t midp_gauge_get_max_value(const MidpGauge *gauge);
bool midp_gauge_is_interactive(const MidpGauge *gauge);

MIDP_END_DECLARATIONS

#endif
