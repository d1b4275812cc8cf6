/* FORWARD */
#include "host/session/options.h"
