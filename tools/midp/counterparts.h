/* FORWARD */
#include "midp/new/counterparts.h"
