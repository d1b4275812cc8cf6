#include "shelf.h"

#include "../check/needs.h"
#include "../check/survey.h"

#include "base/integers.h"
#include "vm/jar/handset.h"

#include <midp/image.h>
#include <midp/inspect.h>
#include <midp/object.h>
#include <stdlib.h>
#include <string.h>

const char *shelf_open(const char *path, Shelf *shelf)
{
    *shelf = (Shelf){0};
    const char *failure = vm_jar_folder_open(path, &shelf->folder);
    if (failure)
        return failure;
    shelf->count = (int32_t)midp_smaller((int64_t)shelf->folder.game_count, INT32_MAX / 2);
    shelf->games = (ShelfGame **)calloc((size_t)shelf->count, sizeof(ShelfGame *));
    if (shelf->games)
        return NULL;
    vm_jar_folder_close(&shelf->folder);
    return "out of memory";
}

void shelf_close(Shelf *shelf)
{
    for (int32_t index = 0; index < shelf->count; index++)
        free(shelf->games[index]);
    free((void *)shelf->games);
    vm_jar_folder_close(&shelf->folder);
}

const char *shelf_file_name(const Shelf *shelf, int32_t index)
{
    return strrchr(shelf->folder.games[index], '/') + 1;
}

/* ---- The icon ---- */

static const MidpResource *find_resource(const VmSuite *suite, const char *name)
{
    for (const MidpResource *file = suite->resources; name && file->name; file++)
        if (strcmp(file->name + 1, name + (name[0] == '/')) == 0)
            return file;
    return NULL;
}

static const MidpResource *find_icon(const VmSuite *suite)
{
    const MidpResource *icon = NULL;
    for (const MidpProperty *property = suite->properties; property->name; property++)
        if (strcmp(property->name, "MIDlet-Icon") == 0)
            icon = find_resource(suite, property->value);
    return icon ? icon : find_resource(suite, suite->midlets[0].icon);
}

/* A large picture shrinks to fit. A small one grows only by a whole factor, which keeps it sharp.
 */
static void fit_icon(ShelfGame *game, MidpPixels source)
{
    int32_t side = (int32_t)midp_larger(source.width, source.height);
    int32_t new_side = side > SHELF_ICON_SIZE ? SHELF_ICON_SIZE : SHELF_ICON_SIZE / side * side;
    int32_t width = source.width * new_side / side, left = (SHELF_ICON_SIZE - width) / 2;
    int32_t height = source.height * new_side / side, top = (SHELF_ICON_SIZE - height) / 2;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            game->icon[top + y][left + x] =
                source.pixels[y * side / new_side * source.stride + x * side / new_side];
    game->has_icon = width > 0 && height > 0;
}

static void read_icon(ShelfGame *game, const VmSuite *suite, MidpPhone *phone)
{
    const MidpResource *file = find_icon(suite);
    MidpImage *image;
    if (!file ||
        midp_image_create_image_from_bytes(phone, (const int8_t *)file->bytes, (int32_t)file->size,
                                           0, (int32_t)file->size, &image) != MIDP_OK)
        return;
    fit_icon(game, midp_inspect_image(image));
    midp_release(image);
}

/* ---- What it needs ---- */

static const char *greatest_need(const Findings *findings)
{
    if (findings_have(findings, "MIDP 2.0"))
        return "Needs MIDP 2.0";
    if (findings_have(findings, "CLDC 1.1"))
        return "Needs CLDC 1.1";
    if (findings_have(findings, SURVEY_DAMAGED))
        return "Has damaged files";
    return findings_have(findings, SURVEY_REFUSED) ? "Has faulty classes" : "Needs classes we lack";
}

/* `lacked` is what the game's own device lacks. */
static void judge(ShelfGame *game, const Needs *beyond, const Needs *lacked,
                  const MidpDevice *device)
{
    if (beyond->findings.count == 0) {
        game->verdict = SHELF_PLAIN;
        snprintf(game->summary, sizeof game->summary, "Runs as it is");
    } else if (lacked->findings.count == 0) {
        game->verdict = SHELF_ON_A_DEVICE;
        snprintf(game->summary, sizeof game->summary, "Runs on a %s",
                 device->maker ? device->maker : "larger phone");
    } else {
        game->verdict = SHELF_LACKING;
        snprintf(game->summary, sizeof game->summary, "%s", greatest_need(&lacked->findings));
    }
}

static bool read_needs(ShelfGame *game, const VmJar *jar, FILE *details)
{
    Needs *beyond = needs_find(jar, NULL);
    const MidpDevice *device =
        beyond && beyond->findings.count > 0 ? vm_jar_handset(jar).device : NULL;
    Needs *on_device = device ? needs_find(jar, device) : NULL;
    bool is_whole = beyond && (on_device || !device) && needs_print(details, jar, beyond);
    if (is_whole)
        judge(game, beyond, on_device ? on_device : beyond, device);
    needs_free(on_device);
    needs_free(beyond);
    return is_whole;
}

/* ---- The whole game ---- */

static void note(void *details, const char *message)
{
    fprintf(details, "%s\n", message);
}

static void read_game(ShelfGame *game, const char *path, MidpPhone *phone, FILE *details)
{
    game->verdict = SHELF_UNREADABLE;
    snprintf(game->summary, sizeof game->summary, "Unreadable");
    VmJar *jar = vm_jar_open(path, &(VmJarMessages){details, note, note});
    if (!jar)
        return;
    const VmSuite *suite = vm_jar_suite(jar);
    if (suite->name[0])
        snprintf(game->name, sizeof game->name, "%s", suite->name);
    read_icon(game, suite, phone);
    if (!read_needs(game, jar, details))
        note(details, "There is no memory left for its classes.");
    vm_jar_close(jar);
}

static void keep_details(ShelfGame *game, const char *text, size_t size)
{
    static const char more[] = "...\nmidp check lists the rest.";
    int room = (int)(sizeof game->details - sizeof more);
    snprintf(game->details, sizeof game->details, "%.*s%s", room, text,
             size > (size_t)room ? more : "");
}

static ShelfGame *look_at(const Shelf *shelf, int32_t index, MidpPhone *phone)
{
    char *text = NULL;
    size_t size = 0;
    ShelfGame *game = calloc(1, sizeof *game);
    FILE *details = game ? open_memstream(&text, &size) : NULL;
    if (!details) {
        free(game);
        return NULL;
    }
    snprintf(game->name, sizeof game->name, "%s", shelf_file_name(shelf, index));
    read_game(game, shelf->folder.games[index], phone, details);
    if (fclose(details) == 0 && text)
        keep_details(game, text, size);
    free(text);
    return game;
}

const ShelfGame *shelf_game(Shelf *shelf, int32_t index, MidpPhone *phone)
{
    if (!shelf->games[index])
        shelf->games[index] = look_at(shelf, index, phone);
    return shelf->games[index];
}
