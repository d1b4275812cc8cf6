/* FORWARD */
#include "host/util/values.h"
