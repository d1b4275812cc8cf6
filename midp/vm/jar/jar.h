/* Opens a game from its JAR, its JAD or a ZIP file. docs/formats.md says what is accepted.
 *
 *     VmJar *jar = vm_jar_open("game.jar", &messages);
 *     VmSettings settings = {.suite = vm_jar_suite(jar)};
 *     ...
 *     vm_jar_close(jar);
 *
 * Everything is unpacked into memory at once, and no name in the JAR ever reaches the disk. A
 * damaged entry is listed in the suite (vm_suite_damage), and fails only when it is read. */
#ifndef MIDP_VM_JAR_JAR_H
#define MIDP_VM_JAR_JAR_H

#include "vm/classfile/classfile.h"

/* ---- One game: jar.c ---- */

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

/* The path may lead through a ZIP file, as "games.zip/puzzles/game.jar" does, or name a ZIP file
 * that holds one game. On failure, calls `error` once and returns NULL. */
VmJar *vm_jar_open(const char *path, const VmJarMessages *messages);

/* The suite has at least one MIDlet and its files sorted by name. It lasts until the JAR closes. */
const VmSuite *vm_jar_suite(const VmJar *jar);

/* A hash of the files inside the JAR. It tells apart two builds that have one name and vendor.
 * It is a stored format, and must never change: it names the file of a game's remembered device,
 * and the saves of a suite that has no name. A damaged entry counts as an empty one. */
uint64_t vm_jar_checksum(const VmJar *jar);

/* The files that were read. The JAD's path is NULL if there is none. */
const char *vm_jar_path(const VmJar *jar);
const char *vm_jar_jad_path(const VmJar *jar);

/* Whether those paths lead through a ZIP file, so that only vm_jar_open can follow them. */
bool vm_jar_is_in_zip(const VmJar *jar);

/* Reads a JAD, or a manifest that lies in a file of its own, and looks for no JAR. The result's
 * suite has only `properties`. It fails as vm_jar_open does. */
VmJar *vm_jar_open_properties(const char *path, const VmJarMessages *messages);

/* Ignores NULL. */
void vm_jar_close(VmJar *jar);

/* ---- Names of files: files.c ---- */

/* `extension` has its dot. Letter case does not count. */
bool vm_jar_has_extension(const char *path, const char *extension);

/* Turns each %XX, as in a URL, into its byte. */
void vm_jar_undo_percent_escapes(char *text);

/* ---- The games in a folder or a ZIP file, found without opening any JAR: folder.c ---- */

/* A search stops after this many files, folders and games in ZIP files. */
enum { VM_JAR_MAX_SEARCHED_NAMES = 100000 };

/* The paths begin with the folder's. Each list is sorted, ignoring case, and ends with NULL. */
typedef struct {
    const char **games; /* for vm_jar_open. A JAD and its JAR are one game */
    size_t game_count;
    char **files; /* every JAR and JAD, but for those whose names begin with a dot */
    size_t file_count;
    bool is_cut_short; /* by VM_JAR_MAX_SEARCHED_NAMES */
} VmJarFolder;

/* Whether the path is a folder, or a ZIP file of several games. All else is for vm_jar_open. */
bool vm_jar_is_folder(const char *path);

/* Returns NULL, or else the cause of a failure, after which there is nothing to close. A folder
 * with no game is a failure. Subfolders and ZIP files are searched too, but not a ZIP file inside
 * another. A file named .zip is one game if it is itself a JAR, or if it is damaged. */
const char *vm_jar_folder_open(const char *path, VmJarFolder *folder);
void vm_jar_folder_close(VmJarFolder *folder);

/* ---- The handset that a game was made for: handset.c ---- */

/* 0 by 0 stands for no size. */
typedef struct {
    int32_t width, height;
} VmSize;

typedef struct {
    const MidpDevice *device; /* a row of the table */
    /* What the game draws on: the screen for Nokia's FullCanvas, and otherwise the Canvas. */
    VmSize size;
    bool uses_full_canvas;
    bool is_resized;    /* whether `size` differs from the device's own */
    MidpDevice resized; /* the device at that size */
    char title[48];     /* such as "nokia-7210" or "generic at 240x320" */
    char reason[160];   /* empty for `generic`, when nothing points elsewhere */

    /* What the JAR itself shows, with no guess. Each is NULL, empty or 0 if it shows nothing. */
    const char *maker; /* whose classes it uses */
    char model[16];    /* a word from a device's `models` */
    VmSize screen;
} VmHandset;

VmHandset vm_jar_handset(const VmJar *jar);

#endif
