/* FORWARD */
#include "oem/oem.h"
