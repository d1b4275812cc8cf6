/* Finds what a translated project was made from. It reads the same lines as the project's port.mk,
 * so the C is translated for the MIDlet and the handset that `make verify` compares it on. */
#include "../common/game_file.h"
#include "command.h"

#include "host/util/lines.h"

#include <string.h>

enum { SIZE_LIMIT = 16 << 20 };

FilePath path_in(const char *folder, const char *name)
{
    FilePath path;
    bool is_here = strcmp(folder, ".") == 0;
    const char *slash = is_here || folder[strlen(folder) - 1] == '/' ? "" : "/";
    int length =
        snprintf(path.text, sizeof path.text, "%s%s%s", is_here ? "" : folder, slash, name);
    if (length >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

bool is_in_folder(const char *folder, const char *name)
{
    struct stat status;
    return lstat(path_in(folder, name).text, &status) == 0;
}

bool is_translated_project(const char *folder)
{
    return is_in_folder(folder, "original/game.mk") &&
           (is_in_folder(folder, RECORD_FILE) || is_in_folder(folder, "translate.mk"));
}

/* Each is empty if the project does not say. */
typedef struct {
    char game[256], midlet[16], device[64];
} Settings;

static void read_original(const char *line, Settings *settings)
{
    sscanf(line, " ORIGINAL = %255s --midlet %15s", settings->game, settings->midlet);
}

static void read_device(const char *line, Settings *settings)
{
    if (sscanf(line, " return midp_device_find(\"%63[^\"]", settings->device) != 1)
        sscanf(line, " device = midp_device_resized(midp_device_find(\"%63[^\"]", settings->device);
}

static bool read_settings(const char *folder, const char *name, Settings *settings,
                          void (*read_line)(const char *line, Settings *settings))
{
    FilePath path = path_in(folder, name);
    MidpLines lines;
    if (!midp_lines_open(&lines, TRANSLATE, path.text, SIZE_LIMIT))
        return false;
    for (const char *line; (line = midp_lines_next(&lines));)
        read_line(line, settings);
    midp_lines_close(&lines);
    return true;
}

static bool is_same_game(const Port *port, const char *folder, const char *game)
{
    VmJarMessages messages = jar_messages(TRANSLATE, false);
    VmJar *jar = vm_jar_open(game, &messages);
    bool is_same = jar && vm_jar_checksum(jar) == vm_jar_checksum(port->jar);
    if (jar && !is_same)
        midp_complain(TRANSLATE, "%s is not the game of the project in %s; nothing was written",
                      game, folder);
    vm_jar_close(jar);
    return is_same;
}

static bool is_same_midlet(const Port *port, const char *number)
{
    int32_t midlet = number ? midlet_choose(TRANSLATE, port->jar, number) : port->midlet;
    if (midlet != 0 && midlet != port->midlet)
        midp_complain(TRANSLATE, "--midlet: the project is of MIDlet %d; use a new folder for %d",
                      (int)port->midlet, (int)midlet);
    return midlet == port->midlet;
}

static bool is_same_device(const Port *port, const char *name)
{
    if (!name || midp_device_find(name) == port->handset.device)
        return true;
    midp_complain(TRANSLATE, "--device: the project runs on %s; change that in its suite.c",
                  port->handset.device->name);
    return false;
}

static bool are_usable(const Settings *settings, const char *folder)
{
    if (!settings->game[0])
        midp_complain(TRANSLATE, "%s: no line 'ORIGINAL = ...' names the JAR",
                      path_in(folder, "original/game.mk").text);
    else if (settings->device[0] && !midp_device_find(settings->device))
        midp_complain(TRANSLATE, "%s: the handset '%s' is not known; see midp run --list-devices",
                      path_in(folder, "suite.c").text, settings->device);
    else
        return true;
    return false;
}

bool reopen_port(Port *port, const char *folder, const PortRequest *request)
{
    Settings settings = {"", "", ""};
    if (!read_settings(folder, "original/game.mk", &settings, read_original) ||
        !read_settings(folder, "suite.c", &settings, read_device) || !are_usable(&settings, folder))
        return false;
    FilePath game = path_in(settings.game[0] == '/' ? "." : folder, settings.game);
    PortRequest own = {.game = game.text,
                       .midlet = settings.midlet[0] ? settings.midlet : NULL,
                       .device = settings.device[0] ? settings.device : NULL,
                       .is_quiet = true};
    return port_open(port, &own) && is_same_game(port, folder, request->game) &&
           is_same_midlet(port, request->midlet) && is_same_device(port, request->device);
}
