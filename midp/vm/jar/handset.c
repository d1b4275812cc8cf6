#include "vm/jar/handset.h"

#include "lang/path.h"
#include "vm/classes/declaration.h"
#include "vm/library/oem/makers.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { CLASS_MEMORY = 32 << 20, MAX_MAKERS = 8 };

typedef struct {
    const VmSuite *suite;
    const char *file_name;
    const char *makers[MAX_MAKERS]; /* whose classes it uses */
    int maker_count;
} Game;

static bool has_color(const MidpDevice *device)
{
    return device->colors != MIDP_COLORS_BLACK_AND_WHITE;
}

/* ---- Classes ---- */

static bool uses_classes_of(const Game *game, const char *maker)
{
    for (int index = 0; maker && index < game->maker_count; index++)
        if (strcmp(game->makers[index], maker) == 0)
            return true;
    return false;
}

static void note_makers(Game *game, const MidpResource *file)
{
    VmArena arena = {.limit = CLASS_MEMORY};
    VmDeclaration class;
    VmProblem problem;
    bool is_read = vm_class_file_read(file->bytes, file->size, &arena, &class, &problem);
    for (int32_t index = 1; is_read && index < class.constant_count; index++) {
        const VmConstant *constant = &class.constants[index];
        const char *maker =
            constant->kind == VM_CONSTANT_CLASS ? vm_maker_of(constant->text) : NULL;
        if (maker && !uses_classes_of(game, maker) && game->maker_count < MAX_MAKERS)
            game->makers[game->maker_count++] = maker;
    }
    vm_arena_free(&arena);
}

/* ---- Names ---- */

/* As in Snake_N3410, snake-3410i or SnakeS55, but not in 34100 or in Bus55. */
static bool has_word(const char *text, const char *word, size_t length)
{
    for (const char *at = text; *at; at++) {
        if (strncasecmp(at, word, length) != 0 || isdigit((unsigned char)at[length]))
            continue;
        int before = at > text ? (unsigned char)at[-1] : ' ';
        if (isdigit((unsigned char)word[0])
                ? !isdigit(before)
                : !isalnum(before) || (islower(before) && isupper((unsigned char)*at)))
            return true;
    }
    return false;
}

/* Where the device's `models` has the one that is in the text; NULL if none is. */
static const char *find_model(const char *text, const MidpDevice *device)
{
    for (const char *model = device->models; model && *model; model += strspn(model, " ")) {
        size_t length = strcspn(model, " ");
        if (has_word(text, model, length))
            return model;
        model += length;
    }
    return NULL;
}

static const char *find_model_in_file_name(const Game *game, const MidpDevice *device)
{
    return find_model(game->file_name, device);
}

static const char *find_model_in_manifest(const Game *game, const MidpDevice *device)
{
    static const char *const telling[] = {"MIDlet-Name", "MIDlet-Description", "MIDlet-1",
                                          "Nokia-Platform"};
    const char *model = NULL;
    for (const MidpProperty *line = game->suite->properties; line->name && !model; line++) {
        if (strcmp(line->name, "MIDlet-Jar-URL") == 0)
            model = find_model(midp_path_last_part(line->value), device);
        for (size_t index = 0; index < sizeof telling / sizeof telling[0]; index++)
            if (strcmp(line->name, telling[index]) == 0)
                model = find_model(line->value, device);
    }
    return model;
}

/* The first of any device's. */
static const char *named_model(const Game *game,
                               const char *(*find)(const Game *, const MidpDevice *))
{
    const MidpDevice *device;
    const char *model = NULL;
    for (size_t index = 0; !model && (device = midp_device_at(index)); index++)
        model = find(game, device);
    return model;
}

/* Each clue says how well a device fits it. 0 is not at all. */
typedef int32_t Clue(const Game *game, const MidpDevice *device);

static int32_t model_in_file_name(const Game *game, const MidpDevice *device)
{
    return find_model_in_file_name(game, device) != NULL;
}

/* Only a maker's classes can draw outside the Canvas. Colour does a grey game no harm. */
static int32_t size_in_file_name(const Game *game, const MidpDevice *device)
{
    char size[32];
    bool is_full = game->maker_count > 0;
    snprintf(size, sizeof size, "%dx%d", is_full ? device->screen_width : device->canvas.width,
             is_full ? device->screen_height : device->canvas.height);
    return has_word(game->file_name, size, strlen(size)) ? 1 + has_color(device) : 0;
}

static int32_t model_in_manifest(const Game *game, const MidpDevice *device)
{
    return find_model_in_manifest(game, device) != NULL;
}

/* The name may have one maker's model while the code needs another's classes. It still tells what
 * kind of screen the game was drawn for. */
static int32_t likeness_to_named_model(const Game *game, const MidpDevice *device)
{
    const MidpDevice *named;
    for (size_t index = 0; (named = midp_device_at(index)); index++)
        if (find_model_in_file_name(game, named))
            break;
    if (!named)
        return 0;
    int32_t distance = abs(named->screen_width - device->screen_width) +
                       abs(named->screen_height - device->screen_height);
    return INT32_MAX - 2 * distance - (has_color(named) != has_color(device));
}

/* ---- Pictures ---- */

/* In a PNG file, the chunk's name is followed by a width and a height of four bytes each, and then
 * the bits in a pixel. */
enum { WIDTH_AT = 4, HEIGHT_AT = 8, DEPTH_AT = 12, HEADER_SIZE = 13 };

static int64_t read_size(const uint8_t *bytes)
{
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* Studios used one backdrop for several phones, so it may be a few pixels off. It may also leave
 * room for a menu bar. */
static int32_t fit_as_backdrop(const uint8_t *header, const MidpDevice *device)
{
    int32_t width = device->screen_width, height = device->screen_height;
    int64_t extra_width = read_size(header + WIDTH_AT) - width;
    int64_t extra_height = read_size(header + HEIGHT_AT) - height;
    bool needs_color = header[DEPTH_AT] > 1;
    if (llabs(extra_width) > width / 16 || extra_height > height / 16 ||
        extra_height < -height / 8 || (needs_color && !has_color(device)))
        return 0;
    return width * height + needs_color;
}

/* Many games keep their PNG files inside packs, so every file is searched for their headers. */
static int32_t largest_backdrop(const Game *game, const MidpDevice *device)
{
    int32_t best = 0;
    for (const MidpResource *file = game->suite->resources; file->name; file++) {
        const uint8_t *at = file->bytes, *end = at + file->size;
        for (; at < end && (at = memchr(at, 'I', (size_t)(end - at))); at++) {
            bool is_header = end - at >= HEADER_SIZE && memcmp(at, "IHDR", 4) == 0;
            int32_t fit = is_header ? fit_as_backdrop(at, device) : 0;
            best = fit > best ? fit : best;
        }
    }
    return best;
}

/* ---- The choice ---- */

static int32_t is_usual(const Game *game, const MidpDevice *device)
{
    (void)game;
    return device->is_usual;
}

/* The weak ones only choose among a maker's devices. A sprite sheet can look like a backdrop, and
 * `generic` at least crops nothing. */
static const struct {
    Clue *clue;
    bool is_weak;
    const char *reason;
} clues[] = {
    {model_in_file_name, false, "the file's name has the model"},
    {size_in_file_name, false, "the file's name has the screen's size"},
    {model_in_manifest, false, "the manifest names the model"},
    {largest_backdrop, true, "a picture fills that screen"},
    {likeness_to_named_model, true, "this is most like the model in the file's name"},
    {is_usual, true, "this is the usual one"},
};

static const MidpDevice *best_fit(const Game *game, Clue *clue)
{
    const MidpDevice *best = NULL, *device;
    int32_t best_so_far = 0;
    for (size_t index = 0; (device = midp_device_at(index)); index++) {
        bool will_do =
            game->maker_count > 0 ? uses_classes_of(game, device->maker) : device->maker != NULL;
        int32_t fit = will_do ? clue(game, device) : 0;
        if (fit > best_so_far) {
            best = device;
            best_so_far = fit;
        }
    }
    return best;
}

static VmHandset explain(const Game *game, const MidpDevice *device, const char *reason)
{
    VmHandset handset = {.device = device};
    if (game->maker_count > 0)
        snprintf(handset.reason, sizeof handset.reason, "the game uses %s classes, and %s",
                 device->maker, reason);
    else
        snprintf(handset.reason, sizeof handset.reason, "%s", reason);
    return handset;
}

static VmHandset choose(const Game *game)
{
    for (size_t index = 0; index < sizeof clues / sizeof clues[0]; index++) {
        if (clues[index].is_weak && game->maker_count == 0)
            continue;
        const MidpDevice *device = best_fit(game, clues[index].clue);
        if (!device)
            continue;
        VmHandset handset = explain(game, device, clues[index].reason);
        handset.screen = clues[index].clue == is_usual ? NULL : device;
        return handset;
    }
    return (VmHandset){.device = midp_device_at(0), .screen = best_fit(game, largest_backdrop)};
}

VmHandset vm_jar_handset(const VmJar *jar)
{
    Game game = {.suite = vm_jar_suite(jar), .file_name = midp_path_last_part(vm_jar_path(jar))};
    for (const MidpResource *file = game.suite->classes; file->name; file++)
        note_makers(&game, file);
    VmHandset handset = choose(&game);
    handset.maker = game.makers[0];
    const char *model = named_model(&game, find_model_in_file_name);
    model = model ? model : named_model(&game, find_model_in_manifest);
    if (model)
        snprintf(handset.model, sizeof handset.model, "%.*s", (int)strcspn(model, " "), model);
    return handset;
}
