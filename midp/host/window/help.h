/* FORWARD */
#include "host/window/scene.h"
