/* FORWARD */
#include "host/saves/remembered.h"
