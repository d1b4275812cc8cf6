/* FORWARD */
#include "midp/common/names.h"
