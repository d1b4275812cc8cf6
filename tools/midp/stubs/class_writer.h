/* Writes a class of the library as a class file that is fit to compile against, but not to run. */
#ifndef TOOLS_MIDP_STUBS_CLASS_WRITER_H
#define TOOLS_MIDP_STUBS_CLASS_WRITER_H

#include "vm/classfile/classfile.h"

/* The file, for the caller to free; NULL if there is no memory. It has the public and protected
 * members, with their constants and checked exceptions. */
char *class_file_of(const VmDeclaration *class, size_t *size);

#endif
