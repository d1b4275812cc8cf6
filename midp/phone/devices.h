/* The tables of handsets that the timing models point at. Each ends with a row that has no name. */
#ifndef MIDP_PHONE_DEVICES_H
#define MIDP_PHONE_DEVICES_H

#include <midp/device.h>

extern const MidpDevice midp_devices[];
extern const MidpDevice midp_devices_of_model_1[];

#endif
