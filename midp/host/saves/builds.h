/* FORWARD */
#include "host/saves/saves.h"
