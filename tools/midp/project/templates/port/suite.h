/* What the JAR and its JAD hold besides code. The port finds the original's saves by the
 * properties MIDlet-Name and MIDlet-Vendor, so keep those as they are. */
#ifndef SUITE_H
#define SUITE_H

#include <midp/device.h>
#include <midp/midlet.h>

extern const char suite_name[];
extern const MidpResource suite_resources[];
extern const MidpProperty suite_properties[];

/* The handset that the port runs on, unless --device or a recording names another. */
const MidpDevice *suite_choose_device(void *context);

#endif
