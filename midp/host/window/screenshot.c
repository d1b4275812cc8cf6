#include "host/window/screenshot.h"

#include "host/files.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

/* Mode "x" fails if the name is taken, even by another program at the same moment. */
static FILE *create_numbered(char *name, size_t capacity)
{
    FILE *file;
    unsigned number = 1;
    do {
        snprintf(name, capacity, "screenshot-%03u.png", number++);
        file = fopen(name, "wbx");
    } while (!file && errno == EEXIST);
    return file;
}

void midp_screenshot_save(const char *program, MidpPixels screen, char *message, size_t capacity)
{
    char folder[PATH_MAX], name[32];
    const char *where = getcwd(folder, sizeof folder) ? folder : ".";
    FILE *file = create_numbered(name, sizeof name);
    if (!file) {
        snprintf(message, capacity, "cannot create %s/%s: %s", where, name, strerror(errno));
    } else if (midp_file_write_png(program, name, file, screen)) {
        snprintf(message, capacity, "saved %s/%s", where, name);
    } else {
        remove(name);
        snprintf(message, capacity, "could not save %s/%s", where, name);
    }
    midp_complain(program, "%s", message);
}
