/* FORWARD */
#include "vm/jar/internal.h"
