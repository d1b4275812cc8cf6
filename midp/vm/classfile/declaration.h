/* FORWARD */
#include "vm/classfile/classfile.h"
