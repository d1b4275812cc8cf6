/* FORWARD */
#include "vm/machine/machine.h"
