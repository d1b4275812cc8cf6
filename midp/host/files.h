/* FORWARD */
#include "host/util/files.h"
