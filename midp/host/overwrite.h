/* FORWARD */
#include "host/util/overwrite.h"
