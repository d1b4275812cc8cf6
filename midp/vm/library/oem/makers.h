/* FORWARD */
#include "vm/library/library.h"
