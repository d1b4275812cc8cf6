/* The files of settings: the window's config, a game's own, a remembered device and a porter's
 * names. Each input is read as all four, and what it sets is then used. */
#include "fuzz/host/folders.h"
#include "fuzz/host/phone.h"
#include "host/saves/remembered.h"
#include "host/window/config.h"
#include "host/window/scene.h"
#include "midp/common/names.h"

#include <stdlib.h>
#include <string.h>

static void make_help(const MidpBindings *bindings)
{
    MidpPainter painter;
    FUZZ_REQUIRE(midp_painter_open(&painter) == MIDP_OK);
    MidpScene scene = {.bindings = bindings, .device = midp_device_at(0), .has_controller = true};
    MidpHelpPage page;
    do {
        scene.help_page++;
        page = midp_help_page(&painter, &(MidpLayout){0}, &scene, MIDP_HELP_MOST_ROWS);
        FUZZ_REQUIRE(page.line_count <= MIDP_HELP_MOST_ROWS);
    } while (scene.help_page < page.page_count);
    midp_painter_close(&painter);
}

static void try_config(const char *path)
{
    static MidpConfig config;
    FUZZ_REQUIRE(setenv("MIDP_CONFIG", path, 1) == 0);
    if (!midp_config_load("fuzz", &config))
        return;
    const MidpBindings *bindings = &config.bindings;
    const MidpBinding *latest = &bindings->rows[0];
    FUZZ_REQUIRE(midp_bindings_find(bindings, latest->host_key) == &latest->target);
    midp_bindings_hint(bindings, latest->target.action);
    /* The help is slow, and an input of mere comments has nothing new for it. */
    if (latest->host_key.number != SDLK_UP)
        make_help(bindings);
}

static void try_game_config(const char *path)
{
    static MidpGameConfig config;
    MidpLines lines;
    if (!midp_lines_open(&lines, "fuzz", path, 1 << 16))
        return;
    config = midp_game_config_defaults();
    if (midp_game_config_parse(&lines, &config))
        free(midp_game_config_text(&config));
    midp_lines_close(&lines);
}

static void try_remembered_device(void)
{
    MidpDeviceChoice choice = midp_remembered_read(&(MidpMessenger){.program = "fuzz"}, 1);
    if (!choice.device)
        return;
    MidpDevice device = *choice.device;
    if (choice.canvas_width)
        device = midp_device_resized(choice.device, choice.canvas_width, choice.canvas_height);
    midp_phone_close(open_phone(NULL, &device));
}

static void try_names(const char *path)
{
    Names names;
    const char *key;
    if (names_read("fuzz", path, &names))
        for (size_t position = 0; midp_table_next(&names.names_by_key, &position, &key);)
            FUZZ_REQUIRE(strlen(names_show(&names, key).text) < sizeof(Name));
    names_free(&names);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    make_empty_folder("midp");
    make_empty_folder("midp/devices");
    FuzzPath path = fuzz_write("midp/devices/0000000000000001", data, size);
    FUZZ_REQUIRE(setenv("XDG_DATA_HOME", fuzz_folder(), 1) == 0);
    try_config(path.text);
    try_game_config(path.text);
    try_remembered_device();
    try_names(path.text);
    return 0;
}
