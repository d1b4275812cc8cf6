/* The steps of opening a JAR. A step that fails reports why, and returns false or NULL. */
#ifndef MIDP_VM_JAR_INTERNAL_H
#define MIDP_VM_JAR_INTERNAL_H

#include "vm/jar/jar.h"

struct VmJar {
    VmSuite suite;
    MidpArena arena; /* holds all that the suite points to */
    VmJarMessages messages;
    const char *path, *jad_path;
    const MidpResource *manifest; /* NULL if there is none */
    MidpTable properties;         /* of VmJarProperty */
    struct VmJarProperty *newest_property;
};

/* ---- jar.c ---- */

/* Reports the error as "path: message", and returns false. */
bool vm_jar_fail(const VmJar *jar, const char *path, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool vm_jar_fail_memory(const VmJar *jar);

/* ---- files.c ---- */

bool vm_jar_check_file(const VmJar *jar, const char *path, size_t limit, size_t *size);
uint8_t *vm_jar_read_file(VmJar *jar, const char *path, size_t size); /* into the arena */
bool vm_jar_read_jad(VmJar *jar);
bool vm_jar_is_jad(const char *path);
const char *vm_jar_find_jad(VmJar *jar); /* NULL, and no error, if there is none */
bool vm_jar_find_archive(VmJar *jar);

/* ---- archive.c ---- */

/* Fills in the classes, the resources, the damage and the manifest. */
bool vm_jar_unpack(VmJar *jar);

/* ---- properties.c ---- */

/* These two return NULL, with no message, when the memory is used up. */
char *vm_jar_decode(VmJar *jar, const char *bytes); /* from UTF-8, or failing that Latin-1 */
char *vm_jar_format(VmJar *jar, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *vm_jar_trim(char *text);
void vm_jar_replace(char *text, char from, char to);

/* Reads the JAD's bytes, or the manifest's. Of two values for one name, the first read stays. */
bool vm_jar_read_properties(VmJar *jar, const uint8_t *bytes, size_t size, bool is_jad);
const char *vm_jar_property(const VmJar *jar, const char *name);
bool vm_jar_list_properties(VmJar *jar);

#endif
