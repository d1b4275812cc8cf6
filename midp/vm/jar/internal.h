/* The steps of opening a JAR. A step that fails reports why, and returns false or NULL. */
#ifndef MIDP_VM_JAR_INTERNAL_H
#define MIDP_VM_JAR_INTERNAL_H

#include "vm/jar/jar.h"

#include <stdio.h>

/* Enough to read the properties of a JAD or a manifest. */
enum { VM_JAR_DESCRIPTOR_MEMORY = 16 * VM_JAR_MAX_DESCRIPTOR_SIZE };

/* A ZIP file that holds games. */
typedef struct {
    struct zip *archive; /* NULL unless it is open */
    size_t count;        /* of its entries */
    char path[FILENAME_MAX];
} VmZip;

struct VmJar {
    VmSuite suite;
    MidpArena arena; /* holds all that the suite points to */
    VmJarMessages messages;
    const char *path, *jad_path;
    VmZip zip; /* open while the game is read from it */
    bool is_in_zip;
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
bool vm_jar_is_file(const char *path);
bool vm_jar_is_jad(const char *path);
const char *vm_jar_find_jad(VmJar *jar); /* NULL, and no error, if there is none */
bool vm_jar_find_archive(VmJar *jar);

/* ---- zip.c ---- */

bool vm_jar_is_zip(const char *path); /* a file on the disk that is named .zip */

/* These two report nothing, and return NULL or the cause of a failure. The second opens the ZIP
 * file that the path leads through, unless `zip` is that one already. If there is none, it leaves
 * `zip` closed. */
const char *vm_jar_zip_open(const char *path, VmZip *zip);
const char *vm_jar_zip_open_around(const char *path, VmZip *zip);
void vm_jar_zip_close(VmZip *zip);

/* An entry's name in UTF-8, with forward slashes and none at its start. */
void vm_jar_zip_name(const VmZip *zip, size_t index, char name[FILENAME_MAX]);
bool vm_jar_zip_is_a_jar(const VmZip *zip);

/* Each `path` leads through `jar->zip`. The first gives the path in the entry's own letter case, or
 * NULL and no error. */
const char *vm_jar_zip_find(VmJar *jar, const char *path);
bool vm_jar_zip_measure(const VmJar *jar, const char *path, uint64_t *size);
bool vm_jar_zip_read(const VmJar *jar, const char *path, uint8_t *bytes, size_t size);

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
