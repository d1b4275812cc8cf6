/* A class file: it is translated to C, in place of the class of that name in one of the project's
 * own JARs. The translator gives files that are safe to write and to show, or else a cause. */
#include "fuzz/support/fuzz.h"
#include "fuzz/vm/own_jars.h"
#include "fuzz/vm/play.h"
#include "midp/translate/translator.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_CLASSES = 64, MOST_FILES = 2 * MOST_CLASSES + 16, CLASS_MEMORY = 32 << 20 };

typedef struct {
    const VmDeclaration *class;
    char names[MOST_FILES][256];
    int file_count;
} Trial;

/* ---- The files ---- */

/* Follows C's comments and literals. Text from the JAR that broke out of one would most likely
 * leave a literal open at the end of its line, or the brackets unbalanced. */
static void require_closed_text(const char *text)
{
    int depth = 0;
    for (const char *at = text; *at; at++) {
        if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/"), *inner = strstr(at + 2, "/*");
            FUZZ_REQUIRE(end && (!inner || inner > end));
            at = end + 1;
        } else if (*at == '"' || *at == '\'') {
            for (char quote = *at++; *at != quote; at += *at == '\\' && at[1] ? 2 : 1)
                FUZZ_REQUIRE(*at && *at != '\n');
        } else {
            FUZZ_REQUIRE((uint8_t)*at < 0x7F && !strchr("$@`\\", *at));
            depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        }
    }
    FUZZ_REQUIRE(depth == 0);
}

static void require_no_controls_or_trigraphs(const char *text)
{
    for (const char *at = text; *at; at++) {
        FUZZ_REQUIRE((uint8_t)*at >= ' ' ? *at != 0x7F : *at == '\n');
        FUZZ_REQUIRE(at[0] != '?' || at[1] != '?' || !at[2] || !strchr("=/'()!<>-", at[2]));
    }
}

static void take_file(void *context, const TranslatedFile *file)
{
    Trial *trial = context;
    size_t stem =
        strspn(file->name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    FUZZ_REQUIRE(stem > 0 && stem + sizeof ".c" <= sizeof trial->names[0]);
    FUZZ_REQUIRE(strcmp(file->name + stem, ".c") == 0 || strcmp(file->name + stem, ".h") == 0);
    for (int index = 0; index < trial->file_count; index++)
        FUZZ_REQUIRE(strcasecmp(trial->names[index], file->name) != 0);
    FUZZ_REQUIRE(trial->file_count < MOST_FILES);
    memcpy(trial->names[trial->file_count++], file->name, stem + sizeof ".c");

    char *text = strndup(file->text, file->size);
    FUZZ_REQUIRE(text && strlen(text) == file->size);
    require_no_controls_or_trigraphs(text);
    require_closed_text(text);
    free(text);
}

/* ---- The game ---- */

/* The class's own texts stand in for whatever a porter may write in names.txt. */
static const char *name_of(void *context, const char *class_name, const VmMember *member)
{
    Trial *trial = context;
    size_t number = strlen(class_name) + (member ? 7 * strlen(member->name) : 0);
    const VmConstant *constant =
        &trial->class->constants[number % (size_t)trial->class->constant_count];
    return constant->text;
}

/* The tests' JARs hold many programs. Leaving out the others keeps a run short. */
static bool belongs_with(const char *name, const char *other, const VmSuite *suite)
{
    size_t length = strcspn(name, "$");
    return strcmp(suite->name, "Tests") != 0 || strcmp(other, suite->midlets[0].class_name) == 0 ||
           strcmp(other, "Program") == 0 || strcmp(other, "Cases") == 0 ||
           strcmp(other, "Probe") == 0 ||
           (strcspn(other, "$") == length && strncmp(name, other, length) == 0);
}

static void translate(MidpResource file, Trial *trial, const MidpDevice *device, bool renames)
{
    VmSuite suite = *home_of(file.name);
    MidpResource classes[MOST_CLASSES + 1] = {file}, *end = classes + 1;
    for (const MidpResource *other = suite.classes; other->name; other++)
        if (strcmp(other->name, file.name) != 0 && belongs_with(file.name, other->name, &suite) &&
            end < classes + MOST_CLASSES)
            *end++ = *other;
    suite.classes = classes;

    TranslatorJob job = {.suite = &suite,
                         .device = device,
                         .midlet = 1,
                         .context = trial,
                         .name_of = renames ? name_of : NULL,
                         .take_file = take_file};
    TranslatorFigures figures;
    VmProblem problem = {""};
    if (translate_game(&job, &figures, &problem))
        FUZZ_REQUIRE(trial->file_count > 0);
    else
        FUZZ_REQUIRE(trial->file_count == 0 && problem.text[0]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The translator ignores the minor version, so its two bytes are free to set up the run. */
    enum { RENAMES_AT = 4, DEVICE_AT = 5 };
    MidpArena arena = {.limit = CLASS_MEMORY};
    VmDeclaration class;
    if (vm_class_file_read(data, size, &arena, &class, &(VmProblem){""}))
        translate((MidpResource){.name = class.name, .bytes = data, .size = size},
                  &(Trial){.class = &class}, play_device(maker_used_by(&class), data[DEVICE_AT]),
                  (data[RENAMES_AT] + size) % 4 == 0);
    midp_arena_free(&arena);
    return 0;
}
