/* FORWARD */
#include "screens/screens.h"
