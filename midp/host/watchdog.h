/* FORWARD */
#include "host/session/watchdog.h"
