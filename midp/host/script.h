/* FORWARD */
#include "host/script/script.h"
