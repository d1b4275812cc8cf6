/* FORWARD */
#include "cldc/cldc.h"
