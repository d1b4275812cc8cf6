/* FORWARD */
#include "host/session/session.h"
