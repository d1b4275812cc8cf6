/* FORWARD */
#include "rms/rms.h"
