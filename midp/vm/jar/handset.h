/* FORWARD */
#include "vm/jar/jar.h"
