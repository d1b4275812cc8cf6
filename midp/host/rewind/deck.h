/* FORWARD */
#include "host/rewind/rewind.h"
