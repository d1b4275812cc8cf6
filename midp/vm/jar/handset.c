/* Works out which handset a game was made for: first the size that it draws on, and then a device
 * that has the classes that it uses. docs/devices.md gives the rules. */
#include "base/base.h"
#include "vm/jar/evidence.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    VmCodeEvidence code;
    VmPictureEvidence pictures;
    VmNamedSizes names;
    const MidpDevice *named; /* NULL if no model from the table is named */
    VmModelMention model;
    bool needs_media;
} Game;

static VmSize screen_of(const MidpDevice *device)
{
    return (VmSize){device->screen_width, device->screen_height};
}

/* The area that the game can draw on, on that device. */
static VmSize area_on(const Game *game, const MidpDevice *device)
{
    return game->code.uses_full_canvas ? screen_of(device)
                                       : (VmSize){device->canvas.width, device->canvas.height};
}

/* ---- The classes that a device must have ---- */

static bool has_makers_classes(const Game *game, const MidpDevice *device)
{
    return game->code.maker_count == 0 || vm_uses_classes_of(&game->code, device->maker);
}

static bool has_classes(const Game *game, const MidpDevice *device)
{
    return has_makers_classes(game, device) && (device->has_media_api || !game->needs_media);
}

/* A game that only probes for the media API stays on the model that it was made for. Nor is the API
 * required if the game uses the classes of a maker who has no device with it. */
static bool needs_media(const Game *game)
{
    if (!game->code.uses_media ||
        (game->code.probes_media && game->named && !game->model.is_series))
        return false;
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++)
        if (device->has_media_api && has_makers_classes(game, device))
            return true;
    return false;
}

/* ---- The model that is named ---- */

static void find_named_model(Game *game, const VmJar *jar)
{
    int best = -1;
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++) {
        VmModelMention mention = vm_model_mention(jar, device);
        int rank =
            4 * has_makers_classes(game, device) + 2 * mention.is_in_file_name + !mention.is_series;
        if (mention.word && rank > best) {
            best = rank;
            game->named = device;
            game->model = mention;
        }
    }
}

/* This word is stored with the saves, so it must not depend on which device is chosen. */
static const char *first_model_word(const VmJar *jar)
{
    const char *in_manifest = NULL;
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++) {
        VmModelMention mention = vm_model_mention(jar, device);
        if (mention.is_in_file_name)
            return mention.word;
        in_manifest = in_manifest ? in_manifest : mention.word;
    }
    return in_manifest;
}

/* ---- The size ---- */

typedef struct {
    VmSize size;
    const char *reason;
    VmSize screen; /* as VmHandset has it */
} SizeChoice;

/* Whether the game needs nothing beyond MIDP 1.0. */
static bool is_pure_midp(const Game *game)
{
    return game->code.maker_count == 0 && !game->needs_media;
}

/* For a game with no evidence of a size. Most handsets with the media API had a large screen. */
static SizeChoice usual_size(const Game *game)
{
    const MidpDevice *device;
    for (size_t index = 0; !game->needs_media && (device = midp_device_at(index)); index++)
        if (device->is_usual && vm_uses_classes_of(&game->code, device->maker))
            return (SizeChoice){area_on(game, device), .reason = "this is the usual one"};
    MidpRectangle canvas = midp_device_at(0)->canvas;
    return (SizeChoice){{canvas.width, canvas.height},
                        .reason = is_pure_midp(game) ? "" : "nothing shows a smaller screen"};
}

/* No size if the names give none. */
static SizeChoice stated_size(const Game *game)
{
    VmSize size = vm_size_union(game->names.in_file_name, game->names.in_manifest);
    return (SizeChoice){size,
                        vm_sizes_are_equal(size, game->names.in_file_name)
                            ? "the file's name has the screen's size"
                            : "the manifest has the screen's size",
                        size};
}

static SizeChoice size_of_named_model(const Game *game)
{
    SizeChoice choice = {area_on(game, game->named), "the manifest names the model",
                         screen_of(game->named)};
    if (game->model.is_in_file_name)
        choice.reason = "the file's name has the model";
    if (!has_classes(game, game->named))
        choice.reason = "this is most like the model that it names";
    if (!has_makers_classes(game, game->named))
        choice.screen = (VmSize){0, 0};
    return choice;
}

/* Studios used one backdrop for several phones, so it may be cropped a little on purpose. */
static bool is_cropped(VmSize size, VmSize room)
{
    return !vm_size_fits(size, (VmSize){room.width * 17 / 16, room.height * 17 / 16});
}

static VmSize size_in_code(const VmCodeEvidence *code, VmSize pictured)
{
    VmSize size = vm_size_union(code->exact, code->stored);
    if (!vm_size_fits(code->filled, vm_size_union(size, pictured)))
        size = vm_size_union(size, vm_screen_holding(code->filled));
    /* A game that asks for its Canvas's size may draw beyond it, on a map that it scrolls. */
    if (!code->asks_for_size && !vm_size_fits(code->drawn, vm_size_union(size, pictured)))
        size = vm_size_union(size, vm_screen_holding(code->drawn));
    return size;
}

/* The least size that holds what the code and the pictures call for. Once the two agree on a
 * screen, whatever is larger is a map, a sprite sheet, or drawing that is meant to be clipped. */
static SizeChoice drawn_size(const Game *game)
{
    const VmCodeEvidence *code = &game->code;
    VmSize exact = game->pictures.exact;
    bool agree =
        exact.width && !is_cropped(exact, code->filled) && !is_cropped(code->filled, exact);
    VmSize pictured = agree ? exact : game->pictures.likely;
    VmSize size = vm_size_union(pictured, agree ? code->exact : size_in_code(code, pictured));
    return (SizeChoice){size,
                        vm_sizes_are_equal(size, pictured) ? "a picture fills that screen"
                                                           : "its code draws on that screen",
                        size};
}

static SizeChoice grown_to_hold(SizeChoice choice, SizeChoice other)
{
    if (vm_size_fits(other.size, choice.size))
        return choice;
    other.size = other.screen = vm_size_union(choice.size, other.size);
    return other;
}

/* A size or a model in a name is overruled only if the code and a picture both need more room. A
 * model's Canvas also grows, up to its screen's size, for a game drawn for the full screen. */
static SizeChoice check_named_size(const Game *game, SizeChoice choice)
{
    SizeChoice drawn = drawn_size(game);
    bool is_overruled =
        is_cropped(game->code.exact, choice.size) && is_cropped(game->pictures.exact, choice.size);
    bool needs_screen =
        is_cropped(drawn.size, choice.size) && vm_size_fits(drawn.size, choice.screen);
    return is_overruled || needs_screen ? grown_to_hold(choice, drawn) : choice;
}

/* A screen that is too small crops the game, so choosing a size needs strong evidence: a logo may
 * nearly fill a small screen, and a square may be a sheet of tiles. */
static bool is_surely_for(const Game *game, VmSize size)
{
    const VmPictureEvidence *pictures = &game->pictures;
    bool code_shows_it = game->code.exact.width == size.width &&
                         (!game->code.asks_for_size || pictures->likely.width == size.width);
    bool picture_shows_it = pictures->exact.width == size.width &&
                            vm_size_fits(pictures->others, size) &&
                            !(is_pure_midp(game) && size.width == size.height);
    return size.width > 0 && (code_shows_it || picture_shows_it);
}

static SizeChoice size_without_names(const Game *game)
{
    SizeChoice usual = usual_size(game), drawn = drawn_size(game);
    if (is_surely_for(game, drawn.size) || vm_sizes_are_equal(drawn.size, usual.size))
        return drawn;
    if (game->code.exact.width || game->pictures.exact.width)
        usual.screen = drawn.size;
    return grown_to_hold(usual, drawn);
}

static SizeChoice choose_size(const Game *game)
{
    SizeChoice stated = stated_size(game);
    if (stated.size.width)
        return check_named_size(game, stated);
    if (game->named && game->model.is_in_file_name && !game->model.is_series)
        return check_named_size(game, size_of_named_model(game));

    /* The other names are weak evidence, which can only make the screen larger. */
    SizeChoice hinted = {game->names.hinted, .reason = "its names point to that screen"};
    if (!game->named)
        return grown_to_hold(size_without_names(game), hinted);
    return grown_to_hold(grown_to_hold(size_of_named_model(game), hinted), drawn_size(game));
}

/* ---- The device ---- */

/* Any game works on a colour screen, so choosing black and white needs evidence. */
static bool is_black_and_white(const Game *game, VmSize size)
{
    if (game->named && !game->model.is_series)
        return game->named->colors == MIDP_COLORS_BLACK_AND_WHITE;
    return vm_sizes_are_equal(game->pictures.exact, size) && !game->pictures.has_color;
}

/* A game with no maker's classes expects the usual key codes, unless its size is exactly a small
 * handset's Canvas. A device whose soft keys send no key code suits only a game that uses
 * Commands. */
static bool suits_pure_midp(const Game *game, const MidpDevice *device, VmSize size)
{
    const MidpDevice *generic = midp_device_at(0);
    if (!device->key_codes.soft1 && !game->code.uses_commands)
        return false;
    if (game->needs_media)
        return device->key_codes.up == generic->key_codes.up;
    return device->maker && vm_sizes_are_equal(area_on(game, device), size) &&
           vm_size_fits(size, area_on(game, generic));
}

/* Narrows down the devices that have the game's classes. A game may only probe for other makers'
 * classes, but one that draws on a FullCanvas needs a Nokia. */
static bool is_candidate(const Game *game, const MidpDevice *device, VmSize size)
{
    const char *maker = game->code.uses_full_canvas ? "Nokia" : NULL;
    if (game->named && game->model.is_series && has_makers_classes(game, game->named))
        maker = game->named->maker;
    if (maker)
        return device->maker && strcmp(device->maker, maker) == 0;
    return game->code.maker_count > 0 || suits_pure_midp(game, device, size);
}

/* How badly the device suits the size. Of two that must be resized alike, more colours win. */
static int32_t distance(const Game *game, const MidpDevice *device, VmSize size)
{
    enum { COLOR_STEPS = MIDP_COLORS_BLACK_AND_WHITE + 1, WRONG_COLORS = 1 << 20 };
    VmSize area = area_on(game, device);
    int32_t pixels = 2 * abs(area.width - size.width) + abs(area.height - size.height);
    bool lacks_color = device->colors == MIDP_COLORS_BLACK_AND_WHITE;
    if (lacks_color != is_black_and_white(game, size))
        return pixels * COLOR_STEPS + (lacks_color ? WRONG_COLORS : COLOR_STEPS);
    return pixels * COLOR_STEPS + (pixels ? (int32_t)device->colors : 0);
}

static const MidpDevice *choose_device(const Game *game, VmSize size)
{
    if (game->named && !game->model.is_series && has_classes(game, game->named))
        return game->named;
    const MidpDevice *best = midp_device_at(0), *device;
    int32_t least = INT32_MAX;
    for (size_t index = 0; (device = midp_device_at(index)); index++) {
        if (has_classes(game, device) && is_candidate(game, device, size) &&
            distance(game, device, size) < least) {
            best = device;
            least = distance(game, device, size);
        }
    }
    return best;
}

/* ---- The result ---- */

static void resize(VmHandset *handset, const Game *game)
{
    const MidpDevice *device = handset->device;
    VmSize size = handset->size, area = area_on(game, device);
    int32_t height = size.height - (area.height - device->canvas.height);
    handset->resized = midp_device_resized(device, size.width, (int32_t)midp_max(height, 1));
    handset->is_resized = !vm_sizes_are_equal(size, area);
    snprintf(handset->title, sizeof handset->title, handset->is_resized ? "%s at %dx%d" : "%s",
             device->name, size.width, size.height);
}

static void explain(VmHandset *handset, const Game *game, const char *reason)
{
    char *text = handset->reason;
    const size_t room = sizeof handset->reason;
    if (game->code.maker_count > 0)
        snprintf(text, room, "the game uses %s classes%s, and %s", handset->device->maker,
                 game->needs_media ? " and the media API" : "", reason);
    else
        snprintf(text, room, "%s%s", game->needs_media ? "the game uses the media API, and " : "",
                 reason);
}

VmHandset vm_jar_handset(const VmJar *jar)
{
    const VmSuite *suite = vm_jar_suite(jar);
    Game game = {.code = vm_code_evidence(suite),
                 .pictures = vm_picture_evidence(suite),
                 .names = vm_named_sizes(jar)};
    find_named_model(&game, jar);
    game.needs_media = needs_media(&game);
    SizeChoice choice = choose_size(&game);
    VmHandset handset = {.device = choose_device(&game, choice.size),
                         .size = choice.size,
                         .uses_full_canvas = game.code.uses_full_canvas,
                         .maker = game.code.makers[0],
                         .screen = choice.screen};
    resize(&handset, &game);
    explain(&handset, &game, choice.reason);
    const char *model = first_model_word(jar);
    if (model)
        snprintf(handset.model, sizeof handset.model, "%.*s", (int)strcspn(model, " "), model);
    return handset;
}
