/* What a JAR shows of the handset that it was made for. handset.c weighs this evidence. */
#ifndef MIDP_VM_JAR_EVIDENCE_H
#define MIDP_VM_JAR_EVIDENCE_H

#include "vm/jar/jar.h"

/* ---- Sizes ---- */

bool vm_sizes_are_equal(VmSize one, VmSize other);
bool vm_size_fits(VmSize size, VmSize room);
/* The least size that both fit. */
VmSize vm_size_union(VmSize one, VmSize other);

/* The smallest handset's screen that the size fits; no size if there is none. */
VmSize vm_screen_holding(VmSize size);

/* ---- The file's name, the manifest and the JAD ---- */

typedef struct {
    const char *word; /* within the device's `models`; NULL if none of them is named */
    bool is_in_file_name;
    bool is_series; /* S40 or S60, whose handsets had screens of many sizes */
} VmModelMention;

VmModelMention vm_model_mention(const VmJar *jar, const MidpDevice *device);

typedef struct {
    VmSize in_file_name, in_manifest;
    /* The screen of a model that the table of devices lacks, or a size that may be something
     * else's, such as a board's. */
    VmSize hinted;
} VmNamedSizes;

VmNamedSizes vm_named_sizes(const VmJar *jar);

/* ---- The pictures. A size "holds" others if it is their vm_size_union. ---- */

typedef struct {
    VmSize exact;   /* holds the opaque pictures that have just the size of a screen */
    VmSize likely;  /* holds those, and the screens that other pictures nearly fill */
    VmSize others;  /* holds every opaque picture that is small enough to be shown whole */
    bool has_color; /* a picture that fills a screen has more than one bit a pixel */
} VmPictureEvidence;

VmPictureEvidence vm_picture_evidence(const VmSuite *suite);

/* ---- The code ---- */

enum { VM_MAX_MAKERS = 8 };

typedef struct {
    const char *makers[VM_MAX_MAKERS]; /* whose classes it uses */
    int maker_count;
    bool uses_media, uses_full_canvas, uses_commands;
    bool probes_media;  /* it asks by name whether the media API is there */
    bool asks_for_size; /* of its Canvas */

    /* Each is the vm_size_union of the sizes of one kind that the code has as constants. */
    VmSize filled; /* fills and clips from the corner that span a screen and nearly fill it */
    VmSize exact;  /* those of them that have just the size of a screen */
    VmSize stored; /* sizes of screens in new images and in fields */
    VmSize drawn;  /* how far it draws, where a screen could be that large */
} VmCodeEvidence;

VmCodeEvidence vm_code_evidence(const VmSuite *suite);

/* `maker` may be NULL. */
bool vm_uses_classes_of(const VmCodeEvidence *evidence, const char *maker);

#endif
