/* Tells apart the builds of one title. Studios made a JAR for each handset, all with one name and
 * vendor, but each with its own layout of records. So a saves folder lists, in its file `builds`,
 * the JARs and ports that use it (docs/saves.md). */
#ifndef MIDP_HOST_SAVES_BUILDS_H
#define MIDP_HOST_SAVES_BUILDS_H

#include "host/util/files.h"
#include "host/saves/folder.h"

#include <midp/midlet.h>

#define MIDP_BUILDS_FILE "builds"

/* A word with no spaces. It is "-" where nothing is known. */
typedef struct {
    char text[32];
} MidpBuildWord;

typedef struct MidpBuild {
    uint64_t jar;                   /* its checksum; 0 for a program in C */
    uint64_t resources, properties; /* their hashes, which a port shares with its original */
    uint64_t path;                  /* a hash of where the JAR was */
    uint64_t midlet;  /* of a suite with no name: a hash of its vendor and MIDlet-1; or else 0 */
    uint64_t version; /* MIDlet-Version, as one number that sorts */
    /* What the JAR seems to be made for, whichever device it is played on. */
    MidpBuildWord device, maker, model, screen;
    bool has_jad;
    bool is_listed; /* false for a game in C with no manifest, of which there is only one build */
} MidpBuild;

/* All that a descriptor tells. The rest is unknown. */
MidpBuild midp_build_of(const MidpMidletDescriptor *midlet);
/* `text` may be NULL or empty. */
MidpBuildWord midp_build_word(const char *text);
bool midp_build_knows(const MidpBuildWord *word);

typedef struct {
    MidpBuild *builds; /* the oldest first */
    size_t count, capacity;
} MidpBuildList;

/* A folder with no such file has an empty list. Free `builds` even if this fails. */
bool midp_builds_read(const MidpMessenger *messenger, const char *folder, MidpBuildList *list);
/* Returns 0, or an errno. */
int midp_builds_write(const MidpFolder *folder, const MidpBuildList *list, const MidpBuild *added);

/* How sure it is that a folder's saves are a build's, from least to most. */
typedef enum {
    MIDP_MATCH_NONE,
    MIDP_MATCH_POSSIBLE, /* nothing speaks for it or against it */
    MIDP_MATCH_DEVICE,
    MIDP_MATCH_DEVICE_AND_PROPERTIES,
    MIDP_MATCH_NEWER_VERSION,
    MIDP_MATCH_PATH,
    MIDP_MATCH_MODEL,
    MIDP_MATCH_RESOURCES,
    MIDP_MATCH_RESOURCES_AND_PROPERTIES,
    MIDP_MATCH_LISTED,
} MidpMatch;

MidpMatch midp_builds_match(const MidpBuildList *list, const MidpBuild *build);

/* NULL if that JAR is not listed. */
const MidpBuild *midp_builds_find(const MidpBuildList *list, uint64_t jar);

#endif
