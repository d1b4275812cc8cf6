/* Opens a game as it is found: a JAR, or the JAD beside one. docs/jars.md says what is accepted.
 *
 *     VmJar *jar = vm_jar_open("game.jar", &messages);
 *     VmSettings settings = {.suite = vm_jar_suite(jar)};
 *     ...
 *     vm_jar_close(jar);
 *
 * Everything is unpacked into memory at once, and no name in the JAR ever reaches the disk.
 * A damaged entry is listed in the suite (vm_suite_damage), and stops only whoever reads it. */
#ifndef MIDP_VM_JAR_JAR_H
#define MIDP_VM_JAR_JAR_H

#include "vm/classfile/classfile.h"

enum {
    VM_JAR_MAX_SIZE = 32 << 20,
    VM_JAR_MAX_UNPACKED_SIZE = 64 << 20,
    VM_JAR_MAX_ENTRIES = 10000,
    VM_JAR_MAX_DESCRIPTOR_SIZE = 256 << 10, /* of the manifest, and of the JAD */
    VM_JAR_MAX_MIDLETS = 256,
};

typedef struct VmJar VmJar;

/* A message names the file and the cause. It may quote the JAR, control characters included.
 * Either function may be NULL. */
typedef struct {
    void *context;
    void (*error)(void *context, const char *message);
    void (*warning)(void *context, const char *message);
} VmJarMessages;

/* Returns NULL after one error. */
VmJar *vm_jar_open(const char *path, const VmJarMessages *messages);

/* It has at least one MIDlet, its files are in order of name, and it lasts until the JAR closes. */
const VmSuite *vm_jar_suite(const VmJar *jar);

/* Of the files inside the JAR. It tells apart two builds that have one name and vendor.
 * It is a stored format, and must never change: it names the file of a game's remembered device,
 * and the saves of a suite that has no name. A damaged entry counts as an empty one. */
uint64_t vm_jar_checksum(const VmJar *jar);

/* The files that were read. The JAD's path is NULL if there is none. */
const char *vm_jar_path(const VmJar *jar);
const char *vm_jar_jad_path(const VmJar *jar);

/* Ignores NULL. */
void vm_jar_close(VmJar *jar);

#endif
