#include "base/resource.h"

#include "phone/midlet.h"

#include <string.h>

/* Such as "/art/hero.png". The top is "". */
typedef struct {
    char text[MIDP_LONGEST_RESOURCE_PATH + 1];
    size_t length;
} Path;

static bool go_up(Path *path)
{
    char *slash = strrchr(path->text, '/');
    if (!slash)
        return false;
    *slash = '\0';
    path->length = (size_t)(slash - path->text);
    return true;
}

static bool go_down(Path *path, const char *part, size_t length)
{
    if (length >= MIDP_LONGEST_RESOURCE_PATH - path->length)
        return false;
    path->text[path->length++] = '/';
    memcpy(path->text + path->length, part, length);
    path->length += length;
    path->text[path->length] = '\0';
    return true;
}

static bool step(Path *path, const char *part, size_t length)
{
    if (length == 0 || (length == 1 && part[0] == '.'))
        return true;
    return length == 2 && memcmp(part, "..", 2) == 0 ? go_up(path) : go_down(path, part, length);
}

/* False if the name leads out of the JAR, or is too long. */
static bool follow(Path *path, const char *name)
{
    while (*name) {
        size_t length = strcspn(name, "/");
        if (!step(path, name, length))
            return false;
        name += length + (name[length] == '/');
    }
    return true;
}

static const MidpResource *find_beside(const MidpMidlet *midlet, const char *class_name,
                                       const char *name)
{
    Path path = {.length = 0};
    if (class_name && !(follow(&path, class_name) && go_up(&path)))
        return NULL;
    return follow(&path, name) ? midp_midlet_find_resource(midlet, path.text) : NULL;
}

const MidpResource *midp_resource_resolve(const MidpMidlet *midlet, const char *class_name,
                                          const char *name)
{
    const MidpResource *resource =
        class_name && name[0] != '/' ? find_beside(midlet, class_name, name) : NULL;
    return resource ? resource : find_beside(midlet, NULL, name);
}
