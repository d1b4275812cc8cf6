/* FORWARD */
#include "midp/check/needs.h"
