/* FORWARD */
#include "host/util/lines.h"
